// A drawing on another lattice. A line shows one row of a plane, and keeps the others for the way back.

import { cellOf, type Drawing, type Key, keyOf, type Shape } from "./drawing";

type Cells = Pick<Drawing, "holes" | "pegs" | "rings" | "marks">;

export function reshaped(drawing: Drawing, shape: Shape): Drawing {
  const base = { ...drawing, name: undefined, shape };
  if (shape === "line") {
    const row = fullestRow(drawing.pegs);
    const cells = moved(drawing, ([x, y]) => (y === row ? keyOf([x]) : undefined));
    return { ...base, ...cells, cutFrom: { plane: drawing, row } };
  }
  if (!drawing.cutFrom) return base;
  const { plane, row } = drawing.cutFrom;
  const own = moved(drawing, ([x]) => keyOf([x, row]));
  const others = moved(plane, ([x, y]) => (y === row ? undefined : keyOf([x, y])));
  const crossing = [...plane.marks].filter((ends) => ends.some((key) => cellOf(key)[1] !== row));
  const isFree = ([, to]: Key[]) => ![...own.marks.values()].includes(to);
  return {
    ...base,
    holes: own.holes && new Set([...own.holes, ...(others.holes ?? [...others.pegs, ...others.rings])]),
    pegs: new Set([...own.pegs, ...others.pegs]),
    rings: new Set([...own.rings, ...others.rings]),
    marks: new Map([...crossing.filter(isFree), ...own.marks]),
    cutFrom: undefined,
  };
}

function fullestRow(pegs: ReadonlySet<Key>): number {
  const counts = new Map<number, number>();
  for (const [, y] of [...pegs].map(cellOf)) counts.set(y, (counts.get(y) ?? 0) + 1);
  return [...counts].toSorted((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

/** Leaves out each cell to which `place` gives none. */
function moved({ holes, pegs, rings, marks }: Cells, place: (cell: number[]) => Key | undefined): Cells {
  const all = (keys: Iterable<Key>) => [...keys].flatMap((key) => place(cellOf(key)) ?? []);
  const pairs = [...marks].map(all).filter((ends): ends is [Key, Key] => ends.length === 2);
  return {
    holes: holes && new Set(all(holes)),
    pegs: new Set(all(pegs)),
    rings: new Set(all(rings)),
    marks: new Map(pairs),
  };
}
