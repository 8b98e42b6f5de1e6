// Judges a game: its moves against par, which is the proved fewest, and its jumps when a hint is asked for.

import type { Board } from "./board";
import { button, byId, element } from "./dom";
import { keyOf } from "./drawing";
import { Progress } from "./progress";
import type { Jump, Par, Problem, Review } from "./protocol";
import { Prover } from "./prover";
import { words } from "./words";

const SECONDS_TO_JUDGE = 30;

/** The places of the jumps that begin a move. */
function moveStarts({ moving }: Problem, jumps: Jump[]): number[] {
  const movers = [moving, ...jumps.map(({ to }) => to)].map((cell) => cell && keyOf(cell));
  return [...jumps.keys()].filter((place) => keyOf(jumps[place].from) !== movers[place]);
}

export class Coach {
  readonly #board: Board;
  readonly #goTo: (shown: number) => void;
  readonly #judge = new Prover();
  readonly #measurer = new Prover();
  readonly #progress = new Progress(byId("game-progress"));
  readonly #keepsToPar = byId<HTMLInputElement>("keep-to-par");
  #problem: Problem | null = null;
  #question?: string;
  #jumps: Jump[] = [];
  #par?: Par;

  constructor(board: Board, goTo: (shown: number) => void) {
    this.#board = board;
    this.#goTo = goTo;
  }

  open(problem: Problem | null, question: string): void {
    if (question === this.#question) return;
    [this.#problem, this.#question, this.#par] = [problem, question, undefined];
    this.#measurer.stop();
    const measure = async (measured: Problem) => {
      this.#par = await this.#measurer.ask("par", { problem: measured });
      this.#showScore();
    };
    // Par is an extra, so a game goes on without it where it cannot be had.
    if (problem) measure(problem).catch(() => undefined);
  }

  leave(): void {
    this.#judge.stop();
    this.#measurer.stop();
    if (!this.#par) this.#question = undefined;
  }

  /** Drops what it has said about other jumps. */
  follow(jumps: Jump[]): void {
    this.#jumps = jumps;
    this.#judge.stop();
    byId("advice").replaceChildren();
    this.#showScore();
  }

  async review(): Promise<void> {
    if (!this.#problem) return;
    const { advice } = words();
    const par = this.#keepsToPar.checked && this.#hasPar() ? this.#par : undefined;
    if (!par) return this.#advise(await this.#ask(this.#problem, this.#jumps), advice);
    this.#advise(await this.#reviewWithin(this.#problem, par), { ...advice, ...advice.toPar });
  }

  /** A par that the rules' own bound forbids is none to keep to. */
  #hasPar(): boolean {
    const moves = this.#par?.atMost ?? undefined;
    return moves !== undefined && moves <= (this.#problem?.max_moves ?? moves);
  }

  #showScore(): void {
    const { score } = words();
    const { atLeast = null, atMost = null } = this.#par ?? {};
    const moves = this.#problem && score.moves(moveStarts(this.#problem, this.#jumps).length);
    const par = atLeast === null ? "" : atLeast === atMost ? score.par(atMost) : score.bounds(atLeast, atMost);
    byId("score").textContent = [moves, par].filter(Boolean).join(" · ");
    byId("keep-to-par-row").hidden = !this.#hasPar();
  }

  async #reviewWithin(problem: Problem, { atMost, jumps: best }: Par): Promise<Review> {
    const [played, most] = [this.#jumps, atMost ?? 0];
    const isOnCourse = played.length < best.length && played.every(({ name }, place) => name === best[place].name);
    if (isOnCourse) return { status: "winnable", better: best[played.length] };
    // Under the bound, the first jump of a move too many is illegal, so the game is judged up to there.
    const sound = moveStarts(problem, played)[most] ?? played.length;
    const review = await this.#ask({ ...problem, max_moves: most }, played.slice(0, sound));
    return review.status === "winnable" && sound < played.length ? { ...review, status: "thrownAway", sound } : review;
  }

  #ask(problem: Problem, jumps: Jump[]): Promise<Review> {
    const ask = (onProgress: (report: string) => void) =>
      this.#judge.ask("review", { problem, jumps }, { seconds: SECONDS_TO_JUDGE, onProgress });
    return this.#progress.during(SECONDS_TO_JUDGE, () => this.#judge.stop(), ask);
  }

  #advise(review: Review, advice: ReturnType<typeof words>["advice"]): void {
    if (review.status === "winnable") {
      say(advice.winnable(review.better.name));
      this.#board.camera.reveal(review.better.to);
      this.#board.update({ arrows: [{ jump: review.better, isMistake: false }] });
    } else if (review.status === "thrownAway") {
      const { sound, better } = review;
      const mistake = this.#jumps[sound];
      const goBack = () => {
        this.#goTo(sound);
        say(advice.instead(mistake.name, better.name));
        this.#board.update({ arrows: [mistake, better].map((jump) => ({ jump, isMistake: jump === mistake })) });
      };
      byId("played").children[sound].className = "mistake";
      say(advice.thrownAway(sound + 1, mistake.name), button(advice.goBack, goBack, "primary"));
    } else {
      say(advice[review.status]);
    }
  }
}

function say(text: string, ...more: HTMLElement[]): void {
  byId("advice").replaceChildren(element("p", "", text), ...more);
  byId("advice").scrollIntoView({ block: "nearest" });
}
