// The controls of a game: buttons, slider, move list and keys. A stage draws what they choose.
// The playground imports this file, and gives it a stage of its own.

/**
 * One press of "next", as `player.rs` writes it.
 * @typedef {object} Step
 * @property {number} played
 * @property {string} [name]
 * @property {[jumper: number, removed: number, x: number, y: number]} [jump]
 * @property {[tile: number, shade: number][]} [tiles]
 */

/**
 * Shows the position after `step` steps, in place of that after `previous`, within `milliseconds`.
 * @typedef {(steps: Step[], step: number, previous: number, milliseconds: number) => void} Stage
 */

export class Player {
  step = 0;
  /** @type {number | undefined} */
  #timer;

  /** @param {HTMLElement} section @param {Stage} stage */
  constructor(section, stage) {
    const find = (/** @type {string} */ selector) => section.querySelector(selector);
    this.section = section;
    this.stage = stage;
    /** @type {Step[]} */
    this.steps = JSON.parse(section.dataset.steps ?? "");
    /** @type {Record<"play" | "pause" | "start" | "jump" | "colon" | "peg" | "pegs", string>} */
    this.words = JSON.parse(section.dataset.words ?? "");
    this.moves = /** @type {HTMLElement[]} */ ([...section.querySelectorAll(".moves button")]);
    this.slider = /** @type {HTMLInputElement} */ (find("input"));
    this.speed = /** @type {HTMLSelectElement} */ (find("select"));
    this.playButton = /** @type {HTMLElement} */ (find(".play"));
    this.status = /** @type {HTMLElement} */ (find("output"));

    find(".controls")?.removeAttribute("hidden");
    find(".back")?.addEventListener("click", () => this.goTo(this.step - 1));
    find(".next")?.addEventListener("click", () => this.goTo(this.step + 1));
    this.playButton.onclick = () => this.toggle();
    this.slider.oninput = () => this.goTo(Number(this.slider.value));
    for (const move of this.moves) move.onclick = () => this.goTo(Number(move.dataset.step));
    // Space presses the button that has the focus. After a click with the mouse, it should play.
    section.addEventListener("click", ({ detail, target }) => {
      if (detail) /** @type {Element} */ (target).closest("button")?.blur();
    });
    this.goTo(0);
  }

  /** @param {number} step */
  goTo(step) {
    this.pause();
    this.#show(Math.max(0, Math.min(step, this.steps.length)));
  }

  toggle() {
    if (this.#timer !== undefined) return this.pause();
    const advance = () => {
      this.#timer = setTimeout(advance, this.#interval());
      this.#show(this.step === this.steps.length ? 0 : this.step + 1);
      if (this.step === this.steps.length) this.pause();
    };
    this.playButton.textContent = this.words.pause;
    advance();
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.playButton.textContent = this.words.play;
  }

  /** A long game is played faster, so that it takes about half a minute. */
  #interval() {
    return Math.max(30, Math.min(700, 30000 / this.steps.length)) / Number(this.speed.value);
  }

  /** @param {number} step */
  #show(step) {
    const pace = this.#timer === undefined ? 700 / Number(this.speed.value) : this.#interval();
    this.stage(this.steps, step, this.step, pace / 2);
    this.step = step;
    this.slider.value = String(step);
    this.status.textContent = this.#describe(this.steps[step - 1]);

    const current = step > 0 && this.moves.find((move) => Number(move.dataset.step) >= step);
    this.section.querySelector("[aria-current]")?.removeAttribute("aria-current");
    if (current) current.setAttribute("aria-current", "true");
    // Only the list scrolls, so that the board stays where it is.
    const [list, top] = [this.section.querySelector(".moves"), current ? current.offsetTop : 0];
    if (list && (top < list.scrollTop || top > list.scrollTop + 0.7 * list.clientHeight)) {
      list.scrollTop = top - 0.3 * list.clientHeight;
    }
  }

  /** @param {Step | undefined} last */
  #describe(last) {
    const { start, jump, colon, peg, pegs } = this.words;
    const language = this.section.closest("[lang]")?.getAttribute("lang") ?? "en";
    const count = Number(this.section.dataset.pegs) - (last?.played ?? 0);
    const left = `${count.toLocaleString(language)} ${count === 1 ? peg : pegs}`;
    const name = last?.name ? colon + last.name : "";
    return `${last ? `${jump} ${last.played.toLocaleString(language)}${name}` : start} · ${left}`;
  }
}

/**
 * Lets the keys drive the player that was touched last.
 * @param {Player[]} players @param {AbortSignal} [signal] ends that
 */
export function bindKeys(players, signal) {
  let active = players[0];
  for (const player of players) {
    const area = player.section.closest("details") ?? player.section;
    for (const type of ["click", "focusin"]) area.addEventListener(type, () => (active = player));
  }
  const handle = (/** @type {KeyboardEvent} */ event) => {
    const target = /** @type {Element} */ (event.target);
    if (!active || active.section.closest("details:not([open]), [hidden]")) return;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (target.closest("dialog") !== active.section.closest("dialog")) return;
    if (target.closest("select, textarea, input:not([type=range])")) return;
    const step = { ArrowLeft: active.step - 1, ArrowRight: active.step + 1, Home: 0, End: Infinity }[event.key];
    if (step === undefined && (event.key !== " " || target.closest("summary, button"))) return;
    event.preventDefault();
    if (step === undefined) active.toggle();
    else active.goTo(step);
  };
  document.addEventListener("keydown", handle, { signal });
}
