// Shows a certificate's own page in a dialog, and leaves the drawing as it is.

import { figureStage } from "../../src/render/page/figure.js";
import { bindKeys, Player } from "../../src/render/page/player.js";
import { button, byId, element } from "./dom";
import { type Drawing, drawingOf } from "./drawing";
import { dismissNotice, explained } from "./notice";
import { Progress } from "./progress";
import type { Problem } from "./protocol";
import { PATIENT_SECONDS as seconds, Prover } from "./prover";
import { saveCertificate } from "./share";
import { words } from "./words";

/** The checker holds the file in memory, and more than one copy of it on the way in. */
const MOST_MEGABYTES = 300;

const dialog = byId<HTMLDialogElement>("viewer");
const prover = new Prover();
const progress = new Progress(byId("viewer-progress"));
let players = new AbortController();

dialog.addEventListener("close", () => {
  if (dialog.open) return;
  prover.stop();
  players.abort();
});

/** The library has escaped all the text in it. The page's script is left behind. */
export function parsePage(page: string): Record<"header" | "main", HTMLElement> {
  const parsed = new DOMParser().parseFromString(page, "text/html");
  const part = (name: string) => element("div", `page-${name}`, ...(parsed.querySelector(name)?.children ?? []));
  return { header: part("header"), main: part("main") };
}

export async function checkCertificate(file: Blob, putOnBoard: (drawing: Drawing) => void): Promise<void> {
  if (file.size > MOST_MEGABYTES << 20) throw new Error(words().fileTooLarge(MOST_MEGABYTES));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { problem, page } = await openFor(words().checking, (onProgress) =>
    explained(prover.ask("check", {}, { seconds, file: bytes, onProgress }), words().notAccepted),
  );
  const drawing = problem && drawingOf(problem);
  const take = (taken: Drawing) => () => {
    dialog.close();
    putOnBoard(taken);
  };
  show(words().accepted, page, drawing ? [button(words().putOnBoard, take(drawing), "primary")] : []);
}

/** For a problem that the board cannot show. */
export async function solveApart(problem: Problem): Promise<void> {
  const answer = await openFor(words().verdict.thinking, (onProgress) =>
    prover.ask("solve", { problem, simplest: false }, { seconds, onProgress }),
  );
  if (answer.verdict === "unknown") {
    byId("viewer-title").textContent = words().verdict.unknown;
    byId("viewer-page").replaceChildren(element("p", "", `${words().limit[answer.limit]} ${words().whatToTry}`));
  } else {
    show(words().notDrawable, answer.page, [
      button(words().saveCertificate, () => saveCertificate(answer.certificate)),
    ]);
  }
}

async function openFor<T>(title: string, work: (onProgress: (report: string) => void) => Promise<T>): Promise<T> {
  players.abort();
  dismissNotice();
  for (const other of document.querySelectorAll("dialog")) if (other !== dialog) other.close();
  const heading = element("span", "", title);
  byId("viewer-title").replaceChildren(heading);
  byId("viewer-page").replaceChildren();
  if (!dialog.open) dialog.showModal();
  try {
    return await progress.during(seconds, () => dialog.close(), work);
  } catch (cause) {
    // Unless another file has taken the dialog over.
    if (heading.isConnected) dialog.close();
    throw cause;
  }
}

function show(title: string, page: string, actions: HTMLElement[]): void {
  const { header, main } = parsePage(page);
  byId("viewer-title").textContent = title;
  byId("viewer-page").replaceChildren(header, element("div", "row", ...actions), main);
  const sections = [...main.querySelectorAll<HTMLElement>(".player")];
  const games = sections.map((section) => new Player(section, figureStage(section)));
  players = new AbortController();
  players.signal.onabort = () => games.forEach((game) => game.pause());
  bindKeys(games, players.signal);
}
