// The form for the lattice, the board's edge, the goal and the other rules.

import { byId } from "./dom";
import { type Drawing, frame, hasFixedEnd, marksInForce, type Shape } from "./drawing";
import type { Editor } from "./editor";
import { reshaped } from "./reshape";
import { words } from "./words";

const [shape, edge, ringGoal, ending] = ["shape", "edge", "ring-goal", "ending"].map(byId<HTMLSelectElement>);
const fieldIds = { count: "count", maxJumps: "max-jumps", maxMoves: "max-moves", finalSweep: "final-sweep" };
const numbers = Object.entries(fieldIds).map(
  ([rule, id]) => [rule as keyof typeof fieldIds, byId<HTMLInputElement>(id)] as const,
);

export function bindRules(editor: Editor): void {
  const change = (changes: Partial<Drawing>) => editor.change({ ...editor.drawing, name: undefined, ...changes });
  shape.onchange = () => editor.load(reshaped(editor.drawing, shape.value as Shape));
  edge.onchange = () => change({ holes: edge.value === "finite" ? frame(editor.drawing) : null });
  ringGoal.onchange = () => change({ mayOthersRemain: ringGoal.value === "cover" });
  ending.onchange = () => change({ ending: ending.value as Drawing["ending"] });
  const takeNumbers = () => {
    const typed = numbers.filter(([, field]) => field.value !== field.defaultValue && field.reportValidity());
    for (const [rule, { value }] of typed) change({ [rule]: value ? Number(value) : undefined });
  };
  for (const [, field] of numbers) field.onchange = takeNumbers;
  // A touch on the board comes before the field's own change, and would write over it.
  byId("surface").addEventListener("pointerdown", takeNumbers, { capture: true });
}

export function showRules(drawing: Drawing): void {
  shape.value = drawing.shape;
  edge.value = drawing.holes ? "finite" : "unbounded";
  ringGoal.value = drawing.mayOthersRemain ? "cover" : "exactly";
  ending.value = drawing.ending;
  for (const [rule, field] of numbers) field.value = field.defaultValue = `${drawing[rule] ?? ""}`;
  byId("ring-goal-row").hidden = drawing.rings.size === 0;
  byId("ending-row").hidden = byId("count-row").hidden = drawing.rings.size > 0;
  for (const id of ["final-sweep", "mark"]) byId<HTMLInputElement>(id).disabled = !hasFixedEnd(drawing);
  byId("needs-fixed-end").hidden = hasFixedEnd(drawing);
  const board = [shape, edge].map((choice) => choice.selectedOptions[0].text);
  byId("rules-summary").textContent = `${board[0]}, ${board[1].toLowerCase()}. ${goalInWords(drawing)}`;
}

export function goalInWords(drawing: Drawing): string {
  const { rings, mayOthersRemain, maxJumps, maxMoves, finalSweep } = drawing;
  const { goal } = words();
  const clauses = [
    rings.size === 0 ? goal[drawing.ending](drawing.count) : mayOthersRemain ? goal.cover : goal.exactly,
    maxJumps !== undefined && goal.within(maxJumps),
    maxMoves !== undefined && goal.withinMoves(maxMoves),
    hasFixedEnd(drawing) && finalSweep && goal.sweep(finalSweep),
    marksInForce(drawing).length > 0 && goal.marked,
  ];
  return `${clauses.filter(Boolean).join("")}.`;
}
