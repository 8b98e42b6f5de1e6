// The drawing with its history, and the tools that change it.

import { byId, markPressed, onChoice } from "./dom";
import { BLANK, type Drawing, frame, isOnBoard, keyOf, painted, type Tool } from "./drawing";
import type { Stroke } from "./gestures";
import type { Cell } from "./protocol";
import { words } from "./words";

const MOST_UNDOS = 200;

export class Editor {
  drawing = BLANK;
  #past: Drawing[] = [];
  #future: Drawing[] = [];
  #tool: Tool | "pan" = "pegs";
  readonly #onChange: (isNewPlace: boolean) => void;
  /** The drawings that replaced another whole, so that the view must follow when one is undone. */
  readonly #loaded = new WeakSet<Drawing>();

  constructor(onChange: (isNewPlace: boolean) => void) {
    this.#onChange = onChange;
    onChoice(byId("tools"), (tool) => {
      this.#tool = tool as Tool | "pan";
      this.show();
    });
    byId("undo").onclick = () => this.undo();
    byId("redo").onclick = () => this.redo();
    byId("clear").onclick = () => this.change({ ...BLANK, shape: this.drawing.shape, holes: this.drawing.holes });
  }

  show(): void {
    markPressed(byId("tools"), this.#tool);
    byId("draw-help").textContent = words().toolHelp[this.#tool];
    byId<HTMLButtonElement>("undo").disabled = this.#past.length === 0;
    byId<HTMLButtonElement>("redo").disabled = this.#future.length === 0;
  }

  change(drawing: Drawing): void {
    this.#remember(this.drawing);
    this.#set(drawing);
  }

  load(drawing: Drawing): void {
    if (this.drawing !== BLANK) this.#remember(this.drawing);
    this.#loaded.add(drawing);
    this.#set(drawing, true);
  }

  undo(): void {
    const drawing = this.#past.pop();
    if (!drawing) return;
    this.#future.push(this.drawing);
    this.#set(drawing, this.#loaded.has(this.drawing));
  }

  redo(): void {
    const drawing = this.#future.pop();
    if (!drawing) return;
    this.#past.push(this.drawing);
    this.#set(drawing, this.#loaded.has(drawing));
  }

  /** The first cell decides whether the stroke adds or removes. The whole stroke is one step to undo. */
  beginStroke(cell: Cell): Stroke | undefined {
    const [tool, before] = [this.#tool, this.drawing];
    let last = keyOf(cell);
    if (tool === "pan" || (tool !== "holes" && !isOnBoard(before, last))) return undefined;
    const isPresent = !(before[tool] ?? frame(before)).has(last);
    this.#set(painted(before, tool, [last], isPresent));
    return {
      extend: (cells) => {
        const keys = cells.map(keyOf).filter((key) => key !== last);
        if (keys.length === 0) return;
        last = keys[keys.length - 1];
        this.#set(painted(this.drawing, tool, keys, isPresent));
      },
      end: () => {
        this.#remember(before);
        this.show();
      },
      cancel: () => this.#set(before),
    };
  }

  #remember(drawing: Drawing): void {
    this.#past = [...this.#past.slice(1 - MOST_UNDOS), drawing];
    this.#future = [];
  }

  #set(drawing: Drawing, isNewPlace = false): void {
    this.drawing = drawing;
    this.#onChange(isNewPlace);
  }
}
