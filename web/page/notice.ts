// Messages that belong to no panel: a failure, or a doubt about what was read.

import { byId } from "./dom";
import { Stopped } from "./prover";

/** A dialog hides the page, so while one is open the message goes into it. */
export function notify(text: string, tone: "failure" | "note"): void {
  const notice = byId("notice");
  (document.querySelector("dialog[open]") ?? document.body).append(notice);
  notice.className = tone;
  byId("notice-text").textContent = text;
  notice.hidden = false;
}

export function dismissNotice(): void {
  byId("notice").hidden = true;
}

/** Lets the work go on by itself, and tells the person if it fails. */
export function attempt(work: Promise<unknown>): void {
  work.catch(
    (cause) => cause instanceof Stopped || notify(cause instanceof Error ? cause.message : `${cause}`, "failure"),
  );
}
