// Draws a scene, from the ground up.

import { cellOf, type Key, keyOf, marksInForce } from "./drawing";
import { paintLabels } from "./labels";
import type { Pen } from "./pen";
import type { Cell, Colouring } from "./protocol";
import type { Flight, Scene } from "./scene";

const PEG = 0.37;
/** The least pixels between cells at which empty cells, and then letters, are worth drawing. */
const [PITCH_FOR_CELLS, PITCH_FOR_LETTERS] = [11, 22];
export const COLOUR_LETTERS = "ABC";

export function paint(pen: Pen, scene: Scene): void {
  const { drawing, flight, colouring } = scene;
  const { left, right, top, bottom } = pen.camera.visible();
  const inView = (keys: Iterable<Key>) =>
    [...keys].map(cellOf).filter(([x, y]) => x >= left && x <= right && y >= top && y <= bottom);
  const isClose = pen.camera.pitch >= PITCH_FOR_CELLS;
  const lattice: Cell[] = [];
  if (isClose) for (let y = top; y <= bottom; y++) for (let x = left; x <= right; x++) lattice.push([x, y]);
  const cells = drawing.holes ? inView(drawing.holes) : lattice;

  if (drawing.holes) paintPlate(pen, scene, cells);
  if (isClose) paintLinks(pen, scene, cells);
  if (isClose && !colouring) pen.discs(cells, drawing.holes ? 0.13 : 0.075, drawing.holes ? "hole" : "point");
  pen.discs(scene.finishes ?? [], 0.5, "finish", 0.45);
  pen.rings(scene.finishes ?? [], 0.5, "finish", 0.04);

  const moving = flight ? [flight.jump.from, flight.jump.over, flight.jump.to].map(keyOf) : [];
  const pegs = inView(scene.pegs).filter((cell) => !moving.includes(keyOf(cell)));
  if (colouring) paintColours(pen, colouring, isClose ? cells : [], pegs);
  else paintPegs(pen, pegs, "peg");
  const marked = inView(scene.marked && !flight ? [scene.marked] : []);
  if (colouring) pen.rings(marked, PEG, "mover", 0.1);
  else paintPegs(pen, marked, "mover");

  pen.rings(inView(drawing.rings), 0.46, "warm");
  paintMarks(pen, scene);
  pen.discs(scene.landings ?? [], PEG, "mover", 0.3);
  pen.rings(scene.landings ?? [], PEG, "mover", 0.04);
  if (flight) paintFlight(pen, flight);
  for (const { jump, isMistake } of scene.arrows ?? []) pen.arrow(jump.from, jump.to, isMistake ? "wrong" : "finish");
  if (scene.cursor) pen.rings([scene.cursor], 0.53, "ink", 0.045);
  if (isClose) paintLabels(pen, scene, cells);
}

/** A marked peg bears a ring and a number wherever it goes, and its end bears the same number. */
function paintMarks(pen: Pen, { drawing, jumps, flight }: Scene): void {
  const { camera } = pen;
  for (const [index, [start, end]] of marksInForce(drawing).entries()) {
    const now = jumps.reduce((key, { from, to }) => (keyOf(from) === key ? keyOf(to) : key), start);
    const [x, y] = camera.toScreen(cellOf(end));
    pen.rings([cellOf(end)], 0.46, "warm");
    const corner = 0.45 * camera.pitch;
    pen.write(`${index + 1}`, [x + corner, y - corner], 0.28 * camera.pitch, "warm", 700);
    if (flight && [flight.jump.from, flight.jump.to].map(keyOf).includes(now)) continue;
    pen.discs([cellOf(now)], 0.2, "mark");
    pen.rings([cellOf(now)], 0.3, "mark");
    pen.write(`${index + 1}`, camera.toScreen(cellOf(now)), 0.3 * camera.pitch, "on-colour", 700);
  }
}

/** Broad strokes between neighbouring holes run together into the board's outline. */
function paintPlate(pen: Pen, scene: Scene, holes: Cell[]): void {
  if (pen.camera.pitch < PITCH_FOR_CELLS) return pen.discs(holes, 0.62, "plate");
  const joins = links(
    scene,
    holes,
    scene.drawing.shape === "triangular"
      ? [
          [1, 0],
          [0, 1],
          [1, 1],
        ]
      : [
          [1, 0],
          [0, 1],
        ],
  );
  for (const [colour, width] of [
    ["rim", 1.3],
    ["plate", 1.22],
  ] as const) {
    pen.discs(holes, width / 2, colour);
    pen.lines(joins, width, colour);
  }
}

/** A square lattice and a diagonal one have the same cells, so lines must tell them apart. */
function paintLinks(pen: Pen, scene: Scene, cells: Cell[]): void {
  const steps = {
    line: [[1, 0]],
    square: [],
    triangular: [],
    diagonal: [
      [1, 1],
      [1, -1],
    ],
  }[scene.drawing.shape];
  pen.lines(links(scene, cells, steps), 0.02, scene.drawing.holes ? "hole" : "point", 0.5);
}

function links({ drawing }: Scene, cells: Cell[], steps: Cell[]): [Cell, Cell][] {
  const all = cells.flatMap(([x, y]) =>
    steps.map(([across, down]): [Cell, Cell] => [
      [x, y],
      [x + across, y + down],
    ]),
  );
  return all.filter(([, to]) => drawing.holes?.has(keyOf(to)) ?? true);
}

function paintPegs(pen: Pen, cells: Cell[], colour: string, radius = PEG, opacity = 1): void {
  pen.discs(cells, radius, colour, opacity);
  if (pen.camera.pitch < PITCH_FOR_LETTERS) return;
  const slant = pen.camera.shape === "triangular" ? 0.06 : 0;
  pen.discs(
    cells.map(([x, y = 0]) => [x - 0.12 - slant, y - 0.12]),
    0.1,
    "shine",
    0.35 * opacity,
  );
}

function paintColours(pen: Pen, { tile }: Colouring, cells: Cell[], pegs: Cell[]): void {
  const residue = (value: number) => ((value % 3) + 3) % 3;
  const { pitch } = pen.camera;
  for (const [colour, letter] of [...COLOUR_LETTERS].entries()) {
    const has = ([x, y]: Cell) => tile[3 * residue(y) + residue(x)] === colour;
    const own = pegs.filter(has);
    pen.discs(cells.filter(has), 0.17, `colour${colour}`, 0.55);
    pen.discs(own, PEG, `colour${colour}`);
    if (pitch < PITCH_FOR_LETTERS) continue;
    pen.rings(own, PEG, "ink", 0.04);
    for (const peg of own) pen.write(letter, pen.camera.toScreen(peg), 0.42 * pitch, "on-colour", 700);
  }
}

/** The peg that jumps is drawn last, and swells as if it rose. */
function paintFlight(pen: Pen, { jump, isBack, progress }: Flight): void {
  const eased = (1 - Math.cos(Math.PI * progress)) / 2;
  const along = isBack ? 1 - eased : eased;
  paintPegs(pen, [jump.over], "peg", PEG, Math.min(1, 2 - 2 * along));
  const at = jump.from.map((start, axis) => start + along * (jump.to[axis] - start));
  paintPegs(pen, [at], "mover", PEG * (1 + 0.3 * Math.sin(Math.PI * along)));
}
