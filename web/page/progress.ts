// A bar that fills as the time allowed runs out, what is being tried, and a button to stop it.

import { button, element } from "./dom";
import { words } from "./words";

/** Each Stop ends all the work that shows its progress. */
const running = new Set<Progress>();

export class Progress {
  readonly #place: HTMLElement;
  #timer?: number;
  #stop?: () => void;

  constructor(place: HTMLElement) {
    this.#place = place;
  }

  /** Returns the listener for the prover's reports. */
  begin(seconds: number, onStop: () => void): (report: string) => void {
    this.end();
    const bar = Object.assign(element("progress", ""), { max: seconds, value: 0 });
    const [label, start] = [element("span", "aside"), performance.now()];
    let activity = words().working;
    this.#stop = () => {
      this.end();
      onStop();
    };
    running.add(this);
    const stopAll = () => running.forEach((progress) => progress.#stop?.());
    const tick = () => {
      bar.value = (performance.now() - start) / 1000;
      const clock = `${Math.floor(bar.value)} s / ${seconds} s`;
      label.textContent = `${activity} · ${clock.replaceAll(" ", "\u00a0")}`;
    };
    this.#place.replaceChildren(element("div", "progress", label, bar, button(words().stop, stopAll, "stop")));
    this.#timer = setInterval(tick, 200);
    tick();
    return (report) => void (activity = report);
  }

  end(): void {
    running.delete(this);
    clearInterval(this.#timer);
    this.#place.replaceChildren();
  }

  /** Shows the progress of `work` until it ends, unless other work has taken its place by then. */
  async during<T>(
    seconds: number,
    onStop: () => void,
    work: (onProgress: (report: string) => void) => Promise<T>,
  ): Promise<T> {
    const onProgress = this.begin(seconds, onStop);
    const own = this.#timer;
    try {
      return await work(onProgress);
    } finally {
      if (this.#timer === own) this.end();
    }
  }
}
