// Every way in which a position or a certificate comes in. One that fails leaves the drawing alone.

import { hashIn, type Mode, readAddress } from "./address";
import { button, byId, element, isElsewhere } from "./dom";
import { type Drawing, drawingOf } from "./drawing";
import { attempt, dismissNotice, explained, notify } from "./notice";
import type { Remedy, Start } from "./protocol";
import { Prover, Refusal } from "./prover";
import { checkCertificates, solveApart } from "./viewer";
import { words } from "./words";

const MOST_MEGABYTES_OF_TEXT = 8;
/** The characters that are shown on each side of a fault. */
const CONTEXT = 12;
/** A certificate is JSON with a key that no problem has. */
const CERTIFICATE = /^\s*\{\s*"(format|verdict|claim|proof)"|^\s*\{\s*"problem".*"proof"\s*:/;

export class Intake {
  readonly #prover = new Prover();
  readonly #load: (drawing: Drawing, mode?: Mode) => void;

  constructor(load: (drawing: Drawing, mode?: Mode) => void) {
    this.#load = load;
    const chooser = byId<HTMLInputElement>("file");
    byId("choose-file").onclick = () => chooser.click();
    chooser.onchange = () => {
      attempt(this.#takeFiles([...(chooser.files ?? [])]));
      chooser.value = "";
    };
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    addEventListener("drop", (event) => {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length === 0) return;
      event.preventDefault();
      attempt(this.#takeFiles(files));
    });
    addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text");
      if (text && !isElsewhere(event)) attempt(this.takeText(text));
    });
  }

  async take(start: Start, { name, mode }: { name?: string; mode?: Mode } = {}): Promise<void> {
    const offer = ({ label, picture, settings }: Remedy) => {
      const settled = { ...start, settings: [...(start.settings ?? []), ...settings] };
      const choice = button(label, () => attempt(this.take(settled, { name, mode })), "reading");
      if (picture) choice.append(element("pre", "", picture));
      return choice;
    };
    const reading = this.#prover.ask("read", start).catch((refusal) => {
      if (!(refusal instanceof Refusal)) throw refusal;
      const place = "text" in start.source && refusal.place ? pointAt(start.source.text, refusal.place) : [];
      notify(words().notLoaded, "failure", refusal.message, [...place, ...refusal.remedies.map(offer)]);
    });
    const read = await explained(reading, words().notLoaded);
    if (!read) return;
    const { problem, mostCells, warnings } = read;
    if (!problem) throw new Error(words().tooManyCells(mostCells));
    const drawing = drawingOf({ name, ...problem });
    byId<HTMLDialogElement>("starts").close();
    dismissNotice();
    if (drawing) this.#load(drawing, mode);
    else await solveApart(problem);
    if (warnings.length) notify(warnings.join("\n"), "note");
  }

  async takeText(text: string): Promise<void> {
    if (CERTIFICATE.test(text))
      return checkCertificates([new File([text.endsWith("\n") ? text : `${text}\n`], words().pastedText)], this.#load);
    if (text.length > MOST_MEGABYTES_OF_TEXT << 20) throw new Error(words().fileTooLarge(MOST_MEGABYTES_OF_TEXT));
    const hash = hashIn(text);
    const address = hash ? await readAddress(hash) : { text, mode: undefined };
    return this.take({ source: { text: address.text } }, { mode: address.mode });
  }

  /** The board holds one position, so several files can only be certificates. */
  async #takeFiles(files: File[]): Promise<void> {
    const [file] = files;
    if (!file) return;
    const beginning = await file.slice(0, MOST_MEGABYTES_OF_TEXT << 20).text();
    if (files.length > 1 || file.name.endsWith(".cert") || CERTIFICATE.test(beginning))
      return checkCertificates(files, this.#load);
    if (file.size > MOST_MEGABYTES_OF_TEXT << 20) throw new Error(words().fileTooLarge(MOST_MEGABYTES_OF_TEXT));
    return this.take({ source: { text: beginning } });
  }
}

/** The line that holds a fault, with its character marked. A diagram on one line has `/` between its rows. */
function pointAt(text: string, [line, column]: number[]): HTMLElement[] {
  const rows = text.split(/\n|^\s*[{(]/.test(text.trim()) ? "\n" : "/");
  const characters = [...(rows[line - 1] ?? "")];
  if (column > characters.length) return [];
  const [before, after] = [characters.slice(0, column - 1).slice(-CONTEXT), characters.slice(column, column + CONTEXT)];
  return [element("pre", "place", before.join(""), element("mark", "", characters[column - 1]), after.join(""))];
}
