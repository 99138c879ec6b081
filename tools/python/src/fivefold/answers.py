"""The dictionaries that Engine's methods return. They have the keys of the commands' --json."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

Colour: TypeAlias = Literal["black", "white"]
Outcome: TypeAlias = Literal["black", "white", "draw"] | None
Rows: TypeAlias = Literal["top", "bottom"]
WinKind: TypeAlias = Literal["fours", "threats", "any"]
SolveAnswer: TypeAlias = Literal["win", "no-win", "unknown"]
# An SGF property's name and one of its values.
Property: TypeAlias = list[str]


class SetUp(TypedDict):
    black: str
    white: str
    to_move: Colour


class Position(TypedDict):
    rule: str
    width: int
    height: int
    rows: Rows
    set_up: SetUp | None
    moves: str


class Answer(Position):
    """It can be given back as a position."""

    format: int
    opening: str | None
    warnings: list[str]


class Foul(TypedDict):
    cell: str
    foul: str


class Description(Answer):
    to_move: Colour
    over: bool
    ending: Literal["five", "full-board", "foul", "stuck"] | None
    winner: Colour | None
    five: list[str]
    forbidden: list[Foul]


class Judgement(TypedDict):
    """From the mover's side."""

    move: str
    score: str
    forced_in: int | None
    win_chance: float


class Line(Judgement):
    line: list[str]


class Heat(TypedDict):
    cell: str
    line_score: int


class Decider(TypedDict):
    shape: str
    move: str


class Win(TypedDict):
    """Its proof has passed the checker."""

    by: WinKind
    plies: int
    line: list[str]
    theme: str
    decider: Decider | None


class Choice(TypedDict):
    choice: Literal["take-black", "take-white", "add-stones", "offer", "keep"]
    moves: NotRequired[list[str]]
    fifths: NotRequired[int]
    text: NotRequired[str]


class RatedChoice(Choice):
    win_chance: float


class Analysis(Answer):
    to_move: Colour
    depth: int
    nodes: int
    time_ms: int
    lines: list[Line]
    heat_map: NotRequired[list[Heat]]
    opening_rule: NotRequired[str]
    choices: NotRequired[list[RatedChoice]]
    threat: NotRequired[Win | None]
    threat_answer: NotRequired[SolveAnswer]
    defences: NotRequired[list[str]]
    undecided_defences: NotRequired[list[str]]


class Threats(Answer):
    to_move: Colour
    threat: Win | None
    threat_answer: SolveAnswer
    defences: list[str]
    undecided_defences: list[str]
    text: str


class ReviewedMove(Judgement):
    number: int
    colour: Colour
    best: Line
    flaw: Literal["mistake", "blunder", "missed-win"] | None
    comment: str
    theme: str | None
    explanation: str
    missed: Win | None
    allowed: Win | None
    stops: list[str]


_From = TypedDict("_From", {"from": int})


class Review(Answer, _From):
    black: str
    white: str
    ending: str
    winner: Outcome
    first_missed_win: int | None
    review: list[ReviewedMove]


class Losses(TypedDict):
    moves: int
    chance_lost_per_move: float | None
    mistakes: int
    blunders: int
    missed_wins: int


class Results(Losses):
    games: int
    wins: int
    draws: int
    losses: int


class OpeningResults(Results):
    kind: str
    opening: str
    colour: Colour


class Stage(Losses, _From):
    to: int | None


class Theme(TypedDict):
    theme: str
    count: int


class WorstMove(ReviewedMove):
    game: int
    chance_lost: float
    played: Position


class GameLosses(Losses):
    game: int
    black: str
    white: str
    winner: Outcome
    ending: str
    colour: Colour | None
    opening: str


class Season(Losses):
    """A `game` is its number among the reviews, from 1."""

    player: str | None
    games: int
    black: Results
    white: Results
    openings: list[OpeningResults]
    stages: list[Stage]
    themes: list[Theme]
    worst: list[WorstMove]
    per_game: list[GameLosses]


class Solution(Answer):
    to_move: Colour
    answer: SolveAnswer
    by: WinKind
    ruled_out: WinKind | None
    line: NotRequired[list[str]]
    plies: NotRequired[int]
    steps: NotRequired[int]
    defences: NotRequired[int]
    shortest: NotRequired[bool]
    winning_moves: NotRequired[list[str]]
    undecided_moves: NotRequired[list[str]]
    nodes: int
    time_ms: int
    text: str
    proof: str | None


class ProofMove(TypedDict):
    move: str


class Puzzle(Answer):
    to_move: Colour
    solution: list[str]
    by: WinKind
    plies: int
    theme: str
    grade: int


class Puzzles(TypedDict):
    format: int
    puzzles: list[Puzzle]


class Ruling(TypedDict):
    answer: SolveAnswer
    reply: str | None
    win: Win | None
    counter_win: Win | None
    text: str


class Hint(TypedDict):
    move: str | None
    win: Win | None
    text: str


class Tally(TypedDict):
    games: int
    black_wins: int
    draws: int
    white_wins: int


class ExploredMove(Tally):
    move: str


class Exploration(Answer):
    to_move: Colour
    total_games: int
    added_games: int
    reached: Tally
    lines: list[ExploredMove]


class Level(TypedDict):
    strength: int
    elo: float
    step: float | None
    step_low: float | None
    step_high: float | None
    games: int


class Levels(TypedDict):
    format: int
    levels: list[Level]


class Duty(TypedDict):
    """Each that is set is an alternative."""

    swap: bool
    stones: int
    most_fifths: int
    offers: int
    keep: bool
    text: str


class Step(TypedDict):
    by_opener: bool
    text: str
    told: str


class Opening(Answer):
    choices: list[Choice]
    offers: str
    opener_decides: bool
    duty: Duty | None
    steps: list[Step]


class Advice(TypedDict):
    choices: list[RatedChoice]
    pick: Choice


class TreeNode(TypedDict):
    parent: int
    move: str
    label: NotRequired[str]
    comment: NotRequired[str]
    marked: NotRequired[bool]
    ends_game: NotRequired[bool]
    properties: NotRequired[list[Property]]


class Study(Answer):
    black: str
    white: str
    rule_assumed: bool
    winner: Outcome
    comment: str
    properties: list[Property]
    needs_charset: NotRequired[bool]
    charset: NotRequired[str]
    games: int
    tree: list[TreeNode]


class FlatTree(TypedDict):
    rule: str
    rule_assumed: bool
    width: int
    height: int
    black: str
    white: str
    winner: Outcome
    node_count: int
    warnings: list[str]
    nodes: str


class FlatFile(TypedDict):
    format: int
    file_format: str
    games: int
    charset: str
    needs_charset: bool
    trees: list[FlatTree]


class WrittenFile(TypedDict):
    text: NotRequired[str]
    base64: NotRequired[str]
    warnings: list[str]
