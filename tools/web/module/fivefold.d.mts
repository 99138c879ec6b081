// The types of fivefold.mjs. Cells are named as in "h8", and lists of them as in "h8i9j10".
// What cannot be done throws or rejects with an Error that names the cause.

export as namespace Fivefold;

/** Fivefold's, as in "1.0.0". */
export const version: string;

/** Starts an engine in a worker of its own. `onLine` hears its side of the Gomocup protocol. */
export default function createEngine(options?: {
  onLine?: (line: string) => void;
  /** The size of each of the hash tables for playing, analysing and solving: 1 to 512, or 32. */
  hash_mb?: number;
  /** Fixes `move` below full strength and the first stones of an opening, which otherwise vary. */
  seed?: number;
}): Promise<Engine>;

/** The rules alone, on the caller's thread, for answers that are needed at once. */
export function createReferee(): Promise<Referee>;

/** It does one thing at a time, in the order of asking. */
export interface Engine {
  /** One line of the Gomocup protocol, or several. */
  send(line: string): void;
  /** Ends the worker at once, as END does when its turn comes. Unfinished calls reject. */
  close(): void;

  /** With `flat`, every node and property of one game or of all, for files of any shape. */
  read(
    input: FileContent,
    request: FlatReadRequest,
    options?: JobOptions,
  ): Promise<FlatFile>;
  /** Moves, a link, a drawn board, or the bytes of any game file. At most 16 MB. */
  read(
    input: FileContent,
    request?: ReadRequest,
    options?: JobOptions,
  ): Promise<Study>;
  /** With blobs for the `nodes` and for the answer, a large file does not hold up the caller. */
  write(
    request: WriteTarget & ({ trees: TreeToWrite[] } | (Position & Partial<Study>)),
    options: JobOptions & { asBlob: true },
  ): Promise<WrittenBlob>;
  /** Several trees are a collection in SGF, and are merged in a library. */
  write(
    request: WriteTarget & ({ trees: TreeToWrite[] } | (Position & Partial<Study> & { to: string })),
    options?: JobOptions,
  ): Promise<WrittenFile>;
  /** As SGF. Without a `tree`, the `moves` are the game. */
  write(study: Position & Partial<Study>, options?: JobOptions): Promise<string>;
  /** The move that the engine would play is `lines[0].move`. `strength` is from 0 to 100. */
  move(
    request: Position & Effort & { strength?: number },
    options?: JobOptions<Analysis>,
  ): Promise<Analysis>;
  analyse(request: AnalysisRequest, options?: JobOptions<Analysis>): Promise<Analysis>;
  /** The line score of every legal move, the best first. */
  heat(position: Position, options?: JobOptions): Promise<{ cell: string; line_score: number }[]>;
  /** The effort is for each move, and the progress the number of moves done. */
  review(request: ReviewRequest, options?: JobOptions<number>): Promise<Review>;
  /** What reviews add up to: for the player of this name, who must be in each, or for both sides. */
  season(request: { reviews: Review[]; player?: string }, options?: JobOptions): Promise<Season>;
  /** What the opponent would win by if the mover passed, and the moves that stop it. */
  threats(request: WinRequest, options?: JobOptions): Promise<Answer & Threats & { text: string }>;
  solve(request: SolveRequest, options?: JobOptions): Promise<Solution>;
  /** The progress is the number of puzzles so far. */
  puzzles(
    request?: PuzzleRequest,
    options?: JobOptions<number>,
  ): Promise<{ format: 1; puzzles: Puzzle[] }>;
  /** Whether a pupil's move in a puzzle still wins. `by` is the puzzle's kind. */
  judge(request: WinRequest & { move: string }, options?: JobOptions): Promise<Ruling>;
  /** `text` says what to look for without naming a cell. By default any win counts. */
  hint(
    request: WinRequest,
    options?: JobOptions,
  ): Promise<{ text: string; move: string | null; win: Win | null }>;
  /** How often each move was played in the games that this engine has been given so far. */
  explore(request: ExploreRequest, options?: JobOptions): Promise<Exploration>;
  /** The position as SVG, in black and white. */
  diagram(request: DiagramRequest, options?: JobOptions): Promise<string>;
  /** The measured Elo of the strengths 0, 10 and so on. */
  levels(request?: object, options?: JobOptions): Promise<{ format: 1; levels: Level[] }>;
  /** The winner's next move by a proof, after the loser's replies so far. */
  defend(
    request: { proof: string; replies?: string; rows?: Rows },
    options?: JobOptions,
  ): Promise<{ move: string }>;
  advise(request: OpeningRequest & Effort, options?: JobOptions): Promise<Advice>;
  /** What `fivefold bench` prints. */
  bench(request?: { depth?: number }, options?: JobOptions): Promise<string>;
  /** The bytes that the engine holds. */
  memory(): Promise<number>;
}

