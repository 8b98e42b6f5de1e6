// Names the rows on the left and the columns below: beside a finite board, or else in the margins.

import { bounds } from "./drawing";
import type { Pen } from "./pen";
import type { Cell } from "./protocol";
import type { Scene } from "./scene";

/** `cells` are those in view. */
export function paintLabels(pen: Pen, { drawing, hasLetters }: Scene, cells: Cell[]): void {
  if (cells.length === 0) return;
  const { camera } = pen;
  const { left, right, top, bottom } = bounds(cells);
  const size = Math.max(12, Math.min(18, camera.pitch / 4));
  const widthOf = (...values: number[]) => 0.6 * size * Math.max(...values.map((value) => `${value}`.length));
  const every = Math.ceil((widthOf(left, right) + 0.4 * size) / camera.pitch);
  const slant = drawing.shape === "triangular" ? 1 / Math.sqrt(3) : 0;
  const reach = 0.65 * camera.pitch + size;
  const hasRows = drawing.shape !== "line";
  const margin = { left: hasRows ? widthOf(top, bottom + 1) + 0.7 * size : 0, bottom: 1.6 * size };
  const floor = camera.height - margin.bottom;
  pen.clearMargins(margin.left, margin.bottom);

  for (let x = Math.ceil(left / every) * every; x <= right; x += every) {
    const end = drawing.holes && !slant ? bottom : bounds(cells.filter((cell) => cell[0] === x)).bottom;
    const [across, down] = camera.toScreen([x, end]);
    const y = Math.min(down + reach, floor + margin.bottom / 2);
    const [at, half] = [across - slant * (y - down), widthOf(x) / 2];
    // A slanted column may leave the view at its side, where the rows are named.
    if (at - half < margin.left || at + half > camera.width) continue;
    pen.write(hasLetters ? String.fromCharCode(97 + x) : `${x}`, [at, y], size, "faint");
  }
  if (!hasRows) return;
  for (let y = Math.ceil(top / every) * every; y <= bottom; y += every) {
    const end = drawing.holes && !slant ? left : bounds(cells.filter((cell) => cell[1] === y)).left;
    const [across, down] = camera.toScreen([end, y]);
    const at = Math.max(across - reach * Math.hypot(1, slant), margin.left / 2);
    if (down > size / 2 && down < floor) pen.write(`${hasLetters ? y + 1 : y}`, [at, down], size, "faint");
  }
}
