// Every way in which a position or a certificate comes in. One that fails leaves the drawing alone.

import type { Mode } from "./address";
import { button, byId, element, isElsewhere } from "./dom";
import { type Drawing, drawingOf } from "./drawing";
import { attempt, dismissNotice, explained, notify } from "./notice";
import type { Remedy, Start } from "./protocol";
import { Prover, Refusal } from "./prover";
import { checkCertificate, solveApart } from "./viewer";
import { words } from "./words";

const MOST_MEGABYTES_OF_TEXT = 8;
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
      for (const file of chooser.files ?? []) attempt(this.#takeFile(file));
      chooser.value = "";
    };
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    addEventListener("drop", (event) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      attempt(this.#takeFile(file));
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
      if (!(refusal instanceof Refusal && refusal.remedies.length)) throw refusal;
      notify(words().notLoaded, "failure", refusal.message, refusal.remedies.map(offer));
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
      return checkCertificate(new Blob([text.endsWith("\n") ? text : `${text}\n`]), this.#load);
    if (text.length > MOST_MEGABYTES_OF_TEXT << 20) throw new Error(words().fileTooLarge(MOST_MEGABYTES_OF_TEXT));
    return this.take({ source: { text } });
  }

  async #takeFile(file: File): Promise<void> {
    const beginning = await file.slice(0, MOST_MEGABYTES_OF_TEXT << 20).text();
    if (file.name.endsWith(".cert") || CERTIFICATE.test(beginning)) return checkCertificate(file, this.#load);
    if (file.size > MOST_MEGABYTES_OF_TEXT << 20) throw new Error(words().fileTooLarge(MOST_MEGABYTES_OF_TEXT));
    return this.take({ source: { text: beginning } });
  }
}
