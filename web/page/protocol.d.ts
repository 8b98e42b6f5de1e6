// What the page asks of the Rust crate in `../src`, and what it gets back.

export type Cell = number[];
export type Lattice = "square" | "triangular" | "diagonal";
export type Language = "en" | "fr";
export type Limit = "time" | "memory" | "other";

/** Problem JSON. A board that lists its lines or its edges has no lattice. */
export interface Problem {
  name?: string;
  lattice?: Lattice;
  holes?: Cell[];
  pegs: Cell[];
  goal: { at_most?: number; exactly?: Cell[]; cover?: Cell[]; stuck?: number };
  max_jumps?: number;
  max_moves?: number;
  final_sweep?: number;
  marked?: { from: Cell; to: Cell }[];
  moving?: Cell;
  swept?: number;
}

export interface Jump {
  from: Cell;
  over: Cell;
  to: Cell;
  name: string;
}

export interface Start {
  source: { text: string } | { block: string };
  vacate?: string[];
  finish?: string[];
  settings?: Remedy["settings"];
}

/** One way to settle a refusal, such as one reading of a text. */
export interface Remedy {
  label: string;
  picture: string | null;
  settings: [option: string, value: string][];
}

export interface Colouring {
  /** The colours of the three by three cells at the origin, row by row. They repeat from there. */
  tile: number[];
  counts: number[];
}

export interface Position {
  legal: Jump[];
  isWon: boolean;
}

export type Review =
  | { status: "won" | "lost" | "unknown" }
  | { status: "winnable"; better: Jump }
  | { status: "thrownAway"; sound: number; better: Jump };

/** The bounds on the fewest moves, and a game of `atMost` moves. A lost position has neither. */
export interface Par {
  atLeast: number | null;
  atMost: number | null;
  jumps: Jump[];
}

export type Method =
  "colouring" | "pagoda" | "automaton" | "blocks" | "search" | "sat" | "counting" | "window" | "trees" | "regions";

export interface Decided {
  verdict: "winnable" | "unwinnable";
  method: Method;
  jumps: Jump[];
  /** What `pegsat render` writes. */
  page: string;
  certificate: Uint8Array<ArrayBuffer>;
}

export interface Puzzle {
  pegs: number;
  par: number;
  chance: number;
  svg: string;
  solution: string[];
}

interface Game {
  problem: Problem;
  jumps: Jump[];
}

/** Each task's arguments and its result. A problem that is too large for the page comes as null. */
export interface Tasks {
  read: [Start, { problem: Problem | null; mostCells: number; warnings: string[] }];
  describe: [Game, { hasLetters: boolean; colourings: Colouring[] }];
  play: [Game, Position];
  review: [Game, Review];
  finishes: [Game, { cells: Cell[]; isComplete: boolean }];
  par: [{ problem: Problem }, Par];
  solve: [{ problem: Problem; simplest: boolean }, Decided | { verdict: "unknown"; limit: Limit }];
  check: [Record<string, never>, { problem: Problem | null; page: string }];
  picture: [Record<string, never>, { svg: string }];
  sheet: [{ region: Start; sizes: number[]; seed: number }, { puzzles: Puzzle[] }];
}

export interface ToWorker {
  module: WebAssembly.Module;
  request: string;
  file: Uint8Array;
}

export type FromWorker =
  { progress: string } | { crash: string } | { json: string; certificate?: Uint8Array; bytesInUse: number };
