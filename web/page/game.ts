// A person's own game. The library lists the legal jumps, and judges the game when asked.

import type { Board } from "./board";
import { button, byId, element } from "./dom";
import { type Drawing, type Key, keyOf, problemOf } from "./drawing";
import type { Stroke } from "./gestures";
import { attempt } from "./notice";
import { Progress } from "./progress";
import type { Cell, Jump, Position, Problem, Review } from "./protocol";
import { Prover } from "./prover";
import { goalInWords } from "./rules-form";
import { words } from "./words";

const FLIGHT_MILLISECONDS = 260;
const SECONDS_TO_JUDGE = 30;

export class Game {
  readonly #board: Board;
  readonly #referee = new Prover();
  readonly #judge = new Prover();
  readonly #progress = new Progress(byId("game-progress"));
  #problem: Problem | null = null;
  #jumps: Jump[] = [];
  #position?: Promise<Position>;
  #held?: Key;

  constructor(board: Board) {
    this.#board = board;
    byId("take-back").onclick = () => this.takeBack();
    byId("restart").onclick = () => this.#goTo([]);
    byId("hint").onclick = () => attempt(this.#review());
  }

  start(drawing: Drawing): void {
    this.#problem = problemOf(drawing);
    this.#jumps = [];
    this.show();
  }

  /** Writes the panel afresh, in the present language. */
  show(): void {
    byId("game-goal").textContent = goalInWords(this.#board.scene.drawing);
    this.#goTo(this.#jumps);
  }

  stop(): void {
    this.#referee.stop();
    this.#judge.stop();
  }

  takeBack(): void {
    const last = this.#jumps.at(-1);
    this.#goTo(this.#jumps.slice(0, -1));
    if (last) this.#board.fly(last, true, FLIGHT_MILLISECONDS);
  }

  /** A peg is picked up by a touch. It lands where the touch ends, or where the next one is. */
  beginStroke(cell: Cell): Stroke | undefined {
    const key = keyOf(cell);
    if (!this.#board.scene.pegs.has(key)) {
      attempt(this.#land(this.#held, key));
      return undefined;
    }
    attempt(this.#pickUp(key));
    return { end: (last) => keyOf(last) !== key && attempt(this.#land(key, keyOf(last))) };
  }

  async #legalJumps(): Promise<Jump[]> {
    const position = await this.#position;
    return position && !position.isWon ? position.legal : [];
  }

  async #pickUp(key: Key): Promise<void> {
    this.#held = key;
    const landings = (await this.#legalJumps()).filter(({ from }) => keyOf(from) === key).map(({ to }) => to);
    if (this.#held === key) this.#board.update({ marked: key, landings });
  }

  /** With no peg in hand, a cell that only one peg can reach is enough. */
  async #land(from: Key | undefined, to: Key): Promise<void> {
    const before = this.#jumps;
    const fits = (jump: Jump) => keyOf(jump.to) === to && (from === undefined || keyOf(jump.from) === from);
    const choices = (await this.#legalJumps()).filter(fits);
    if (before !== this.#jumps) return;
    if (choices.length !== 1) {
      this.#held = undefined;
      return this.#board.update({ marked: undefined, landings: undefined });
    }
    this.#goTo([...before, choices[0]]);
    this.#board.fly(choices[0], false, FLIGHT_MILLISECONDS);
  }

  #goTo(jumps: Jump[]): void {
    [this.#jumps, this.#held, this.#position] = [jumps, undefined, undefined];
    this.stop();
    this.#board.showAfter(jumps);
    byId("advice").replaceChildren();
    const entry = ({ name }: Jump, index: number) => {
      const move = button(name, () => this.#goTo(jumps.slice(0, index + 1)));
      move.prepend(element("span", "number", `${index + 1}`), " ");
      return element("li", "", move);
    };
    byId("played").replaceChildren(...jumps.map(entry));
    byId("played").scrollTop = byId("played").scrollHeight;
    for (const id of ["take-back", "restart"]) byId<HTMLButtonElement>(id).disabled = jumps.length === 0;
    this.#showState(this.#problem ? "playing" : "empty");
    if (!this.#problem) return;
    this.#position = this.#referee.ask("play", { problem: this.#problem, jumps: bare(jumps) });
    attempt(this.#position.then((position) => this.#showEnding(position)));
  }

  async #showEnding({ isWon, legal }: Position): Promise<void> {
    if (!isWon && legal.length > 0) return;
    this.#showState(isWon ? "won" : "stuck");
    if (!isWon) await this.#review();
  }

  #showState(state: "empty" | "playing" | "won" | "stuck"): void {
    const { game, verdict } = words();
    byId("game").dataset.state = state;
    byId<HTMLButtonElement>("hint").disabled = state !== "playing";
    byId("game-state").textContent =
      state === "empty" ? verdict.empty : state === "playing" ? game.left(this.#board.scene.pegs.size) : game[state];
  }

  async #review(): Promise<void> {
    if (!this.#problem) return;
    const game = { problem: this.#problem, jumps: bare(this.#jumps) };
    const ask = (onProgress: (report: string) => void) =>
      this.#judge.ask("review", game, { seconds: SECONDS_TO_JUDGE, onProgress });
    this.#advise(await this.#progress.during(SECONDS_TO_JUDGE, () => this.#judge.stop(), ask));
  }

  #advise(review: Review): void {
    const { advice } = words();
    const say = (text: string, ...more: HTMLElement[]) => {
      byId("advice").replaceChildren(element("p", "", text), ...more);
      byId("advice").scrollIntoView({ block: "nearest" });
    };
    if (review.status === "winnable") {
      say(advice.winnable(review.better.name));
      this.#board.camera.reveal(review.better.to);
      this.#board.update({ arrows: [{ jump: review.better, isMistake: false }] });
    } else if (review.status === "thrownAway") {
      const { sound, better } = review;
      const mistake = this.#jumps[sound];
      const goBack = () => {
        this.#goTo(this.#jumps.slice(0, sound));
        say(advice.instead(mistake.name, better.name));
        this.#board.update({
          arrows: [
            { jump: mistake, isMistake: true },
            { jump: better, isMistake: false },
          ],
        });
      };
      byId("played").children[sound].className = "mistake";
      say(advice.thrownAway(sound + 1, mistake.name), button(advice.goBack, goBack, "primary"));
    } else {
      say(advice[review.status]);
    }
  }
}

/** On a lattice, the library takes a jump by its two ends. */
const bare = (jumps: Jump[]) => jumps.map(({ from, to }) => ({ from, to }));
