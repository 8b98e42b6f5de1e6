// Shows a certificate's own page in a dialog, and leaves the drawing as it is.

import { figureStage } from "../../src/render/page/figure.js";
import { bindKeys, Player } from "../../src/render/page/player.js";
import { button, byId, element } from "./dom";
import { type Drawing, drawingOf } from "./drawing";
import { dismissNotice, explained, messageOf } from "./notice";
import { Progress } from "./progress";
import type { Problem, Tasks } from "./protocol";
import { PATIENT_SECONDS as seconds, Prover, Stopped } from "./prover";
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

/** One certificate opens at once. Several are listed by name, each with its outcome. */
export async function checkCertificates(files: File[], putOnBoard: (drawing: Drawing) => void): Promise<void> {
  const open = ({ name }: File, { problem, page }: Tasks["check"][1]) => {
    const drawing = problem && drawingOf(problem);
    const take = (taken: Drawing) => () => {
      dialog.close();
      putOnBoard(taken);
    };
    show(words().accepted(name), page, drawing ? [button(words().putOnBoard, take(drawing), "primary")] : []);
  };
  if (files.length === 1) {
    const checked = await explained(check(files[0]), words().notAccepted(files[0].name));
    return open(files[0], checked);
  }
  const outcomes: HTMLElement[] = [];
  for (const file of files) {
    try {
      const checked = await check(file, true);
      outcomes.push(button(words().accepted(file.name), () => open(file, checked)));
    } catch (cause) {
      if (cause instanceof Stopped) throw cause;
      outcomes.push(
        element("p", "refused", words().notAccepted(file.name), " ", element("small", "", messageOf(cause))),
      );
    }
  }
  byId("viewer-title").textContent = words().certificates(files.length);
  byId("viewer-files").replaceChildren(...outcomes.map((outcome) => element("li", "", outcome)));
}

function check(file: File, staysOpen = false): Promise<Tasks["check"][1]> {
  const work = async (onProgress: (report: string) => void) => {
    if (file.size > MOST_MEGABYTES << 20) throw new Error(words().fileTooLarge(MOST_MEGABYTES));
    return prover.ask("check", {}, { seconds, file: new Uint8Array(await file.arrayBuffer()), onProgress });
  };
  return openFor(words().checking(file.name), work, staysOpen);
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

/** Unless it `staysOpen`, the dialog closes if the work fails. */
async function openFor<T>(
  title: string,
  work: (onProgress: (report: string) => void) => Promise<T>,
  staysOpen = false,
): Promise<T> {
  players.abort();
  dismissNotice();
  for (const other of document.querySelectorAll("dialog")) if (other !== dialog) other.close();
  const heading = element("span", "", title);
  byId("viewer-title").replaceChildren(heading);
  for (const id of ["viewer-files", "viewer-page"]) byId(id).replaceChildren();
  if (!dialog.open) dialog.showModal();
  try {
    return await progress.during(seconds, () => dialog.close(), work);
  } catch (cause) {
    // Unless another file has taken the dialog over.
    if (heading.isConnected && !staysOpen) dialog.close();
    throw cause;
  }
}

function show(title: string, page: string, actions: HTMLElement[]): void {
  const { header, main } = parsePage(page);
  players.abort();
  byId("viewer-title").textContent = title;
  byId("viewer-page").replaceChildren(header, element("div", "row", ...actions), main);
  const sections = [...main.querySelectorAll<HTMLElement>(".player")];
  const games = sections.map((section) => new Player(section, figureStage(section)));
  players = new AbortController();
  players.signal.onabort = () => games.forEach((game) => game.pause());
  bindKeys(games, players.signal);
}
