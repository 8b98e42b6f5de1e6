// Joins the parts: whenever the drawing or the mode changes, everything else follows from here.

import { type Mode, readAddress, writeAddress } from "./address";
import { Board } from "./board";
import { byId, isElsewhere, markPressed, onChoice } from "./dom";
import { BLANK, problemOf } from "./drawing";
import { Editor } from "./editor";
import { Game } from "./game";
import { type BeginStroke, bindCursor, bindPointer, ZOOM_STEP } from "./gestures";
import { Intake } from "./intake";
import { attempt, dismissNotice } from "./notice";
import { Overlays } from "./overlays";
import { Stopped } from "./prover";
import { bindRules, showRules } from "./rules-form";
import { bindSharing } from "./share";
import { Sheet } from "./sheet";
import { bindStarts, FIRST_START } from "./starts";
import { Verdict } from "./verdict";
import { inPresentLanguage, language, setLanguage } from "./words";

/** Browsers refuse to change the address many times a second. */
const MILLISECONDS_BEFORE_ADDRESS = 150;

let mode: Mode = "draw";
let addressTimer: number | undefined;

setLanguage(language());
const board = new Board();
const editor = new Editor(follow);
const [verdict, game, overlays, sheet] = [new Verdict(board), new Game(board), new Overlays(board), new Sheet()];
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
  showName();
  editor.show();
  showRules(drawing);
  verdict.stop();
  game.stop();
  board.update({ drawing });
  board.showAfter([]);
  if (isNewPlace) board.fit();
  if (mode === "draw") verdict.askAbout(drawing);
  else game.start(drawing);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(updateAddress, MILLISECONDS_BEFORE_ADDRESS);
}

function showName(): void {
  byId("name").textContent = inPresentLanguage(editor.drawing.name ?? "");
}

function updateAddress(): void {
  attempt(writeAddress(mode, problemOf(editor.drawing)));
}

async function followAddress(): Promise<void> {
  clearTimeout(addressTimer);
  if (!location.hash) return;
  try {
    const address = await readAddress(location.hash);
    await intake.take({ source: { text: address.text } }, { mode: address.mode });
  } catch (cause) {
    // The drawing that is kept must survive a reload too.
    if (!(cause instanceof Stopped) && editor.drawing !== BLANK) updateAddress();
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
      if (hash) clearTimeout(addressTimer);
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
  setLanguage(language() === "en" ? "fr" : "en");
  if (mode === "draw") follow();
  else game.show();
  showName();
  overlays.refresh();
  sheet.show();
};
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.querySelector(".close")?.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.contains(byId("notice")) && dismissNotice());
}
addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || isElsewhere(event)) return;
  event.preventDefault();
  const isRedo = key === "y" || event.shiftKey;
  if (mode === "draw") editor[isRedo ? "redo" : "undo"]();
  else if (!isRedo) game.takeBack();
});
addEventListener("hashchange", () => attempt(followAddress()));
attempt(begin());
