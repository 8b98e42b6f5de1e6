// Asks the prover about the drawing, and shows its verdict with the win or the argument.

import { bindKeys, Player, type Stage } from "../../src/render/page/player.js";
import type { Board } from "./board";
import { button, byId, element } from "./dom";
import { type Drawing, questionOf } from "./drawing";
import { attempt } from "./notice";
import { Progress } from "./progress";
import type { Decided, Language, Method, Problem } from "./protocol";
import { PATIENT_SECONDS, Prover, QUICK_SECONDS, Stopped } from "./prover";
import { download } from "./share";
import { parsePage } from "./viewer";
import { language, words } from "./words";

/** A stroke changes the drawing many times, and only its pauses are worth a question. */
const MILLISECONDS_OF_QUIET = 80;
const HARD_TO_READ = new Set<Method>(["search", "sat", "trees"]);

/** With its page in each language that has been asked for. */
type Answer = Decided & { pages: Partial<Record<Language, string>> };

export class Verdict {
  /** The checked answer for the present drawing, if there is one yet. */
  answer?: Answer;
  readonly #board: Board;
  readonly #prover = new Prover();
  readonly #progress = new Progress(byId("verdict-progress"));
  readonly #translator = new Prover();
  #question?: string;
  /** Writes what the panel holds. */
  #telling?: () => void;
  #player?: Player;
  #keys?: AbortController;
  #timer?: number;

  constructor(board: Board) {
    this.#board = board;
  }

  /** The work on a position, and its answer, last until the position changes. Its name does not count. */
  follow(drawing: Drawing, isWanted: boolean): void {
    const question = questionOf(drawing);
    this.#player?.goTo(0);
    if (question === this.#question) return;
    clearTimeout(this.#timer);
    this.#prover.stop();
    this.#progress.end();
    [this.answer, this.#question] = [undefined, isWanted ? question : undefined];
    const hasPegs = drawing.pegs.size > 0;
    this.#tell(() => (hasPegs ? this.#show("thinking", "") : this.#show("empty", words().emptyHelp)));
    if (hasPegs && isWanted)
      this.#timer = setTimeout(() => this.#ask(JSON.parse(question), QUICK_SECONDS, false), MILLISECONDS_OF_QUIET);
  }

  /** Says the same in the present language. */
  translate(): void {
    this.#telling?.();
  }

  /** Goes back to the drawing itself. False if the board showed it already. */
  rewind(): boolean {
    const wasUnderWay = Boolean(this.#player?.step);
    if (wasUnderWay) this.#player?.goTo(0);
    return wasUnderWay;
  }

  #tell(telling: () => void): void {
    this.#telling = telling;
    telling();
  }

  async #ask(problem: Problem, seconds: number, simplest: boolean): Promise<void> {
    const [earlier, asked] = [this.answer, language()];
    const again = () => button(words().tryLonger, () => this.#ask(problem, PATIENT_SECONDS, false), "primary");
    const save = () => download("problem.json", JSON.stringify(problem), "application/json");
    const giveUp = (why: () => string) =>
      // A search for a simpler proof that fails takes nothing from the proof in hand.
      this.#tell(() =>
        earlier
          ? attempt(this.#showAnswer(problem, earlier, false))
          : this.#show("unknown", why(), again(), button(words().saveProblem, save)),
      );
    this.#tell(() => this.#show("thinking", ""));
    const onProgress = this.#progress.begin(seconds, () => {
      this.#prover.stop();
      giveUp(() => words().stopped);
    });
    try {
      const answer = await this.#prover.ask("solve", { problem, simplest }, { seconds, onProgress });
      this.#progress.end();
      if (answer.verdict === "unknown") return giveUp(() => `${words().limit[answer.limit]} ${words().whatToTry}`);
      const decided = (this.answer = { ...answer, pages: { [asked]: answer.page } });
      this.#tell(() => attempt(this.#showAnswer(problem, decided, !simplest)));
    } catch (cause) {
      if (cause instanceof Stopped) return;
      this.#progress.end();
      giveUp(() => (cause as Error).message);
    }
  }

  async #showAnswer(problem: Problem, answer: Answer, mayBeSimpler: boolean): Promise<void> {
    const isWorthAnotherLook = mayBeSimpler && answer.verdict === "unwinnable" && HARD_TO_READ.has(answer.method);
    const simpler = button(words().simpler, () => this.#ask(problem, 2 * QUICK_SECONDS, true));
    this.#show(answer.verdict, words().checked, ...(isWorthAnotherLook ? [simpler] : []));
    const retold = () => this.#translator.ask("check", {}, { seconds: PATIENT_SECONDS, file: answer.certificate });
    const page = (answer.pages[language()] ??= (await retold()).page);
    const { main } = parsePage(page);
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
    this.#translator.stop();
    this.#player?.pause();
    this.#keys?.abort();
    this.#player = undefined;
    byId("answer").dataset.state = state;
    byId("verdict").textContent = words().verdict[state];
    byId("verdict-note").replaceChildren(element("p", "", note), element("div", "row", ...actions));
    byId("proof").replaceChildren();
  }
}
