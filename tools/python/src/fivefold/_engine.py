"""The service's calls as methods. A new call needs one here, and its types in requests.py and
answers.py; tests/tools/python/types_test.py compares them all with the service."""

import base64
import os
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, Literal, Self, TypeAlias, TypeVar, Unpack, overload

from . import answers, requests
from ._channel import Channel
from ._game import Game, joined, position_in
from .requests import AnyPosition

# A path is opened, while a string is the text itself.
File: TypeAlias = str | bytes | os.PathLike[str]

_Answer = TypeVar("_Answer")

_MOST_FILE_BYTES = 16 << 20
_GAME_KEYS = ("black", "white", "winner")
_CELL_KEYS = ("moves", "exclude", "move", "offers", "replies", "line")


def _position_keys(position: AnyPosition, also: Collection[str] = ()) -> dict[str, Any]:
    if isinstance(position, Game):
        winner = position.winner or ("draw" if position.over else None)
        return {**position.position, **({"winner": winner} if "winner" in also else {})}
    if isinstance(position, Mapping):
        return _as_served(position_in(position, also))
    if isinstance(position, str | list | tuple):
        return {"moves": joined(position)}
    raise TypeError(f"a position is a Game, its moves or an answer, not {type(position).__name__}")


def _as_served(keys: Mapping[str, Any]) -> dict[str, Any]:
    """Python's spellings in the service's: `from_`, lists of cells, and games as objects."""
    request = {}
    for key, value in keys.items():
        if key in _CELL_KEYS:
            value = joined(value)
        elif key == "games" and isinstance(value, Iterable) and not isinstance(value, str):
            value = [_position_keys(game, (*_GAME_KEYS, "pupil")) for game in value]
        request[key.removesuffix("_")] = value
    return request


def _file_keys(file: File) -> dict[str, str]:
    if isinstance(file, str):
        return {"text": file, "name": ""}
    if not isinstance(file, os.PathLike):
        return {"base64": base64.b64encode(file).decode(), "name": ""}
    with open(file, "rb") as opened:  # one byte more than the limit is enough to be refused
        return _file_keys(opened.read(_MOST_FILE_BYTES + 1)) | {"name": os.fspath(file)}


