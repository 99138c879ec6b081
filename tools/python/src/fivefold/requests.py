"""The keyword arguments of Engine's methods. The manual's service.md explains them."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, TypeAlias, TypedDict

from .answers import Choice, Colour, Property, Rows, SetUp, TreeNode, WinKind

if TYPE_CHECKING:
    from ._game import Game

# As in "h8i9", or ["h8", "i9"].
Cells: TypeAlias = str | list[str] | tuple[str, ...]
# A game, its moves, or any answer that holds a position.
AnyPosition: TypeAlias = "Game | Cells | Mapping[str, Any]"


class GameKind(TypedDict, total=False):
    """By default freestyle on 15x15, with row 1 at the top."""

    rule: str
    width: int
    height: int
    rows: Rows


class Position(GameKind, total=False):
    set_up: SetUp | None
    moves: Cells


class Effort(TypedDict, total=False):
    """The first limit to be reached counts. With none, a second; time_ms=0 is no limit."""

    time_ms: int
    depth: int
    nodes: int


class Move(Position, Effort, total=False):
    strength: int


class Win(Position, Effort, total=False):
    by: WinKind


class Analyse(Win, total=False):
    lines: int
    exclude: Cells
    move: Cells
    heat_map: bool
    distinct: bool
    balance: int
    opening_rule: str
    fifths: int
    offers: Cells
    threats: bool


class Review(Position, Effort, total=False):
    from_: int
    player: Colour
    black: str
    white: str
    winner: Colour | Literal["draw"] | None


class Solve(Win, total=False):
    shortest: bool
    all: bool
    exclude: Cells


class Judge(Win):
    move: str


class Puzzles(GameKind, total=False):
    count: int
    seed: int
    built_in: bool
    games: Sequence[AnyPosition]


class Explore(Position, total=False):
    distinct: bool
    clear: bool
    games: Sequence[AnyPosition]
    name: str
    as_rule: str
    charset: str


class Label(TypedDict):
    cell: str
    text: str


class Mark(TypedDict):
    cell: str
    shape: Literal["triangle", "square", "circle", "cross"]


class Diagram(Position, total=False):
    line: Cells
    from_: int
    labels: Sequence[Label]
    marks: Sequence[Mark]
    caption: str


class Defend(TypedDict, total=False):
    replies: Cells
    rows: Rows


class Opening(GameKind, total=False):
    choices: Sequence[Choice]


class Advise(Opening, Effort):
    pass


class Read(GameKind, total=False):
    name: str
    as_rule: str
    as_size: str
    game: int | Literal["all"]
    at: int
    charset: str


class Write(Position, total=False):
    tree: Sequence[TreeNode]
    trees: Sequence[Mapping[str, Any]]
    black: str
    white: str
    comment: str
    properties: Sequence[Property]
    rule_assumed: bool
    charset: str
