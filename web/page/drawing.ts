// What is drawn on the board, and how each tool changes it. A drawing itself never changes.

import type { Cell, Jump, Lattice, Problem } from "./protocol";

/** A cell as `x,y`. On a line, y is 0. */
export type Key = string;
export type Tool = "pegs" | "holes" | "rings";
export type Shape = Lattice | "line";

export interface Drawing {
  readonly name?: string;
  readonly shape: Shape;
  /** Null for the unbounded board. */
  readonly holes: ReadonlySet<Key> | null;
  readonly pegs: ReadonlySet<Key>;
  /** The cells of the goal. Without any, the goal is `atMost` pegs anywhere. */
  readonly rings: ReadonlySet<Key>;
  readonly mayOthersRemain: boolean;
  readonly atMost: number;
  readonly maxJumps?: number;
  readonly maxMoves?: number;
  /** The peg that is in the middle of a move. */
  readonly moving?: Cell;
}

export const BLANK: Drawing = {
  shape: "square",
  holes: null,
  pegs: new Set(),
  rings: new Set(),
  mayOthersRemain: false,
  atMost: 1,
};
const MOST_HOLES_IN_A_FRAME = 10_000;

export const keyOf = ([x, y = 0]: Cell): Key => `${x},${y}`;
export const cellOf = (key: Key): Cell => key.split(",").map(Number);
export const keysOf = (cells: Cell[]): Set<Key> => new Set(cells.map(keyOf));

/** Null for a graph, or a board of more than two dimensions. */
export function drawingOf(problem: Problem): Drawing | null {
  const { name, lattice, holes, pegs, goal, max_jumps, max_moves, moving } = problem;
  if (!lattice || pegs[0].length > 2) return null;
  return {
    name,
    shape: pegs[0].length === 1 ? "line" : lattice,
    holes: holes ? keysOf(holes) : null,
    pegs: keysOf(pegs),
    rings: keysOf(goal.exactly ?? goal.cover ?? []),
    mayOthersRemain: Boolean(goal.cover),
    atMost: goal.at_most ?? 1,
    maxJumps: max_jumps,
    maxMoves: max_moves,
    moving,
  };
}

/** Null while there is no peg. */
export function problemOf(drawing: Drawing): Problem | null {
  const { name, shape, holes, pegs, rings, maxMoves, moving } = drawing;
  if (pegs.size === 0) return null;
  const cells = (keys: ReadonlySet<Key>) => [...keys].map((key) => cellOf(key).slice(0, shape === "line" ? 1 : 2));
  return {
    name,
    lattice: shape === "line" ? "square" : shape,
    holes: holes ? cells(holes) : undefined,
    pegs: cells(pegs),
    goal: rings.size ? { [drawing.mayOthersRemain ? "cover" : "exactly"]: cells(rings) } : { at_most: drawing.atMost },
    max_jumps: drawing.maxJumps,
    max_moves: maxMoves,
    moving: moving && maxMoves !== undefined && pegs.has(keyOf(moving)) ? cells(keysOf([moving]))[0] : undefined,
  };
}

export const isOnBoard = (drawing: Drawing, key: Key): boolean => drawing.holes?.has(key) ?? true;

/** Puts or removes the tool's kind of thing on some cells. The name was that of another position. */
export function painted(drawing: Drawing, tool: Tool, keys: Key[], isPresent: boolean): Drawing {
  const changed = (old: ReadonlySet<Key>, cells: Key[]) => {
    const result = new Set(old);
    for (const key of cells) result[isPresent ? "add" : "delete"](key);
    return result;
  };
  const base = { ...drawing, name: undefined };
  if (tool !== "holes")
    return {
      ...base,
      [tool]: changed(
        drawing[tool],
        keys.filter((key) => isOnBoard(drawing, key)),
      ),
    };
  const holes = changed(drawing.holes ?? frame(drawing), keys);
  return isPresent
    ? { ...base, holes }
    : { ...base, holes, pegs: changed(base.pegs, keys), rings: changed(base.rings, keys) };
}

/** The holes that an unbounded board gets when it is first given an edge. */
export function frame({ shape, pegs, rings }: Drawing): Set<Key> {
  const used = new Set([...pegs, ...rings]);
  const { left, right, top, bottom } = bounds(
    used.size
      ? [...used].map(cellOf)
      : [
          [-2, -2],
          [2, 2],
        ],
  );
  const [first, last] = shape === "line" ? [0, 0] : [top - 1, bottom + 1];
  if ((right - left + 3) * (last - first + 1) > MOST_HOLES_IN_A_FRAME) return used;
  const holes = new Set<Key>();
  for (let y = first; y <= last; y++) for (let x = left - 1; x <= right + 1; x++) holes.add(keyOf([x, y]));
  return holes;
}

/** A line keeps the row that has the most pegs. */
export function reshaped(drawing: Drawing, shape: Shape): Drawing {
  if (shape !== "line") return { ...drawing, name: undefined, shape };
  const counts = new Map<number, number>();
  for (const [, y] of [...drawing.pegs].map(cellOf)) counts.set(y, (counts.get(y) ?? 0) + 1);
  const [[row] = [0]] = [...counts].sort((a, b) => b[1] - a[1]);
  const kept = (keys: ReadonlySet<Key>) => keysOf([...keys].map(cellOf).flatMap(([x, y]) => (y === row ? [[x]] : [])));
  const { holes, pegs, rings } = drawing;
  return { ...drawing, name: undefined, shape, holes: holes && kept(holes), pegs: kept(pegs), rings: kept(rings) };
}

/** Moves the pegs as the library's jumps say. Whether they are legal is not decided here. */
export function replayed(pegs: ReadonlySet<Key>, jumps: Jump[]): Set<Key> {
  const result = new Set(pegs);
  for (const { from, over, to } of jumps) {
    result.delete(keyOf(from));
    result.delete(keyOf(over));
    result.add(keyOf(to));
  }
  return result;
}

export function bounds(points: number[][]): Record<"left" | "right" | "top" | "bottom", number> {
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const [x, y] of points) {
    [left, right, top, bottom] = [Math.min(left, x), Math.max(right, x), Math.min(top, y), Math.max(bottom, y)];
  }
  return { left, right, top, bottom };
}