class Engine:
    """Searches, proves, reviews and reads files, one call at a time.

    Other threads run while it thinks, and Ctrl-C ends the call. A position is a Game, its moves or
    an earlier answer, or else is given by keyword. What cannot be done raises Error.

    `hash_mb` is the size of each of its three hash tables, `weights` a file from fivefold-train,
    and `seed` fixes the play below full strength.
    """

    def __init__(
        self,
        *,
        hash_mb: int = 128,
        threads: int = 1,
        weights: str | os.PathLike[str] | None = None,
        seed: int | None = None,
    ) -> None:
        self._channel = Channel(hash_mb=hash_mb, threads=threads, weights=weights, seed=seed)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Frees the hash tables now, which otherwise happens with the last reference."""
        self._channel.close()

    def stop(self) -> None:
        """Ends the running call and those that wait, from another thread or from `on_progress`.

        A search then returns what it has found, and a review raises Error.
        """
        self._channel.stop()

    def describe(
        self, position: AnyPosition = "", **keys: Unpack[requests.Position]
    ) -> answers.Description:
        """Who moves, how the game has ended, and the forbidden cells."""
        return self._call(answers.Description, "describe", _position_keys(position), keys)

    def move(
        self,
        position: AnyPosition = "",
        *,
        on_progress: Callable[[answers.Analysis], object] | None = None,
        **keys: Unpack[requests.Move],
    ) -> answers.Analysis:
        """The move to play is ["lines"][0]["move"]. `strength` is from 0 to 100."""
        return self._call(answers.Analysis, "move", _position_keys(position), keys, on_progress)

    def analyse(
        self,
        position: AnyPosition = "",
        *,
        on_progress: Callable[[answers.Analysis], object] | None = None,
        **keys: Unpack[requests.Analyse],
    ) -> answers.Analysis:
        """The best moves with their lines. The progress is the answer as of each depth."""
        return self._call(answers.Analysis, "analyse", _position_keys(position), keys, on_progress)

    def heat(
        self, position: AnyPosition = "", **keys: Unpack[requests.Position]
    ) -> list[answers.Heat]:
        """The line score of every legal move, the best first."""
        return self._call(list[answers.Heat], "heat", _position_keys(position), keys)

    def review(
        self,
        position: AnyPosition = "",
        *,
        on_progress: Callable[[int], object] | None = None,
        **keys: Unpack[requests.Review],
    ) -> answers.Review:
        """Judges each move with the given effort. The progress is the number of moves done."""
        game = _position_keys(position, _GAME_KEYS)
        return self._call(answers.Review, "review", game, keys, on_progress)

    def season(
        self, reviews: Iterable[answers.Review], *, player: str | None = None
    ) -> answers.Season:
        """What reviews add up to: for the player of this name, or else for both sides."""
        return self._call(answers.Season, "season", {"reviews": [*reviews], "player": player}, {})

    def threats(self, position: AnyPosition = "", **keys: Unpack[requests.Win]) -> answers.Threats:
        """What the opponent would win by if the mover passed, and the moves that stop it."""
        return self._call(answers.Threats, "threats", _position_keys(position), keys)

    def solve(self, position: AnyPosition = "", **keys: Unpack[requests.Solve]) -> answers.Solution:
        """Looks for a forced win, and proves it."""
        return self._call(answers.Solution, "solve", _position_keys(position), keys)

    def defend(self, proof: str, **keys: Unpack[requests.Defend]) -> answers.ProofMove:
        """The winner's next move by a proof, after the loser's `replies` so far."""
        return self._call(answers.ProofMove, "defend", {"proof": proof}, keys)

    def puzzles(
        self,
        *,
        on_progress: Callable[[int], object] | None = None,
        **keys: Unpack[requests.Puzzles],
    ) -> answers.Puzzles:
        """From `games`, the built-in set or self-play. The progress is their number so far."""
        return self._call(answers.Puzzles, "puzzles", {}, keys, on_progress)

    def judge(self, position: AnyPosition = "", **keys: Unpack[requests.Judge]) -> answers.Ruling:
        """Whether a pupil's `move` in a puzzle still wins."""
        return self._call(answers.Ruling, "judge", _position_keys(position, ("by",)), keys)

    def hint(self, position: AnyPosition = "", **keys: Unpack[requests.Win]) -> answers.Hint:
        """Its text says what to look for, without naming a cell."""
        return self._call(answers.Hint, "hint", _position_keys(position, ("by",)), keys)

    def explore(
        self,
        position: AnyPosition = "",
        *,
        file: File | None = None,
        **keys: Unpack[requests.Explore],
    ) -> answers.Exploration:
        """How often each move was played in all `games` and files that it has been given."""
        given = _position_keys(position) | ({} if file is None else _file_keys(file))
        return self._call(answers.Exploration, "explore", given, keys)

    def diagram(self, position: AnyPosition = "", **keys: Unpack[requests.Diagram]) -> str:
        """The position as SVG."""
        return self._call(str, "diagram", _position_keys(position), keys)

    def levels(self) -> answers.Levels:
        """The measured Elo of the strengths 0, 10 and so on."""
        return self._call(answers.Levels, "levels", {}, {})

    def opening(self, opening_rule: str, **keys: Unpack[requests.Opening]) -> answers.Opening:
        """The referee of an opening rule: what is due after the `choices` so far."""
        return self._call(answers.Opening, "opening", {"opening_rule": opening_rule}, keys)

    def advise(self, opening_rule: str, **keys: Unpack[requests.Advise]) -> answers.Advice:
        """The choices that are open after the `choices` so far, the best first."""
        return self._call(answers.Advice, "advise", {"opening_rule": opening_rule}, keys)

    @overload
    def read(
        self, file: File, *, flat: Literal[False] = False, **keys: Unpack[requests.Read]
    ) -> answers.Study: ...

    @overload
    def read(
        self, file: File, *, flat: Literal[True], **keys: Unpack[requests.Read]
    ) -> answers.FlatFile: ...

    def read(
        self, file: File, *, flat: bool = False, **keys: Unpack[requests.Read]
    ) -> answers.Study | answers.FlatFile:
        """Any game file of up to 16 MB: a pathlib.Path, its bytes, or its text as a string."""
        return self._call(answers.Study, "read", {**_file_keys(file), "flat": flat}, keys)

    @overload
    def write(
        self, position: AnyPosition = "", *, to: None = None, **keys: Unpack[requests.Write]
    ) -> str: ...

    @overload
    def write(
        self,
        position: AnyPosition = "",
        *,
        to: Literal["sgf", "psq", "lib"],
        **keys: Unpack[requests.Write],
    ) -> answers.WrittenFile: ...

    def write(
        self, position: AnyPosition = "", *, to: str | None = None, **keys: Unpack[requests.Write]
    ) -> str | answers.WrittenFile:
        """A game, or all that `read` gave, as SGF. With `to`, that file and what it cannot hold."""
        study = _position_keys(position, requests.Write.__annotations__)
        written = self._call(answers.WrittenFile, "write", {**study, "to": to}, keys)
        return written["text"] if to is None and isinstance(written, dict) else written

    def bench(self, *, depth: int | None = None) -> str:
        """What `fivefold bench` prints."""
        return self._call(str, "bench", {"depth": depth}, {})

    def _call(
        self,
        _answer_type: type[_Answer],
        name: str,
        given: Mapping[str, Any],
        keys: Mapping[str, Any],
        on_progress: Callable[[Any], object] | None = None,
    ) -> _Answer:
        answer: _Answer = self._channel.call(name, {**given, **_as_served(keys)}, on_progress)
        return answer
