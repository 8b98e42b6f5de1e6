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
  /** The cells of the goal. Without any, `ending` says what becomes of `count` pegs. */
  readonly rings: ReadonlySet<Key>;
  readonly mayOthersRemain: boolean;
  readonly ending: "at_most" | "stuck";
  readonly count: number;
  /** For each marked peg, the cell on which it must end. */
  readonly marks: ReadonlyMap<Key, Key>;
  readonly finalSweep?: number;
  readonly maxJumps?: number;
  readonly maxMoves?: number;
  /** The peg that is in the middle of a move, and the jumps that it has made in it. */
  readonly moving?: Cell;
  readonly swept?: number;
  /** Of a line that was cut from a plane: that plane, and the row that the line shows. */
  readonly cutFrom?: { plane: Drawing; row: number };
}

export const BLANK: Drawing = {
  shape: "square",
  holes: null,
  pegs: new Set(),
  rings: new Set(),
  mayOthersRemain: false,
  ending: "at_most",
  count: 1,
  marks: new Map(),
};
const MOST_HOLES_IN_A_FRAME = 10_000;

export const keyOf = ([x, y = 0]: Cell): Key => `${x},${y}`;
export const cellOf = (key: Key): Cell => key.split(",").map(Number);
export const keysOf = (cells: Cell[]): Set<Key> => new Set(cells.map(keyOf));

/** Null for a graph, or a board of more than two dimensions. */
export function drawingOf(problem: Problem): Drawing | null {
  const { name, lattice, holes, pegs, goal, max_jumps, max_moves, final_sweep, marked = [], moving, swept } = problem;
  if (!lattice || pegs[0].length > 2) return null;
  return {
    name,
    shape: pegs[0].length === 1 ? "line" : lattice,
    holes: holes ? keysOf(holes) : null,
    pegs: keysOf(pegs),
    rings: keysOf(goal.exactly ?? goal.cover ?? []),
    mayOthersRemain: Boolean(goal.cover),
    ending: goal.stuck === undefined ? "at_most" : "stuck",
    count: goal.at_most ?? goal.stuck ?? 1,
    marks: new Map(marked.map(({ from, to }) => [keyOf(from), keyOf(to)])),
    finalSweep: final_sweep,
    maxJumps: max_jumps,
    maxMoves: max_moves,
    moving,
    swept,
  };
}

/** A final sweep and marked pegs count only under such a goal. Under another they are kept for later. */
export function hasFixedEnd({ rings, mayOthersRemain, ending, count }: Drawing): boolean {
  return rings.size ? !mayOthersRemain : ending === "at_most" && count === 1;
}

export function marksInForce(drawing: Drawing): [from: Key, to: Key][] {
  const marks = hasFixedEnd(drawing) ? [...drawing.marks] : [];
  return marks.filter(([from, to]) => drawing.pegs.has(from) && isOnBoard(drawing, to));
}

/** Null while there is no peg. */
export function problemOf(drawing: Drawing): Problem | null {
  const { name, shape, holes, pegs, rings, maxMoves } = drawing;
  if (pegs.size === 0) return null;
  const cell = (key: Key) => cellOf(key).slice(0, shape === "line" ? 1 : 2);
  const cells = (keys: ReadonlySet<Key>) => [...keys].toSorted().map(cell);
  const marked = marksInForce(drawing).map(([from, to]) => ({ from: cell(from), to: cell(to) }));
  const sweep = (hasFixedEnd(drawing) && drawing.finalSweep) || undefined;
  const mover = drawing.moving && keyOf(drawing.moving);
  const moving = mover && pegs.has(mover) && (sweep || maxMoves !== undefined) ? cell(mover) : undefined;
  return {
    name,
    lattice: shape === "line" ? "square" : shape,
    holes: holes ? cells(holes) : undefined,
    pegs: cells(pegs),
    goal: rings.size
      ? { [drawing.mayOthersRemain ? "cover" : "exactly"]: cells(rings) }
      : { [drawing.ending]: drawing.count },
    max_jumps: drawing.maxJumps,
    max_moves: maxMoves,
    final_sweep: sweep,
    marked: marked.length ? marked : undefined,
    moving,
    swept: moving && sweep ? drawing.swept : undefined,
  };
}

/** The same text for two drawings that pose the same problem, whatever their names. */
export const questionOf = (drawing: Drawing): string => JSON.stringify(problemOf({ ...drawing, name: undefined }));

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

/** Marks the peg on `from` and rings `to`, its end. Without `to`, takes both away. */
export function withMark(drawing: Drawing, from: Key, to?: Key): Drawing {
  const marks = new Map([...drawing.marks].filter(([start, end]) => start !== from && end !== to));
  const ring = to ?? drawing.marks.get(from);
  if (to) marks.set(from, to);
  return { ...painted(drawing, "rings", ring ? [ring] : [], Boolean(to)), marks };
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
