// The form for the lattice, the board's edge and the goal.

import { byId } from "./dom";
import { type Drawing, frame, reshaped, type Shape } from "./drawing";
import type { Editor } from "./editor";
import { words } from "./words";

const shape = byId<HTMLSelectElement>("shape");
const edge = byId<HTMLSelectElement>("edge");
const ringGoal = byId<HTMLSelectElement>("ring-goal");
const atMost = byId<HTMLInputElement>("at-most");
const bounds = ["maxJumps", "maxMoves"] as const;
const boundField = { maxJumps: byId<HTMLInputElement>("max-jumps"), maxMoves: byId<HTMLInputElement>("max-moves") };

export function bindRules(editor: Editor): void {
  const change = (changes: Partial<Drawing>) => editor.change({ ...editor.drawing, name: undefined, ...changes });
  shape.onchange = () => editor.load(reshaped(editor.drawing, shape.value as Shape));
  edge.onchange = () => change({ holes: edge.value === "finite" ? frame(editor.drawing) : null });
  ringGoal.onchange = () => change({ mayOthersRemain: ringGoal.value === "cover" });
  atMost.onchange = () => atMost.reportValidity() && change({ atMost: atMost.valueAsNumber });
  for (const bound of bounds) {
    const field = boundField[bound];
    field.onchange = () => field.reportValidity() && change({ [bound]: field.value ? field.valueAsNumber : undefined });
  }
}

export function showRules(drawing: Drawing): void {
  shape.value = drawing.shape;
  edge.value = drawing.holes ? "finite" : "unbounded";
  ringGoal.value = drawing.mayOthersRemain ? "cover" : "exactly";
  atMost.value = `${drawing.atMost}`;
  for (const bound of bounds) boundField[bound].value = `${drawing[bound] ?? ""}`;
  byId("ring-goal-row").hidden = drawing.rings.size === 0;
  byId("at-most-row").hidden = drawing.rings.size > 0;
  const board = [shape, edge].map((choice) => choice.selectedOptions[0].text);
  byId("rules-summary").textContent = `${board[0]}, ${board[1].toLowerCase()}. ${goalInWords(drawing)}`;
}

export function goalInWords({ rings, mayOthersRemain, atMost: most, maxJumps, maxMoves }: Drawing): string {
  const { goal } = words();
  const end = rings.size === 0 ? goal.atMost(most) : mayOthersRemain ? goal.cover : goal.exactly;
  const jumps = maxJumps === undefined ? "" : goal.within(maxJumps);
  return `${end}${jumps}${maxMoves === undefined ? "" : goal.withinMoves(maxMoves)}.`;
}