export interface Referee {
  diagram(request: DiagramRequest): string;
  levels(): { format: 1; levels: Level[] };
  describe(position: Position): Description;
  opening(request: OpeningRequest): Opening;
  /** As the engine's, for short texts such as links. */
  read(text: string, request: FlatReadRequest): FlatFile;
  read(text: string, request?: ReadRequest): Study;
}

export interface JobOptions<Progress = unknown> {
  /** Ends the work, and rejects with its reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** A Blob is read by the worker. */
export type FileContent = string | ArrayBuffer | ArrayBufferView | Blob;

export type Colour = "black" | "white";
export type Rows = "top" | "bottom";
export type WinKind = "fours" | "threats" | "any";

/** By default freestyle on 15x15, with row 1 at the top. */
export interface GameKind {
  rule?: string;
  width?: number;
  height?: number;
  rows?: Rows;
}

export interface SetUp {
  black: string;
  white: string;
  to_move: Colour;
}

export interface Position extends GameKind {
  set_up?: SetUp | null;
  /** A move may be "pass", and the last may be a foul. */
  moves?: string;
}

export interface ExploreRequest extends Position {
  /** Lists mirror twins once. */
  distinct?: boolean;
  /** Forgets all games before any are added. */
  clear?: boolean;
  /** Games to add. One that is there already is not counted again. */
  games?: (Position & { winner?: Colour | "draw" | null; black?: string; white?: string })[];
  /** A game file or a book to add, of at most 16 MB, as `text` or as `base64`. */
  text?: string;
  base64?: string | Blob;
  name?: string;
  charset?: string;
  as_rule?: string;
}

/** A game without a result counts in `games` alone. */
export interface Tally {
  games: number;
  black_wins: number;
  draws: number;
  white_wins: number;
}

export interface Exploration extends Answer {
  to_move: Colour;
  /** Those of this rule and size. */
  total_games: number;
  added_games: number;
  reached: Tally;
  /** The most played first. Mirror twins each have the count of them all. */
  lines: (Tally & { move: string })[];
}

export interface DiagramRequest extends Position {
  /** Further moves, drawn as numbered stones. */
  line?: string;
  /** The first of `moves` to be numbered, or 0 for none. By default 1, or with a `line` 0. */
  from?: number;
  /** Of up to four letters. */
  labels?: { cell: string; text: string }[];
  marks?: { cell: string; shape: "triangle" | "square" | "circle" | "cross" }[];
  caption?: string;
}

export interface Level {
  strength: number;
  /** Above strength 0. */
  elo: number;
  /** The Elo above the level before, with its 95% interval, from so many games. */
  step: number | null;
  step_low: number | null;
  step_high: number | null;
  games: number;
}

/** The first limit to be reached counts. With none, a second; `time_ms: 0` is no limit. */
export interface Effort {
  time_ms?: number;
  depth?: number;
  nodes?: number;
}

/**
 * Answers have the keys of the command line's `--json`, and can be given as a Position. Those of
 * move, analyse and solve are refused by a search, whose limits have the names of their figures.
 */
export interface Answer extends Required<Position> {
  format: 1;
  /** Its name in renju. */
  opening: string | null;
  warnings: string[];
}

export interface Description extends Answer {
  to_move: Colour;
  over: boolean;
  winner: Colour | null;
  ending: "five" | "full-board" | "foul" | "stuck" | null;
  /** The winning run from end to end. */
  five: string[];
  forbidden: { cell: string; foul: string }[];
}

/** The rule and size count where the input names none. */
export interface ReadRequest extends GameKind {
  /** The file's, for messages. */
  name?: string;
  /** As `--rule` and `--size`: these count before the input's own. */
  as_rule?: string;
  as_size?: string;
  /** Which game of the file, from 1. */
  game?: number;
  /** Take only so many moves. */
  at?: number;
  /** Of a file that is not UTF-8 and does not say what it is. */
  charset?: string;
}

export interface FlatReadRequest extends Omit<ReadRequest, "game" | "at"> {
  flat: true;
  game?: number | "all";
}

export interface FlatFile {
  format: 1;
  /** sgf, psq, rec, lib, rif, sav, pos, contest, board, link or moves. */
  file_format: string;
  /** How many the file holds. */
  games: number;
  /** Give it to `write`, and a library's texts get their bytes back. */
  charset: string;
  /** The texts are not UTF-8, and were read as Latin-1. */
  needs_charset: boolean;
  trees: FlatTree[];
}

export interface FlatTree {
  rule: string;
  rule_assumed: boolean;
  width: number;
  height: number;
  black: string;
  white: string;
  /** By the recorded result. */
  winner: Colour | "draw" | null;
  node_count: number;
  warnings: string[];
  /** Every node with its SGF properties, as in "1---PB=Ann;0BhhC=good;". See docs/formats.md. */
  nodes: string;
}

export type TreeToWrite = Partial<Omit<FlatTree, "nodes">> & { nodes: string | Blob };

export interface WriteTarget {
  /** By default SGF. */
  to?: "sgf" | "psq" | "lib";
  /** Of a library's texts. */
  charset?: string;
}

export interface WrittenFile {
  /** SGF or psq. */
  text?: string;
  /** A library. */
  base64?: string;
  /** What the file cannot hold. */
  warnings: string[];
}

export interface WrittenBlob {
  blob: Blob;
  warnings: string[];
}

/** An SGF property's name and one of its values. */
export type Property = [name: string, value: string];

export interface TreeNode {
  /** The index of an earlier node, or -1 for the start. Its first child is the main line. */
  parent: number;
  move: string;
  label?: string;
  comment?: string;
  marked?: boolean;
  /** The recorded game ends here, so `write` makes a variation of any moves that follow. */
  ends_game?: boolean;
  /** All that has no key above. */
  properties?: Property[];
}

export interface Study extends Answer {
  black: string;
  white: string;
  /** The input names no rule that is known. */
  rule_assumed: boolean;
  /** By the recorded result. */
  winner: Colour | "draw" | null;
  /** On the start. */
  comment: string;
  /** The rest of the header, such as the date and the result. */
  properties: Property[];
  /** Only if the texts are not UTF-8 and were read as Latin-1, as in a FlatFile. */
  needs_charset?: true;
  charset?: string;
  /** How many the file holds. */
  games: number;
  tree: TreeNode[];
}

/** From the mover's side. */
export interface Judgement {
  move: string;
  score: string;
  forced_in: number | null;
  win_chance: number;
}

export interface Line extends Judgement {
  line: string[];
}

export interface AnalysisRequest extends Position, Effort {
  /** By default 3. */
  lines?: number;
  exclude?: string;
  /** With 1 or 2, the moves or pairs of moves that leave the game nearest to even. */
  balance?: number;
  /** Look at these moves alone. */
  move?: string;
  /** List mirror twins once. */
  distinct?: boolean;
  heat_map?: boolean;
  /** Adds the keys of Threats, for wins of the kind `by`. */
  threats?: boolean;
  by?: WinKind;
  /** While a choice is due under this rule, the answer has `choices` and no `lines`. */
  opening_rule?: string;
  /** With it, the number of fifth moves that was named, and those on offer. */
  fifths?: number;
  offers?: string;
}

export interface Analysis extends Answer, Partial<Threats> {
  to_move: Colour;
  depth: number;
  nodes: number;
  time_ms: number;
  lines: Line[];
  heat_map?: { cell: string; line_score: number }[];
  opening_rule?: string;
  choices?: Advice["choices"];
}

export interface ReviewRequest extends Position, Effort {
  /** The number of the first move to judge. */
  from?: number;
  /** Only this side's moves are judged. */
  player?: Colour;
  /** The players, which the answer repeats. */
  black?: string;
  white?: string;
  /** The result, if the board shows none. */
  winner?: Colour | "draw" | null;
}

export interface ReviewedMove extends Judgement {
  number: number;
  colour: Colour;
  best: Line;
  flaw: "mistake" | "blunder" | "missed-win" | null;
  comment: string;
  /** Null without a flaw. docs/coaching.md lists them. */
  theme: string | null;
  /** One sentence, which is empty without a flaw. */
  explanation: string;
  /** The mover's win, from the position before the move. */
  missed: Win | null;
  /** The opponent's win, from the position after the move. */
  allowed: Win | null;
  /** Moves after which the opponent has no win of that kind. */
  stops: string[];
}

export interface Review extends Answer {
  black: string;
  white: string;
  ending: string;
  /** By the board, or if that shows no end, the request's. */
  winner: Colour | "draw" | null;
  from: number;
  first_missed_win: number | null;
  review: ReviewedMove[];
}

export interface Losses {
  /** Those that were judged. */
  moves: number;
  /** From 0 to 1. */
  chance_lost_per_move: number | null;
  mistakes: number;
  blunders: number;
  missed_wins: number;
}

export interface Results extends Losses {
  games: number;
  wins: number;
  draws: number;
  losses: number;
}

/** A `game` is its number among the reviews, from 1. */
export interface Season extends Losses {
  player: string | null;
  games: number;
  black: Results;
  white: Results;
  openings: (Results & { kind: string; opening: string; colour: Colour })[];
  stages: (Losses & { from: number; to: number | null })[];
  themes: { theme: string; count: number }[];
  /** `played` is the whole game. */
  worst: (ReviewedMove & { game: number; chance_lost: number; played: Position })[];
  per_game: (Losses &
    Pick<Review, "black" | "white" | "winner" | "ending"> & {
      game: number;
      colour: Colour | null;
      opening: string;
    })[];
}

export interface WinRequest extends Position, Effort {
  /** The widest kind of win that counts. By default "threats". */
  by?: WinKind;
}

export type SolveAnswer = "win" | "no-win" | "unknown";

/** Its proof has passed the checker. */
export interface Win {
  by: WinKind;
  plies: number;
  /** The longest resistance. */
  line: string[];
  theme: string;
  /** The move of the line that decides, as in `{ shape: "four-three", move: "j9" }`. */
  decider: { shape: string; move: string } | null;
}

export interface Threats {
  threat: Win | null;
  /** Whether a threat was found, ruled out, or neither. */
  threat_answer: SolveAnswer;
  /** A win was ruled out after these. Empty without a threat. */
  defences: string[];
  /** A win was neither found nor ruled out after these. */
  undecided_defences: string[];
}

/** With neither `games` nor `built_in`, they come from self-play. */
export interface PuzzleRequest extends GameKind {
  /** At most so many. By default all, or from self-play 10. */
  count?: number;
  seed?: number;
  /** The set that comes with Fivefold, for freestyle, standard or renju on 15x15. */
  built_in?: boolean;
  /** The wins that the pupil missed or allowed in these, or else that either side did. */
  games?: (Position & { pupil?: Colour })[];
}

export interface Puzzle extends Answer {
  to_move: Colour;
  /** No other first move wins by this kind. */
  solution: string[];
  by: WinKind;
  plies: number;
  theme: string;
  /** From 1 to 5. */
  grade: number;
}

export interface Ruling {
  /** "no-win" is for the puzzle's kind. A win of any kind is a "win". */
  answer: SolveAnswer;
  /** The most stubborn, or null if the game is over. */
  reply: string | null;
  /** It starts with the move. */
  win: Win | null;
  /** The opponent's, which starts with the reply. */
  counter_win: Win | null;
  text: string;
}

export interface SolveRequest extends WinRequest {
  shortest?: boolean;
  /** Every winning first move. With `shortest`, those that win as quickly. */
  all?: boolean;
  exclude?: string;
}

export interface Solution extends Answer {
  to_move: Colour;
  answer: SolveAnswer;
  by: WinKind;
  ruled_out: WinKind | null;
  /** The longest resistance to a win. */
  line?: string[];
  plies?: number;
  /** The size of the proof. */
  steps?: number;
  defences?: number;
  /** If it was asked for: whether a quicker win was ruled out. */
  shortest?: boolean;
  winning_moves?: string[];
  undecided_moves?: string[];
  nodes: number;
  time_ms: number;
  /** What `fivefold solve` prints. */
  text: string;
  /** A proof file, which has passed the checker. */
  proof: string | null;
}

export interface Choice {
  choice: "take-black" | "take-white" | "add-stones" | "offer" | "keep";
  moves?: string[];
  fifths?: number;
}

export interface OpeningRequest extends GameKind {
  opening_rule: string;
  /** All that were made since the empty board. */
  choices?: Choice[];
}

/** Each that is set is an alternative. */
export interface Duty {
  swap: boolean;
  stones: number;
  /** With the stones, name how many fifth moves are to be offered, up to this. */
  most_fifths: number;
  offers: number;
  keep: boolean;
  text: string;
}

export interface Opening extends Answer {
  /** The request's. */
  choices: Choice[];
  offers: string;
  /** Once the opening is over, whether the opener moves next. */
  opener_decides: boolean;
  /** Null once the opening is over. */
  duty: Duty | null;
  /** As in "take White", and "takes White". */
  steps: { by_opener: boolean; text: string; told: string }[];
}

export interface Advice {
  choices: (Choice & { text: string; win_chance: number })[];
  /** The engine's own, which it varies. */
  pick: Choice;
}
