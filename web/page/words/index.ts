// The language in use. It follows the browser until the person chooses one, which is then kept.

import type { Language } from "../protocol";
import { english } from "./english";
import { french } from "./french";

export type Words = typeof english;

const STORED_AS = "pegsat language";

/** A browser may refuse all storage. The choice then lasts for this visit. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

const wishes = [withStorage((storage) => storage.getItem(STORED_AS)), ...navigator.languages];
let current = (wishes.map((tag) => tag?.slice(0, 2)).find((tag) => tag === "en" || tag === "fr") ?? "en") as Language;

export function switchLanguage(): void {
  current = current === "en" ? "fr" : "en";
  withStorage((storage) => storage.setItem(STORED_AS, current));
  showTexts();
}

export const language = (): Language => current;
export const words = (): Words => (current === "fr" ? french : english);

/** A starting point's name follows the language. Any other name stays as it is. */
export function inPresentLanguage(name: string): string {
  const keys = Object.keys(english.starts) as (keyof Words["starts"])[];
  const key = keys.find((it) => name === english.starts[it] || name === french.starts[it]);
  return key ? words().starts[key] : name;
}

/** Fills in the document's own texts: `data-text` names an element's content, and `data-label` its tooltip. */
export function showTexts(): void {
  document.documentElement.lang = current;
  const text = (key = "") => words().page[key as keyof Words["page"]];
  for (const part of document.querySelectorAll<HTMLElement>("[data-text]")) part.textContent = text(part.dataset.text);
  for (const part of document.querySelectorAll<HTMLElement>("[data-label]"))
    part.title = part.ariaLabel = text(part.dataset.label);
}
