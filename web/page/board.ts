// The one board: it holds the scene and the camera, and repaints when either changes.

import { Camera } from "./camera";
import { byId } from "./dom";
import { BLANK, cellOf, keyOf, replayed } from "./drawing";
import { paint } from "./paint";
import { Pen } from "./pen";
import type { Jump } from "./protocol";
import type { Scene } from "./scene";

/** It sends the event `pegs` whenever other pegs are shown. */
export class Board extends EventTarget {
  readonly canvas = byId<HTMLCanvasElement>("board");
  readonly camera = new Camera();
  scene: Scene = { drawing: BLANK, pegs: BLANK.pegs, jumps: [], hasLetters: false };
  #flightTimes = { start: 0, length: 0 };
  #isRepaintDue = false;

  constructor() {
    super();
    new ResizeObserver(() => this.#measure()).observe(this.canvas);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.update({}));
    this.#measure();
  }

  update(changes: Partial<Scene>): void {
    Object.assign(this.scene, changes);
    this.camera.shape = this.scene.drawing.shape;
    // The canvas has no elements, so this is how a script finds a cell on the screen.
    this.canvas.dataset.frame = JSON.stringify(
      [
        [0, 0],
        [1, 0],
        [0, 1],
      ].map((cell) => this.camera.toScreen(cell)),
    );
    if (changes.pegs) this.dispatchEvent(new Event("pegs"));
    if (!this.#isRepaintDue) requestAnimationFrame(() => this.#repaint());
    this.#isRepaintDue = true;
  }

  /** Shows the drawing after these jumps, and drops whatever was pointed out among the old pegs. */
  showAfter(jumps: Jump[]): void {
    const pegs = replayed(this.scene.drawing.pegs, jumps);
    const last = jumps.at(-1);
    this.update({
      pegs,
      jumps,
      marked: last && keyOf(last.to),
      landings: undefined,
      arrows: undefined,
      flight: undefined,
    });
  }

  /** Animates the jump that led to the present pegs, or that was just undone. */
  fly(jump: Jump, isBack: boolean, milliseconds: number): void {
    const end = isBack ? jump.from : jump.to;
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    this.#flightTimes = { start: performance.now(), length: milliseconds };
    this.camera.reveal(end);
    this.update({ flight: isCalm ? undefined : { jump, isBack, progress: 0 } });
  }

  fit(): void {
    // The page may have changed around the board since its size was last observed.
    if (this.canvas.clientWidth)
      Object.assign(this.camera, { width: this.canvas.clientWidth, height: this.canvas.clientHeight });
    const { holes, pegs, rings } = this.scene.drawing;
    const margin = holes ? 1 : this.camera.width < 600 ? 1.4 : 2.4;
    this.camera.fit([...(holes ?? pegs), ...rings].map(cellOf), margin);
    this.update({});
  }

  zoom(factor: number): void {
    this.camera.zoom(factor);
    this.update({});
  }

  #measure(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (width === 0 || (width === this.camera.width && height === this.camera.height)) return;
    // A line of help that comes or goes changes the height alone, and must not undo a zoom.
    const isNewWidth = width !== this.camera.width;
    Object.assign(this.camera, { width, height });
    if (isNewWidth) this.fit();
    else this.update({});
  }

  #repaint(): void {
    this.#isRepaintDue = false;
    if (this.scene.flight) {
      const progress = (performance.now() - this.#flightTimes.start) / this.#flightTimes.length;
      this.update({ flight: progress < 1 ? { ...this.scene.flight, progress } : undefined });
    }
    paint(new Pen(this.canvas, this.camera), this.scene);
  }
}
