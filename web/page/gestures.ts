// Turns the mouse, fingers and keys on the board into strokes over cells, and into pans and zooms.

import type { Board } from "./board";
import type { Point } from "./camera";
import { byId } from "./dom";
import { isOnBoard, keyOf } from "./drawing";
import type { Cell } from "./protocol";
import type { Scene } from "./scene";
import { words } from "./words";

/** What a mode does with one touch, from where it begins until it ends. */
export interface Stroke {
  extend?(cells: Cell[]): void;
  end(cell: Cell): void;
  cancel?(): void;
}

/** Without a stroke, the touch pans. */
export type BeginStroke = (cell: Cell) => Stroke | undefined;

const ARROWS: Record<string, Cell> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
export const ZOOM_STEP = 1.3;

export function bindPointer(board: Board, begin: BeginStroke): void {
  const { canvas, camera } = board;
  const touches = new Map<number, Point>();
  const pointOf = (event: MouseEvent): Point => [event.offsetX, event.offsetY];
  let stroke: Stroke | undefined;
  const cancel = () => {
    stroke?.cancel?.();
    stroke = undefined;
  };

  canvas.onpointerdown = (event) => {
    const point = pointOf(event);
    canvas.setPointerCapture(event.pointerId);
    touches.set(event.pointerId, point);
    board.update({ cursor: undefined });
    // A second finger shows that the first was the start of a pinch.
    cancel();
    const isOffTheLine = camera.shape === "line" && Math.abs(point[1] - camera.height / 2) > Math.max(camera.pitch, 30);
    if (touches.size === 1 && event.button === 0 && !event.shiftKey && !isOffTheLine)
      stroke = begin(camera.toCell(point));
  };
  canvas.onpointermove = (event) => {
    const [before, now] = [touches.get(event.pointerId), pointOf(event)];
    if (!before) return;
    touches.set(event.pointerId, now);
    if (stroke) return stroke.extend?.(between(before, now, camera.pitch / 2).map((point) => camera.toCell(point)));
    const other = [...touches.values()].find((point) => point !== now);
    if (other) camera.zoom(distance(now, other) / Math.max(1, distance(before, other)), other);
    const share = other ? 0.5 : 1;
    camera.pan(share * (now[0] - before[0]), share * (now[1] - before[1]));
    board.update({});
  };
  canvas.onpointerup = (event) => {
    touches.delete(event.pointerId);
    stroke?.end(camera.toCell(pointOf(event)));
    stroke = undefined;
  };
  canvas.onpointercancel = (event) => {
    touches.delete(event.pointerId);
    cancel();
  };
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onwheel = (event) => {
    event.preventDefault();
    camera.zoom(ZOOM_STEP ** -Math.max(-1, Math.min(1, event.deltaY / (event.ctrlKey ? 30 : 150))), pointOf(event));
    board.update({});
  };
}

/** The arrows move a cursor, and Enter or Space is a click on it. */
export function bindCursor(board: Board, begin: BeginStroke): void {
  const { canvas, camera } = board;
  let last: Cell | undefined;
  const moveTo = (cursor: Cell) => {
    camera.reveal((last = cursor));
    board.update({ cursor });
    speak(board.scene);
  };
  // The cursor comes back where it was, unless the view has gone elsewhere.
  const resume = () => {
    const { left, right, top, bottom } = camera.visible();
    const isInView = last && last[0] >= left && last[0] <= right && last[1] >= top && last[1] <= bottom;
    moveTo(last && isInView ? last : camera.toCell([camera.width / 2, camera.height / 2]));
  };
  board.addEventListener("pegs", () => speak(board.scene));
  canvas.onfocus = () => canvas.matches(":focus-visible") && resume();
  canvas.onblur = () => board.update({ cursor: undefined });
  canvas.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [{ cursor }, step] = [board.scene, ARROWS[event.key]];
    const isClick = event.key === "Enter" || event.key === " ";
    if (event.key === "+" || event.key === "-") board.zoom(event.key === "+" ? ZOOM_STEP : 1 / ZOOM_STEP);
    else if (step && cursor) moveTo([cursor[0] + step[0], camera.shape === "line" ? 0 : cursor[1] + step[1]]);
    else if (isClick && cursor) {
      begin(cursor)?.end(cursor);
      moveTo(cursor);
    }
    // After a click there is no cursor, and the arrows and Space belong to the win if one is shown.
    else if (event.key === "Enter" || (step && !document.querySelector("#answer:not([hidden]) .player"))) resume();
    else return;
    event.preventDefault();
  };
}

/** Tells a screen reader what is under the cursor, by the name that the board's labels give it. */
function speak({ cursor, pegs, drawing, hasLetters }: Scene): void {
  if (!cursor) return;
  const [[x, y], key] = [cursor, keyOf(cursor)];
  const content = pegs.has(key) ? "peg" : isOnBoard(drawing, key) ? "empty" : "offBoard";
  const hasLetter = hasLetters && x >= 0 && x < 26 && y >= 0;
  const name = hasLetter ? `${String.fromCharCode(97 + x)}${y + 1}` : `(${drawing.shape === "line" ? x : key})`;
  byId("spoken").textContent = `${name} ${words().cell[content]}`;
}

const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** Points up to `to`, close enough that a fast stroke skips no cell. */
function between(from: Point, to: Point, gap: number): Point[] {
  const count = Math.max(1, Math.ceil(distance(from, to) / gap));
  const part = (index: number, axis: number) => from[axis] + ((to[axis] - from[axis]) * (index + 1)) / count;
  return Array.from({ length: count }, (_, index) => [part(index, 0), part(index, 1)]);
}
