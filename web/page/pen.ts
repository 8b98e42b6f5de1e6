// Strokes on the canvas, in cells, with colours that the style sheet chooses.

import type { Camera } from "./camera";
import type { Cell } from "./protocol";

export class Pen {
  readonly camera: Camera;
  readonly #context: CanvasRenderingContext2D;
  readonly #style: CSSStyleDeclaration;
  readonly #colours = new Map<string, string>();

  /** Clears the canvas, at the screen's own resolution. */
  constructor(canvas: HTMLCanvasElement, camera: Camera) {
    this.camera = camera;
    this.#style = getComputedStyle(canvas);
    canvas.width = camera.width * devicePixelRatio;
    canvas.height = camera.height * devicePixelRatio;
    this.#context = canvas.getContext("2d") as CanvasRenderingContext2D;
    this.#context.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(this.#context, { lineCap: "round", lineJoin: "round", textAlign: "center", textBaseline: "middle" });
  }

  discs(cells: Cell[], radius: number, colour: string, opacity = 1): void {
    const [context, size] = [this.#begin(colour, opacity), radius * this.camera.pitch];
    for (const [x, y] of cells.map((cell) => this.camera.toScreen(cell))) {
      // At this size a square looks the same, and many thousands of them are drawn far faster.
      if (size < 2.5) {
        context.fillRect(x - size, y - size, 2 * size, 2 * size);
      } else {
        context.beginPath();
        context.arc(x, y, size, 0, 2 * Math.PI);
        context.fill();
      }
    }
  }

  rings(cells: Cell[], radius: number, colour: string, width = 0.06): void {
    const context = this.#begin(colour, 1, width);
    for (const [x, y] of cells.map((cell) => this.camera.toScreen(cell))) {
      context.beginPath();
      context.arc(x, y, radius * this.camera.pitch, 0, 2 * Math.PI);
      context.stroke();
    }
  }

  lines(segments: [Cell, Cell][], width: number, colour: string, opacity = 1): void {
    const context = this.#begin(colour, opacity, width);
    for (const [from, to] of segments) {
      context.beginPath();
      context.moveTo(...this.camera.toScreen(from));
      context.lineTo(...this.camera.toScreen(to));
      context.stroke();
    }
  }

  arrow(from: Cell, to: Cell, colour: string): void {
    const [[x, y], [tipX, tipY]] = [this.camera.toScreen(from), this.camera.toScreen(to)];
    const [angle, barb] = [Math.atan2(tipY - y, tipX - x), 0.28 * this.camera.pitch];
    for (const [shade, width] of [
      ["card", 0.17],
      [colour, 0.1],
    ] as const) {
      const context = this.#begin(shade, 1, width);
      context.beginPath();
      context.moveTo(x, y);
      context.lineTo(tipX, tipY);
      for (const side of [angle - 0.6, angle + 0.6]) {
        context.moveTo(tipX, tipY);
        context.lineTo(tipX - barb * Math.cos(side), tipY - barb * Math.sin(side));
      }
      context.stroke();
    }
  }

  /** Paints the ground over strips at the left and at the bottom, which are measured in pixels. */
  clearMargins(left: number, bottom: number): void {
    const [context, { width, height }] = [this.#begin("card", 1), this.camera];
    context.fillRect(0, 0, left, height);
    context.fillRect(0, height - bottom, width, bottom);
  }

  /** The point and the size are in pixels. */
  write(text: string, [x, y]: number[], size: number, colour: string, weight = 400): void {
    const context = this.#begin(colour, 1);
    context.font = `${weight} ${size}px system-ui, sans-serif`;
    context.fillText(text, x, y + size / 16);
  }

  #begin(colour: string, opacity: number, width = 0): CanvasRenderingContext2D {
    const value = this.#colours.get(colour) ?? this.#style.getPropertyValue(`--${colour}`);
    this.#colours.set(colour, value);
    const lineWidth = Math.max(1, width * this.camera.pitch);
    return Object.assign(this.#context, { fillStyle: value, strokeStyle: value, globalAlpha: opacity, lineWidth });
  }
}
