// The dialog for taking a position away: as an address, a certificate or a picture.

import { addressOf, type Mode } from "./address";
import { byId, element } from "./dom";
import { problemOf } from "./drawing";
import type { Editor } from "./editor";
import { attempt, notify } from "./notice";
import type { Decided } from "./protocol";
import { PATIENT_SECONDS as seconds, Prover } from "./prover";
import { words } from "./words";

const prover = new Prover();

export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(element("a", ""), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function saveCertificate(certificate: Decided["certificate"]): void {
  download("position.cert", certificate, "application/octet-stream");
}

/** `answered` gives the answer that is on the screen, if one is. */
export function bindSharing(editor: Editor, mode: () => Mode, answered: () => Decided | undefined): void {
  const [name, address, asPuzzle] = ["share-name", "share-address", "share-puzzle"].map(byId<HTMLInputElement>);
  const showAddress = async () => {
    address.value = await addressOf(asPuzzle.checked ? "play" : "draw", problemOf(editor.drawing));
  };
  const certificate = async () => {
    const problem = problemOf(editor.drawing);
    if (!problem) throw new Error(words().emptyHelp);
    const answer = answered() ?? (await prover.ask("solve", { problem, simplest: false }));
    if (answer.verdict === "unknown") throw new Error(`${words().noCertificate} ${words().limit[answer.limit]}`);
    return answer.certificate;
  };
  const savePicture = async () => {
    const { svg } = await prover.ask("picture", {}, { seconds, file: await certificate() });
    download("position.svg", svg, "image/svg+xml");
  };
  const copy = async () => {
    address.select();
    try {
      await navigator.clipboard.writeText(address.value);
      notify(words().copied, "note");
    } catch {
      notify(words().copyByHand, "note");
    }
  };

  byId("open-share").onclick = () => {
    name.value = editor.drawing.name ?? "";
    asPuzzle.checked = mode() === "play";
    attempt(showAddress().then(() => byId<HTMLDialogElement>("share").showModal()));
  };
  name.onchange = () => {
    editor.change({ ...editor.drawing, name: name.value || undefined });
    attempt(showAddress());
  };
  asPuzzle.onchange = () => attempt(showAddress());
  byId("copy").onclick = () => attempt(showAddress().then(copy));
  byId("save-certificate").onclick = () => attempt(certificate().then(saveCertificate));
  byId("save-picture").onclick = () => attempt(savePicture());
}
