// The drawing with its history, and the tools that change it.

import { byId, markPressed, onChoice } from "./dom";
import { BLANK, type Drawing, frame, isOnBoard, keyOf, type Key, painted, type Tool, withMark } from "./drawing";
import type { Stroke } from "./gestures";
import type { Cell } from "./protocol";
import { words } from "./words";

type Choice = Tool | "marks" | "pan";

const MOST_UNDOS = 200;

export class Editor {
  drawing = BLANK;
  #past: Drawing[] = [];
  #future: Drawing[] = [];
  #tool: Choice = "pegs";
  /** The peg that is being marked, until its end is chosen. */
  held?: Key;
  readonly #onChange: (isNewPlace: boolean) => void;
  /** The drawings that replaced another whole, so that the view must follow when one is undone. */
  readonly #loaded = new WeakSet<Drawing>();

  constructor(onChange: (isNewPlace: boolean) => void) {
    this.#onChange = onChange;
    onChoice(byId("tools"), (tool) => this.#choose(tool as Choice));
    byId("mark").onclick = () => {
      this.#choose("marks");
      byId("stage").scrollIntoView({ block: "nearest" });
    };
    byId("undo").onclick = () => this.undo();
    byId("redo").onclick = () => this.redo();
    byId("clear").onclick = () => this.change({ ...this.drawing, name: undefined, pegs: BLANK.pegs });
  }

  show(): void {
    markPressed(byId("tools"), this.#tool);
    byId("mark").ariaPressed = `${this.#tool === "marks"}`;
    byId("draw-help").textContent = words().toolHelp[this.held ? "markEnd" : this.#tool];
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
    if (tool === "marks") return { end: (end) => this.#mark(last, keyOf(end)) };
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

  #choose(tool: Choice): void {
    this.#tool = tool;
    this.#set(this.drawing);
  }

  /** A peg and its end are chosen by two touches, or by one drag. */
  #mark(first: Key, last: Key): void {
    const { drawing, held } = this;
    const peg = held ?? first;
    if (!drawing.pegs.has(peg) || !isOnBoard(drawing, last)) return;
    if (held || first !== last) return this.change(withMark(drawing, peg, last));
    if (drawing.marks.has(peg)) return this.change(withMark(drawing, peg));
    this.held = peg;
    this.#onChange(false);
  }

  #remember(drawing: Drawing): void {
    this.#past = [...this.#past.slice(1 - MOST_UNDOS), drawing];
    this.#future = [];
  }

  #set(drawing: Drawing, isNewPlace = false): void {
    [this.drawing, this.held] = [drawing, undefined];
    this.#onChange(isNewPlace);
  }
}
