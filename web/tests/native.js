// The pegsat program, which `web/check` names in PEGSAT.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

if (!process.env.PEGSAT) throw new Error("PEGSAT must name the pegsat program");
const program = resolve(process.env.PEGSAT);

/** Its standard output. Any exit status but 0 throws. */
export const pegsat = (command, options = {}) => execFileSync(program, command.split(" "), options);
