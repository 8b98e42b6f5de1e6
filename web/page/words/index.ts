// The language in use. It follows the browser until the person chooses the other.

import type { Language } from "../protocol";
import { english } from "./english";
import { french } from "./french";

export type Words = typeof english;

let current = (navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag === "en" || tag === "fr") ??
  "en") as Language;

export const language = (): Language => current;
export const words = (): Words => (current === "fr" ? french : english);

/** A starting point's name follows the language. Any other name stays as it is. */
export function inPresentLanguage(name: string): string {
  const keys = Object.keys(english.starts) as (keyof Words["starts"])[];
  const key = keys.find((it) => name === english.starts[it] || name === french.starts[it]);
  return key ? words().starts[key] : name;
}

/** Fills in the document's own texts: `data-text` names an element's content, and `data-label` its tooltip. */
export function setLanguage(chosen: Language): void {
  document.documentElement.lang = current = chosen;
  const text = (key = "") => words().page[key as keyof Words["page"]];
  for (const part of document.querySelectorAll<HTMLElement>("[data-text]")) part.textContent = text(part.dataset.text);
  for (const part of document.querySelectorAll<HTMLElement>("[data-label]"))
    part.title = part.ariaLabel = text(part.dataset.label);
}
