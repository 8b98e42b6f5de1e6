// Messages that belong to no panel: a failure, a note, or a choice among readings.

import { byId, element } from "./dom";
import { Stopped } from "./prover";

const notice = byId("notice");

export function notify(text: string, tone: "failure" | "note", detail = "", choices: HTMLElement[] = []): void {
  place();
  notice.className = tone;
  byId("notice-text").replaceChildren(text, element("small", "aside", detail), element("div", "row", ...choices));
  notice.hidden = false;
  notice.scrollIntoView({ block: "nearest" });
}

/** It takes room of its own, and so covers nothing: under the form in use, or else at the top. */
function place(): void {
  const dialog = document.querySelector("dialog[open]");
  const form = document.activeElement?.closest("dialog > *");
  if (!dialog) byId("notices").append(notice);
  else if (form?.parentElement !== dialog) dialog.append(notice);
  else if (form !== notice) form.after(notice);
}

export function dismissNotice(): void {
  notice.hidden = true;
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

export const messageOf = (failure: unknown): string => (failure instanceof Error ? failure.message : `${failure}`);
