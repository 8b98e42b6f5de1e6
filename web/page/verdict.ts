// Asks the prover about the drawing, and shows its verdict with the win or the argument.

import { bindKeys, Player, type Stage } from "../../src/render/page/player.js";
import type { Board } from "./board";
import { button, byId, element } from "./dom";
import { type Drawing, problemOf } from "./drawing";
import { Progress } from "./progress";
import type { Decided, Method, Problem } from "./protocol";
import { PATIENT_SECONDS, Prover, QUICK_SECONDS, Stopped } from "./prover";
import { download } from "./share";
import { parsePage } from "./viewer";
import { words } from "./words";

/** A stroke changes the drawing many times, and only its pauses are worth a question. */
const MILLISECONDS_OF_QUIET = 80;
const HARD_TO_READ = new Set<Method>(["search", "sat", "trees"]);

export class Verdict {
  /** The checked answer for the present drawing, if there is one yet. */
  answer?: Decided;
  readonly #board: Board;
  readonly #prover = new Prover();
  readonly #progress = new Progress(byId("verdict-progress"));
  #player?: Player;
  #keys?: AbortController;
  #timer?: number;

  constructor(board: Board) {
    this.#board = board;
  }

  askAbout(drawing: Drawing): void {
    this.stop();
    const problem = problemOf(drawing);
    if (!problem) return this.#show("empty", words().emptyHelp);
    this.#show("thinking", "");
    this.#timer = setTimeout(() => this.#ask(problem, QUICK_SECONDS, false), MILLISECONDS_OF_QUIET);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#prover.stop();
    this.#progress.end();
    this.#player?.pause();
    this.#keys?.abort();
    this.answer = this.#player = undefined;
  }

  /** Goes back to the drawing itself. False if the board showed it already. */
  rewind(): boolean {
    const wasUnderWay = Boolean(this.#player?.step);
    if (wasUnderWay) this.#player?.goTo(0);
    return wasUnderWay;
  }

  async #ask(problem: Problem, seconds: number, simplest: boolean): Promise<void> {
    const earlier = this.answer;
    const again = () => button(words().tryLonger, () => this.#ask(problem, PATIENT_SECONDS, false), "primary");
    const giveUp = (why: string) => {
      // A search for a simpler proof that fails takes nothing from the proof in hand.
      if (earlier) return this.#showAnswer(problem, earlier, false);
      const save = () => download("problem.json", JSON.stringify(problem), "application/json");
      this.#show("unknown", why, again(), button(words().saveProblem, save));
    };
    this.#show("thinking", "");
    const onProgress = this.#progress.begin(seconds, () => {
      this.#prover.stop();
      giveUp(words().stopped);
    });
    try {
      const answer = await this.#prover.ask("solve", { problem, simplest }, { seconds, onProgress });
      this.#progress.end();
      if (answer.verdict === "unknown") giveUp(`${words().limit[answer.limit]} ${words().whatToTry}`);
      else this.#showAnswer(problem, answer, !simplest);
    } catch (cause) {
      if (cause instanceof Stopped) return;
      this.#progress.end();
      giveUp((cause as Error).message);
    }
  }

  #showAnswer(problem: Problem, answer: Decided, mayBeSimpler: boolean): void {
    const isWorthAnotherLook = mayBeSimpler && answer.verdict === "unwinnable" && HARD_TO_READ.has(answer.method);
    const simpler = button(words().simpler, () => this.#ask(problem, 2 * QUICK_SECONDS, true));
    this.#show(answer.verdict, words().checked, ...(isWorthAnotherLook ? [simpler] : []));
    this.answer = answer;
    const { main } = parsePage(answer.page);
    byId("proof").replaceChildren(main);
    if (answer.verdict === "unwinnable") return;
    // The win is played on the board itself, and not on the picture that came with it.
    main.querySelector("figure")?.remove();
    const section = main.querySelector<HTMLElement>(".player");
    if (!section) return;
    this.#player = new Player(section, this.#stage(answer));
    // Here "Play" is the name of a mode.
    this.#player.words.play = words().watch;
    this.#player.pause();
    this.#keys = new AbortController();
    bindKeys([this.#player], this.#keys.signal);
  }

  #stage({ jumps }: Decided): Stage {
    const board = this.#board;
    return (steps, step, previous, milliseconds) => {
      if (step === previous) return;
      const [played, before] = [step, previous].map((count) => steps[count - 1]?.played ?? 0);
      board.showAfter(jumps.slice(0, played));
      if (Math.abs(played - before) === 1) board.fly(jumps[Math.min(played, before)], played < before, milliseconds);
    };
  }

  #show(state: "empty" | "thinking" | "unknown" | Decided["verdict"], note: string, ...actions: HTMLElement[]): void {
    byId("answer").dataset.state = state;
    byId("verdict").textContent = words().verdict[state];
    byId("verdict-note").replaceChildren(element("p", "", note), element("div", "row", ...actions));
    byId("proof").replaceChildren();
  }
}
