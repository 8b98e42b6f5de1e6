// A person's own game. The library lists the legal jumps, and the coach judges the game when asked.

import type { Board } from "./board";
import { Coach } from "./coach";
import { button, byId, element } from "./dom";
import { type Drawing, type Key, keyOf, problemOf, questionOf } from "./drawing";
import type { Stroke } from "./gestures";
import { attempt } from "./notice";
import type { Cell, Jump, Position, Problem } from "./protocol";
import { Prover } from "./prover";
import { goalInWords } from "./rules-form";
import { words } from "./words";

/** The board shows the first `shown` jumps. The others stay until a different jump is played. */
export interface Played {
  question: string;
  jumps: Jump[];
  shown: number;
}

const FLIGHT_MILLISECONDS = 260;

export class Game {
  played?: Played;
  readonly #board: Board;
  readonly #coach: Coach;
  readonly #referee = new Prover();
  readonly #onChange: () => void;
  #problem: Problem | null = null;
  #position?: Promise<Position>;
  #held?: Key;

  constructor(board: Board, onChange: () => void) {
    this.#board = board;
    this.#onChange = onChange;
    this.#coach = new Coach(board, (shown) => this.#goTo(shown));
    byId("take-back").onclick = () => this.undo();
    byId("play-again").onclick = () => this.redo();
    byId("restart").onclick = () => this.#goTo(0);
    byId("hint").onclick = () => attempt(this.#coach.review());
  }

  /** Goes on with the game, if it was played on this position. */
  open(drawing: Drawing): void {
    const question = questionOf(drawing);
    if (this.played?.question !== question) this.played = { question, jumps: [], shown: 0 };
    this.#problem = problemOf(drawing);
    byId("game-goal").textContent = goalInWords(drawing);
    this.#coach.open(this.#problem, question);
    this.#goTo(this.played.shown);
  }

  leave(): void {
    this.#referee.stop();
    this.#coach.leave();
  }

  undo(): void {
    this.#step(-1);
  }

  redo(): void {
    this.#step(1);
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
    const before = this.played;
    const fits = (jump: Jump) => keyOf(jump.to) === to && (from === undefined || keyOf(jump.from) === from);
    const choices = (await this.#legalJumps()).filter(fits);
    if (!before || before !== this.played) return;
    if (choices.length !== 1) {
      this.#held = undefined;
      return this.#board.update({ marked: undefined, landings: undefined });
    }
    const { jumps, shown } = before;
    if (jumps[shown]?.name !== choices[0].name)
      this.played = { ...before, jumps: [...jumps.slice(0, shown), ...choices] };
    this.redo();
  }

  #step(by: 1 | -1): void {
    const shown = this.played?.shown ?? 0;
    const jump = this.played?.jumps[Math.min(shown, shown + by)];
    if (!jump) return;
    this.#goTo(shown + by);
    this.#board.fly(jump, by < 0, FLIGHT_MILLISECONDS);
  }

  #goTo(shown: number): void {
    if (!this.played) return;
    [this.played, this.#held, this.#position] = [{ ...this.played, shown }, undefined, undefined];
    const jumps = this.played.jumps.slice(0, shown);
    this.#referee.stop();
    this.#board.showAfter(jumps);
    this.#coach.follow(jumps);
    this.#showList(this.played);
    this.#showState(this.#problem ? "playing" : "empty");
    this.#onChange();
    if (!this.#problem) return;
    this.#position = this.#referee.ask("play", { problem: this.#problem, jumps });
    attempt(this.#position.then((position) => this.#showEnding(position)));
  }

  #showList({ jumps, shown }: Played): void {
    const list = byId("played");
    const hadFocus = list.contains(document.activeElement);
    const choices = jumps.map(({ name }, index) => {
      const choice = button(name, () => this.#goTo(index + 1), index < shown ? "" : "ahead");
      choice.prepend(element("span", "number", `${index + 1}`), " ");
      choice.ariaCurrent = `${index + 1 === shown}`;
      return choice;
    });
    list.replaceChildren(...choices.map((choice) => element("li", "", choice)));
    list.scrollTop = (choices[shown - 1]?.offsetTop ?? 0) - list.clientHeight / 2;
    if (hadFocus) choices[shown - 1]?.focus();
    for (const id of ["take-back", "restart"]) byId<HTMLButtonElement>(id).disabled = shown === 0;
    byId<HTMLButtonElement>("play-again").disabled = shown === jumps.length;
  }

  async #showEnding({ isWon, legal }: Position): Promise<void> {
    if (!isWon && legal.length > 0) return;
    this.#showState(isWon ? "won" : "stuck");
    if (!isWon) await this.#coach.review();
  }

  #showState(state: "empty" | "playing" | "won" | "stuck"): void {
    const { game, verdict } = words();
    byId("game").dataset.state = state;
    byId<HTMLButtonElement>("hint").disabled = state !== "playing";
    byId("game-state").textContent =
      state === "empty" ? verdict.empty : state === "playing" ? game.left(this.#board.scene.pegs.size) : game[state];
  }
}
