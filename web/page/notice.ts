// Messages that belong to no panel: a failure, a note, or a choice among readings.

import { byId, element } from "./dom";
import { Stopped } from "./prover";

/** A dialog hides the page, so while one is open the message goes into it. */
export function notify(text: string, tone: "failure" | "note", detail = "", choices: HTMLElement[] = []): void {
  const notice = byId("notice");
  (document.querySelector("dialog[open]") ?? document.body).append(notice);
  notice.className = tone;
  byId("notice-text").replaceChildren(text, element("small", "aside", detail), element("div", "row", ...choices));
  notice.hidden = false;
}

export function dismissNotice(): void {
  byId("notice").hidden = true;
}

/** Lets the work go on by itself, and tells the person if it fails. */
export function attempt(work: Promise<unknown>): void {
  work.catch((failure) => {
    if (failure instanceof Stopped) return;
    notify(messageOf(failure), "failure", failure?.cause ? messageOf(failure.cause) : "");
  });
}

/** Puts a sentence on what became of the work before the library's cause. */
export function explained<T>(work: Promise<T>, sentence: string): Promise<T> {
  return work.catch((cause) => {
    throw cause instanceof Stopped ? cause : new Error(sentence, { cause });
  });
}

const messageOf = (failure: unknown): string => (failure instanceof Error ? failure.message : `${failure}`);
