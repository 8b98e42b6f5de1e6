// A sheet of puzzles to print, from easy to hard, with their solutions on a second page.

import { byId, element } from "./dom";
import { attempt } from "./notice";
import { Progress } from "./progress";
import type { Puzzle, Start } from "./protocol";
import { Prover } from "./prover";
import { onALine } from "./starts";
import { words } from "./words";

const SECONDS = 60;
const PUZZLES = 9;
const SHEETS = {
  plane: { region: { source: { block: "5x5" } }, fewestPegs: 4 },
  line: { region: onALine("X".repeat(14)), fewestPegs: 3 },
  english: { region: { source: { text: "english" } }, fewestPegs: 4 },
  triangle: { region: { source: { text: "triangle:5" } }, fewestPegs: 4 },
} satisfies Record<string, { region: Start; fewestPegs: number }>;

export class Sheet {
  readonly #prover = new Prover();
  readonly #progress = new Progress(byId("sheet-progress"));
  readonly #choice = byId<HTMLSelectElement>("sheet-board");
  #seed = 1;

  constructor() {
    byId("open-sheet").onclick = () => this.#setOpen(true);
    byId("close-sheet").onclick = () => this.#setOpen(false);
    byId("print").onclick = () => print();
    this.#choice.onchange = () => this.show();
    byId("other-puzzles").onclick = () => {
      this.#seed = Math.floor(Math.random() * 2 ** 32);
      this.show();
    };
  }

  /** Makes the sheet afresh if it is open. The same seed gives the same puzzles. */
  show(): void {
    if (!byId("sheet").hidden) attempt(this.#make());
  }

  close(): void {
    this.#setOpen(false);
  }

  #setOpen(isOpen: boolean): void {
    byId("sheet").hidden = !isOpen;
    byId("table").hidden = byId("modes").hidden = isOpen;
    this.#prover.stop();
    this.show();
  }

  async #make(): Promise<void> {
    const kind = this.#choice.value as keyof typeof SHEETS;
    const { region, fewestPegs } = SHEETS[kind];
    const order = {
      region,
      sizes: Array.from({ length: PUZZLES }, (_, index) => fewestPegs + index),
      seed: this.#seed,
    };
    byId("pages").replaceChildren();
    byId<HTMLButtonElement>("print").disabled = true;
    const ask = (onProgress: (report: string) => void) =>
      this.#prover.ask("sheet", order, { seconds: SECONDS, onProgress });
    const { puzzles } = await this.#progress.during(SECONDS, () => this.#prover.stop(), ask);

    const { sheet } = words();
    const page = (title: string, lead: string, entry: (puzzle: Puzzle) => HTMLElement[]) => {
      const entries = puzzles.map((puzzle, index) =>
        element("li", "", element("h3", "", `${index + 1}`), ...entry(puzzle)),
      );
      return element(
        "article",
        `paper ${kind}`,
        element("h2", "", title),
        element("p", "", lead),
        element("ol", "", ...entries),
      );
    };
    const posed = (puzzle: Puzzle) => [
      picture(puzzle),
      element(
        "p",
        "aside",
        element("b", "par", words().score.par(puzzle.par)),
        ". ",
        sheet.rating(puzzle.pegs, 1 / puzzle.chance),
      ),
    ];
    const solved = (puzzle: Puzzle) => [
      picture(puzzle),
      element(
        "p",
        "solution",
        ...puzzle.solution.flatMap((jump, index) => [
          element("span", "", element("b", "", `${index + 1}`), ` ${jump}`),
          " ",
        ]),
      ),
    ];
    byId("pages").replaceChildren(
      page(sheet.title, `${sheet.rules} ${sheet.board[kind]} ${words().page.parHelp}`, posed),
      page(sheet.solutions, sheet.notation[kind === "plane" || kind === "line" ? kind : "letters"], solved),
    );
    byId<HTMLButtonElement>("print").disabled = false;
  }
}

/** Without its own style and white ground, the library's picture follows the page's theme. */
function picture({ svg }: Puzzle): HTMLElement {
  const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  for (const part of root.querySelectorAll(":scope > :is(style, rect, title)")) part.remove();
  return element("div", "picture", root);
}
