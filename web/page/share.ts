// The dialog for taking a position away: as an address, a certificate or a picture.

import { addressOf, type Mode } from "./address";
import { byId, element } from "./dom";
import { problemOf } from "./drawing";
import type { Editor } from "./editor";
import { attempt, notify } from "./notice";
import { Progress } from "./progress";
import type { Decided } from "./protocol";
import { PATIENT_SECONDS as seconds, Prover } from "./prover";
import { words } from "./words";

type Listener = (report: string) => void;

const PROBLEM_OPENS = '"problem":{';
const prover = new Prover();
const progress = new Progress(byId("share-progress"));

// Work that outlived the dialog would be about a position that may be gone.
byId("share").addEventListener("close", () => prover.stop());

const visibly = <T>(work: (onProgress: Listener) => Promise<T>) => progress.during(seconds, () => prover.stop(), work);

/** A name bears on no proof. So the prover gets none, and it is written into the certificate here. */
function named(certificate: Decided["certificate"], name?: string): Decided["certificate"] {
  if (name === undefined) return certificate;
  const place = new TextDecoder().decode(certificate.subarray(0, 100)).indexOf(PROBLEM_OPENS) + PROBLEM_OPENS.length;
  const entry = new TextEncoder().encode(`"name":${JSON.stringify(name)},`);
  const result = new Uint8Array(certificate.length + entry.length);
  result.set(certificate.subarray(0, place));
  result.set(entry, place);
  result.set(certificate.subarray(place), place + entry.length);
  return result;
}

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
    const problem = problemOf({ ...editor.drawing, name: undefined });
    if (!problem) throw new Error(words().emptyHelp);
    const solve = (onProgress: Listener) => prover.ask("solve", { problem, simplest: false }, { seconds, onProgress });
    const answer = answered() ?? (await visibly(solve));
    if (answer.verdict === "unknown") throw new Error(`${words().noCertificate} ${words().limit[answer.limit]}`);
    return named(answer.certificate, editor.drawing.name);
  };
  const savePicture = async () => {
    const file = await certificate();
    const { svg } = await visibly((onProgress) => prover.ask("picture", {}, { seconds, file, onProgress }));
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
