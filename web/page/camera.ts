// Which part of the plane is on the screen, and how large.

import { bounds, type Shape } from "./drawing";
import type { Cell } from "./protocol";

export type Point = [x: number, y: number];

/** In pixels between neighbouring cells. */
const [SMALLEST, LARGEST_FITTED, LARGEST] = [1, 84, 160];
const ROW_OF_TRIANGLES = Math.sqrt(3) / 2;

export class Camera {
  shape: Shape = "square";
  width = 0;
  height = 0;
  pitch = 48;
  /** The point of the plane that is in the middle of the screen. */
  #centre: Point = [0, 0];

  toScreen(cell: Cell): Point {
    const [x, y] = this.#inPlane(cell);
    return [(x - this.#centre[0]) * this.pitch + this.width / 2, (y - this.#centre[1]) * this.pitch + this.height / 2];
  }

  /** The nearest cell. */
  toCell([left, top]: Point): Cell {
    const x = (left - this.width / 2) / this.pitch + this.#centre[0];
    const y = (top - this.height / 2) / this.pitch + this.#centre[1];
    if (this.shape !== "triangular") return [Math.round(x), this.shape === "line" ? 0 : Math.round(y)];
    const row = Math.round(y / ROW_OF_TRIANGLES);
    return [Math.round(x + row / 2), row];
  }

  /** The range of the cells that may be on the screen. */
  visible(): ReturnType<typeof bounds> {
    const [right, bottom] = [this.width + this.pitch, this.height + this.pitch];
    return bounds([-this.pitch, right].flatMap((x) => [-this.pitch, bottom].map((y) => this.toCell([x, y]))));
  }

  pan(across: number, down: number): void {
    this.#centre[0] -= across / this.pitch;
    if (this.shape !== "line") this.#centre[1] -= down / this.pitch;
  }

  /** What is at `fixed` stays there. */
  zoom(factor: number, fixed: Point = [this.width / 2, this.height / 2]): void {
    const [across, down] = [fixed[0] - this.width / 2, fixed[1] - this.height / 2];
    this.pan(-across, -down);
    this.pitch = Math.max(SMALLEST, Math.min(LARGEST, this.pitch * factor));
    this.pan(across, down);
  }

  /** Shows the cells, with `margin` more on each side. If they are too far apart, it shows the first. */
  fit(cells: Cell[], margin: number): void {
    const points = (cells.length ? cells : [[0, 0]]).map((cell) => this.#inPlane(cell));
    const { left, right, top, bottom } = bounds(points);
    const room = (span: number) => Math.max(span + 2 * margin + 1, 7);
    const pitch = Math.min(
      this.width / room(right - left),
      this.shape === "line" ? Infinity : this.height / room(bottom - top),
      LARGEST_FITTED,
    );
    this.pitch = pitch < SMALLEST ? 24 : pitch;
    this.#centre = pitch < SMALLEST ? points[0] : [(left + right) / 2, (top + bottom) / 2];
  }

  /** Pans just enough to keep the cell away from the edges. */
  reveal(cell: Cell): void {
    const [x, y] = this.toScreen(cell);
    const shortfall = (at: number, size: number) =>
      Math.max(this.pitch / 2 - at, 0) - Math.max(at - size + this.pitch / 2, 0);
    this.pan(shortfall(x, this.width), shortfall(y, this.height));
  }

  #inPlane([x, y = 0]: Cell): Point {
    return this.shape === "triangular" ? [x - y / 2, y * ROW_OF_TRIANGLES] : [x, y];
  }
}
