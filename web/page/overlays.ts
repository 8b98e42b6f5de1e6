// What can be laid over the pegs that are shown: a colouring, and the cells where a last peg can stand.

import type { Board } from "./board";
import { button, byId, element } from "./dom";
import { problemOf } from "./drawing";
import { attempt } from "./notice";
import { COLOUR_LETTERS } from "./paint";
import { Progress } from "./progress";
import type { Colouring, Jump, Problem } from "./protocol";
import { Prover, QUICK_SECONDS } from "./prover";
import { words } from "./words";

const MILLISECONDS_OF_QUIET = 40;

export class Overlays {
  readonly #board: Board;
  readonly #describer = new Prover();
  readonly #surveyor = new Prover();
  readonly #progress = new Progress(byId("finishes-progress"));
  #colourings: Colouring[] = [];
  #chosen?: number;
  #showsFinishes = false;
  #timer?: number;

  constructor(board: Board) {
    this.#board = board;
    board.addEventListener("pegs", () => this.refresh());
    byId("finishes").onclick = () => {
      this.#showsFinishes = !this.#showsFinishes;
      this.refresh();
    };
  }

  refresh(): void {
    const { drawing, pegs, jumps } = this.#board.scene;
    clearTimeout(this.#timer);
    this.#describer.stop();
    this.#surveyor.stop();
    this.#board.update({ finishes: undefined });
    byId("finishes").setAttribute("aria-pressed", `${this.#showsFinishes}`);
    byId("finishes-legend").textContent = this.#showsFinishes && pegs.size ? words().finishes.looking : "";
    this.#timer = setTimeout(() => {
      const problem = problemOf(drawing);
      attempt(this.#describe(problem, jumps));
      if (problem && this.#showsFinishes) attempt(this.#survey(problem, jumps));
    }, MILLISECONDS_OF_QUIET);
  }

  async #describe(problem: Problem | null, jumps: Jump[]): Promise<void> {
    const description = problem && (await this.#describer.ask("describe", { problem, jumps }));
    this.#colourings = description?.colourings ?? [];
    this.#board.update({ hasLetters: description?.hasLetters ?? false });
    this.#showColourings();
  }

  #showColourings(): void {
    const [group, count] = [byId("colourings"), this.#colourings.length];
    const choose = (index: number) => {
      this.#chosen = this.#chosen === index ? undefined : index;
      this.#showColourings();
    };
    // The buttons are kept where possible, and with them the focus.
    if (group.children.length !== count)
      group.replaceChildren(...this.#colourings.map((_, index) => button("", () => choose(index))));
    [...group.children].forEach((choice, index) => {
      choice.textContent = count > 1 ? `${words().colouring} ${index + 1}` : words().colouring;
      choice.setAttribute("aria-pressed", `${index === this.#chosen}`);
    });
    const colouring = this.#chosen === undefined ? undefined : this.#colourings[this.#chosen];
    const tally = (pegs: number, colour: number) =>
      element("span", "tally", element("b", `colour${colour}`, COLOUR_LETTERS[colour]), ` ${words().tally(pegs)}`);
    byId("colouring-legend").replaceChildren(...(colouring?.counts.map(tally) ?? []));
    this.#board.update({ colouring });
  }

  async #survey(problem: Problem, jumps: Jump[]): Promise<void> {
    const turnOff = () => {
      this.#showsFinishes = false;
      this.refresh();
    };
    const { cells, isComplete } = await this.#progress.during(QUICK_SECONDS, turnOff, (onProgress) =>
      this.#surveyor.ask("finishes", { problem, jumps }, { onProgress }),
    );
    byId("finishes-legend").textContent = words().finishes[isComplete ? "all" : "some"](cells.length);
    this.#board.update({ finishes: cells });
  }
}
