"""The referee."""

import ctypes
import json
from collections.abc import Iterable, Mapping
from itertools import compress
from typing import Any, Self

from . import _native
from ._channel import Channel, Error, encode
from .answers import Colour, Rows, SetUp
from .requests import Cells, Position

_COLOURS: tuple[Colour, Colour] = ("black", "white")
# Indexed by the Outcome of src/game/result.h.
_WINNERS: tuple[Colour | None, ...] = (None, "black", "white", None)
_POSITION_KEYS = tuple(Position.__annotations__)


def joined(cells: Any) -> Any:
    """The service takes a list of cells as one text."""
    is_list = isinstance(cells, list | tuple) and all(isinstance(cell, str) for cell in cells)
    return " ".join(cells) if is_list else cells


def position_in(mapping: Mapping[str, Any], also: Iterable[str] = ()) -> dict[str, Any]:
    """An answer's other keys, such as its `depth`, must not pass for those of a request. In any
    other mapping they are misspelt, and to drop them would give another position."""
    known = dict.fromkeys((*_POSITION_KEYS, *also))
    if "format" not in mapping:
        for key in mapping:
            if key not in known:
                raise Error(f"{key!r} is no key of a position, which has: {' '.join(known)}")
    elif "moves" not in mapping and not ("trees" in known and "trees" in mapping):
        raise Error(f"this answer holds no position, but only: {' '.join(mapping)}")
    return {key: mapping[key] for key in known if key in mapping}


def _parsed(text: bytes | None) -> Any:
    if text is None:
        raise MemoryError
    return json.loads(text)


class Game:
    """One game under one rule: freestyle, standard, renju, caro or caro-overline.

    A size is one side, or the width and the height. Cells are named as in "h8", with row 1 at the
    top unless `rows` is "bottom".
    """

    cells: tuple[str, ...]
    """The name of every cell, in the order of `board`: row by row from the top left."""

    def __init__(
        self,
        rule: str = "freestyle",
        size: int | tuple[int, int] = 15,
        moves: Cells = "",
        *,
        rows: Rows = "top",
        set_up: SetUp | None = None,
    ) -> None:
        width, height = size if isinstance(size, tuple | list) else (size, size)
        position = {"rule": rule, "width": width, "height": height, "rows": rows}
        position |= {"set_up": set_up, "moves": joined(moves)}
        address = _native.referee_open(encode(position))
        if address is None:
            Channel(hash_mb=1).call("describe", position)  # raises the cause
        self._referee = _native.Owned(address, _native.referee_close)
        self._width, self._height = int(width), int(height)
        self.cells = tuple(_parsed(_native.referee_cell_names(self._referee)))

    @classmethod
    def from_position(cls, position: Mapping[str, Any]) -> Self:
        """From any answer that holds a position, such as a file that was read, or a puzzle."""
        keys = position_in(position)
        width = keys.pop("width", 15)
        height = keys.pop("height", width)
        return cls(size=(width, height), **keys)

    def play(self, move: str | tuple[int, int]) -> None:
        """Plays a cell's name, its column and row from 0 as in `board`, or "pass".

        A move that is not legal raises Error and changes nothing.
        """
        if not isinstance(move, str):
            x, y = move
            if not (0 <= x < self._width and 0 <= y < self._height):
                raise Error(f"({x}, {y}) is off the {self._width}x{self._height} board")
            move = self.cells[y * self._width + x]
        if "\0" in move:  # the library would see only what comes before it
            raise Error(f"{move!r} is not a move")
        if fault := _native.referee_play(self._referee, move.encode()):
            raise Error(fault.decode())

    def undo(self) -> None:
        """Takes back the last move."""
        if fault := _native.referee_undo(self._referee):
            raise Error(fault.decode())

    def legal_moves(self) -> list[str]:
        """The cells that the mover may play on, which are none once the game is over."""
        is_legal = ctypes.create_string_buffer(len(self.cells))
        if _native.referee_legal_cells(self._referee, is_legal):
            raise MemoryError
        return list(compress(self.cells, is_legal.raw))

    @property
    def over(self) -> bool:
        status: int = _native.referee_status(self._referee)
        return status >= 2

    @property
    def winner(self) -> Colour | None:
        """None while the game goes on, and after a draw."""
        status: int = _native.referee_status(self._referee)
        return _WINNERS[status // 2]

    @property
    def to_move(self) -> Colour:
        status: int = _native.referee_status(self._referee)
        return _COLOURS[status % 2]

    @property
    def moves(self) -> list[str]:
        moves: list[str] = _parsed(_native.referee_position(self._referee))["moves"]
        return moves

    @property
    def board(self) -> list[list[int]]:
        """The rows from the top, with 0 for an empty cell, 1 for Black and 2 for White."""
        stones = ctypes.create_string_buffer(len(self.cells))
        _native.referee_stones(self._referee, stones)
        flat = list(stones.raw)
        return [flat[start : start + self._width] for start in range(0, len(flat), self._width)]

    @property
    def position(self) -> Position:
        """The game as the keys of a request, which is also a way to store it."""
        keys = _parsed(_native.referee_position(self._referee))
        return {
            "rule": keys["rule"],
            "width": keys["width"],
            "height": keys["height"],
            "rows": keys["rows"],
            "set_up": keys["set_up"],
            "moves": "".join(keys["moves"]),
        }

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self))
        twin._referee = _native.Owned(_native.referee_copy(self._referee), _native.referee_close)
        return twin

    __copy__ = copy

    def __reduce__(self) -> tuple[Any, ...]:
        return self.from_position, (self.position,)

    def __repr__(self) -> str:
        return f"Game.from_position({self.position})"

    def __str__(self) -> str:
        """The board in letters, with X for Black and O for White."""
        columns = (name.rstrip("0123456789") for name in self.cells[: self._width])
        lines = ["  " + "".join(f"{column:>3}" for column in columns)]
        for first, row in zip(self.cells[:: self._width], self.board, strict=True):
            lines.append(f"{first[1:]:>2}" + "".join(f"{'.XO'[stone]:>3}" for stone in row))
        return "\n".join(lines)

    def _repr_svg_(self) -> str:
        """What a notebook shows."""
        diagram: str = Channel(hash_mb=1).call("diagram", self.position)
        return diagram
