// The part of the address after `#`: a mode, `=`, and the problem's JSON, compressed.

import { deflate, inflate } from "./bytes";
import type { Problem } from "./protocol";
import { words } from "./words";

export type Mode = "draw" | "play";

const MOST_BYTES = 8 << 20;

export async function addressOf(mode: Mode, problem: Problem | null): Promise<string> {
  const page = location.href.split("#")[0];
  return problem ? `${page}#${mode}=${await deflate(JSON.stringify(problem))}` : page;
}

/** The text is still to be read by the library, like any that is pasted. */
export async function readAddress(hash: string): Promise<{ mode: Mode; text: string }> {
  const [, mode, packed] = /^#(draw|play)=([\w-]+)$/.exec(hash) ?? [];
  try {
    return { mode: mode as Mode, text: new TextDecoder().decode(await inflate(packed, MOST_BYTES)) };
  } catch {
    throw new Error(words().damagedAddress);
  }
}

/** The part from `#` on, if the text is an address that holds a position. */
export const hashIn = (text: string): string | undefined => /^\s*\S*?(#(?:draw|play)=\S*)\s*$/.exec(text)?.[1];
