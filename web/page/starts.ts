// The dialog of starting points: the article's positions, the classic boards, a block, or some text.

import { button, byId, element } from "./dom";
import type { Intake } from "./intake";
import { attempt } from "./notice";
import type { Start } from "./protocol";
import { type Words, words } from "./words";

type Gallery = Partial<Record<keyof Words["starts"], [sketch: string, start: Start]>>;

/** The library would lay a diagram of one row in the plane. */
export function onALine(row: string): Start {
  const pegs = [...row].flatMap((symbol, x) => (symbol === "X" ? [[x]] : []));
  return { source: { text: JSON.stringify({ pegs }) } };
}

const line = (row: string): [string, Start] => [row, onALine(row)];
const diagram = (rows: string): [string, Start] => [rows, { source: { text: rows } }];
const square = (side: number): [string, Start] => [
  Array(side).fill("X".repeat(side)).join("/"),
  { source: { block: `${side}x${side}` } },
];
const board = (sketch: string, text: string, vacate: string, ...finish: string[]): [string, Start] => [
  sketch,
  { source: { text }, vacate: [vacate], finish },
];

const LINES: Gallery = {
  threeGaps: line("XXOOOXX"),
  loneEnd: line("XOOXXOX"),
  solidRow: line("XXXX"),
  chainEnd: line("XXOXOXOX"),
  doubleGap: line("XXOXOOXX"),
  twoDoubleGaps: line("XXOOXXOOXXX"),
  firstKernel: line("XOXXXXXX"),
  secondKernel: line("XXXXOXXX"),
};
const PURGE = {
  pegs: [
    [0, 1],
    [1, 1],
    [2, 1],
    [0, 2],
  ],
  goal: { exactly: [[0, 2]] },
};
const PLANE: Gallery = {
  purge: ["XXX/XOO", { source: { text: JSON.stringify(PURGE) } }],
  square2: square(2),
  square3: square(3),
  square4: square(4),
  square5: square(5),
  square6: square(6),
  rectangle: diagram("XXXXX/XXXXX"),
};
const BOARDS: Gallery = {
  english: board("XXX/XXX/XXXXXXX/XXXOXXX/XXXXXXX/XXX/XXX", "english", "d4", "d4"),
  french: board("XXX/XXXXX/XXXXXXX/XXXOXXX/XXXXXXX/XXXXX/XXX", "french", "d4"),
  triangle: board("O/XX/XXX/XXXX/XXXXX", "triangle:5", "a1"),
  diamond: board("X/XXX/XXXXX/XXXXXXX/XXXXOXXXX/XXXXXXX/XXXXX/XXX/X", "diamond41", "e5"),
  wiegleb: board("XXX/XXX/XXX/XXXXXXXXX/XXXXOXXXX/XXXXXXXXX/XXX/XXX/XXX", "wiegleb", "e5"),
};

export const FIRST_START = square(4)[1];

export function bindStarts(intake: Intake): void {
  const card = ([key, [sketch, start]]: [string, [string, Start]]) => {
    const name = words().starts[key as keyof Gallery];
    const choice = button(name, () => attempt(intake.take(start, { name })), "card");
    choice.prepend(thumbnail(sketch));
    return Object.assign(choice, { value: key });
  };
  byId("open-starts").onclick = () => {
    for (const [id, gallery] of Object.entries({ lines: LINES, plane: PLANE, boards: BOARDS })) {
      byId(`starts-${id}`).replaceChildren(...Object.entries(gallery).map(card));
    }
    byId<HTMLDialogElement>("starts").showModal();
  };
  const onSubmit = (id: string, take: () => Promise<void>) =>
    byId(id).addEventListener("submit", (event) => {
      event.preventDefault();
      attempt(take());
    });
  const valueOf = (id: string) => byId<HTMLInputElement>(id).value;
  const side = (id: string) => Number(valueOf(id));
  onSubmit("block-form", () => intake.take({ source: { block: `${side("block-width")}x${side("block-height")}` } }));
  onSubmit("text-form", () => intake.takeText(valueOf("text")));
}

function thumbnail(sketch: string): HTMLElement {
  const rows = sketch.split("/").map((row) => [...row].map((symbol) => element("i", symbol === "X" ? "full" : "")));
  const picture = element("span", "thumbnail", ...rows.map((cells) => element("span", "", ...cells)));
  picture.style.setProperty("--rows", `${rows.length}`);
  return picture;
}
