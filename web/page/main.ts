// Joins the parts: whenever the drawing or the mode changes, everything else follows from here.

import { type Mode, readAddress } from "./address";
import { Board } from "./board";
import { byId, isElsewhere, markPressed, onChoice } from "./dom";
import { BLANK } from "./drawing";
import { Editor } from "./editor";
import { Game } from "./game";
import { type BeginStroke, bindCursor, bindPointer, ZOOM_STEP } from "./gestures";
import { Intake } from "./intake";
import { forgetPending, keep, keptWork } from "./keeping";
import { attempt, dismissNotice } from "./notice";
import { Overlays } from "./overlays";
import { Stopped } from "./prover";
import { bindRules, showRules } from "./rules-form";
import { bindSharing } from "./share";
import { Sheet } from "./sheet";
import { bindStarts, FIRST_START } from "./starts";
import { Verdict } from "./verdict";
import { inPresentLanguage, showTexts, switchLanguage } from "./words";

let mode: Mode = "draw";

showTexts();
const board = new Board();
const editor = new Editor(follow);
const game = new Game(board, keepWork);
const [verdict, overlays, sheet] = [new Verdict(board), new Overlays(board), new Sheet()];
const intake = new Intake((drawing, wanted = mode) => {
  mode = wanted;
  sheet.close();
  editor.load(drawing);
});

function follow(isNewPlace = false): void {
  const { drawing } = editor;
  Object.assign(document.body.dataset, { mode, shape: drawing.shape });
  markPressed(byId("modes"), mode);
  for (const part of document.querySelectorAll<HTMLElement>("[data-only]")) part.hidden = part.dataset.only !== mode;
  byId("name").textContent = inPresentLanguage(drawing.name ?? "");
  editor.show();
  showRules(drawing);
  verdict.follow(drawing, mode === "draw");
  board.update({ drawing });
  board.showAfter([]);
  board.update({ marked: editor.held });
  if (isNewPlace) board.fit();
  if (mode === "play") game.open(drawing);
  else game.leave();
  keepWork();
}

function keepWork(): void {
  keep({ mode, drawing: editor.drawing, played: game.played });
}

async function followAddress(): Promise<void> {
  forgetPending();
  const work = keptWork();
  if (work) {
    [mode, game.played] = [work.mode, work.played];
    return editor.load({ ...BLANK, ...work.drawing });
  }
  if (!location.hash) return;
  try {
    const address = await readAddress(location.hash);
    await intake.take({ source: { text: address.text } }, { mode: address.mode });
  } catch (cause) {
    // The drawing that is kept must survive a reload too.
    if (!(cause instanceof Stopped) && editor.drawing !== BLANK) keepWork();
    throw cause;
  }
}

/** With nothing in the address, or nothing that the board can show, there is a first position. */
async function begin(): Promise<void> {
  const { hash } = location;
  try {
    await followAddress();
  } finally {
    if (editor.drawing === BLANK && location.hash === hash) {
      await intake.take(FIRST_START);
      // The address stays as it came until the first change, so that it can be mended or passed on.
      if (hash) forgetPending();
    }
  }
}

// A touch during a replay brings the drawing back, and changes nothing.
const beginStroke: BeginStroke = (cell) =>
  mode === "play" ? game.beginStroke(cell) : verdict.rewind() ? undefined : editor.beginStroke(cell);

bindPointer(board, beginStroke);
bindCursor(board, beginStroke);
bindRules(editor);
bindStarts(intake);
bindSharing(
  editor,
  () => mode,
  () => verdict.answer,
);
onChoice(byId("modes"), (chosen) => {
  if (chosen === mode) return;
  mode = chosen as Mode;
  follow();
});
byId("zoom-in").onclick = () => board.zoom(ZOOM_STEP);
byId("zoom-out").onclick = () => board.zoom(1 / ZOOM_STEP);
byId("fit").onclick = () => board.fit();
byId("dismiss").onclick = dismissNotice;
byId("language").onclick = () => {
  switchLanguage();
  dismissNotice();
  follow();
  verdict.translate();
  overlays.refresh();
  sheet.show();
};
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.querySelector(".close")?.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.contains(byId("notice")) && dismissNotice());
}
addEventListener("keydown", (event) => {
  if (isElsewhere(event) || event.altKey) return;
  const [key, isCommand] = [event.key.toLowerCase(), event.ctrlKey || event.metaKey];
  if (!isCommand && key === "h" && mode === "play") byId("hint").click();
  if (!isCommand || (key !== "z" && key !== "y")) return;
  event.preventDefault();
  (mode === "draw" ? editor : game)[key === "y" || event.shiftKey ? "redo" : "undo"]();
});
addEventListener("hashchange", () => attempt(followAddress()));
attempt(begin());
