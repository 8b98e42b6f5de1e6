// The playground in Chromium against the program on one thread, on Linux. After `web/build`, run:
//   PEGSAT=target/release/pegsat node benchmarks/playground.mjs

import { readFileSync } from "node:fs";

import { pegsat } from "../web/tests/native.js";
import { hashOf, launch } from "../web/tests/visit.js";

const TICKS_IN_A_SECOND = 100;
const browser = await launch();
const system = await browser.browser.target().createCDPSession();
const visit = await browser.open();
await visit.shows("#verdict", /^Winnable/);

/** Only those of the plane, since the page answers the others in a window of their own. */
const listed = (name) =>
  readFileSync(new URL(`problems/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter(({ pegs }) => pegs[0].length === 2);

/** Twenty pegs at random in a box of 6 by 6 or 7 by 7, where no colouring gives the answer away. */
function twentyPegs(count) {
  const problems = [];
  let seed = 1;
  const random = () => (seed = (seed * 48271) % 2147483647);
  while (problems.length < count) {
    const side = 6 + (problems.length % 2);
    const cells = Array.from({ length: side * side }, (_, index) => [random(), index % side, Math.floor(index / side)]);
    const pegs = cells.toSorted((a, b) => a[0] - b[0]).map((cell) => cell.slice(1));
    const problem = { pegs: pegs.slice(0, 20) };
    if (onTheProgram(problem).colouring === "silent") problems.push(problem);
  }
  return problems;
}

function childrenSeconds() {
  const fields = readFileSync("/proc/self/stat", "utf8").split(") ")[1].split(" ");
  return (Number(fields[13]) + Number(fields[14])) / TICKS_IN_A_SECOND;
}

function onTheProgram(problem) {
  const [before, options] = [childrenSeconds(), { input: JSON.stringify(problem), cwd: browser.folder, stdio: "pipe" }];
  try {
    const answer = JSON.parse(pegsat("solve - --json --threads 1 --timeout 10 --html answer.html", options));
    return { ...answer, seconds: childrenSeconds() - before };
  } catch (failure) {
    if (failure.status !== 3) throw failure;
    return { verdict: "unknown" };
  }
}

/** Of the processes that run the page and its workers. */
async function rendererSeconds() {
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  return processInfo.filter(({ type }) => type === "renderer").reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** Runs in the page: from a new address to its verdict on the screen. */
function ask(hash) {
  const answer = document.getElementById("answer");
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (answer.dataset.state === "thinking") return;
      observer.disconnect();
      resolve(answer.dataset.state);
    });
    observer.observe(answer, { attributes: true });
    location.hash = hash;
  });
}

async function onThePage(problem) {
  const [before, start] = [await rendererSeconds(), performance.now()];
  const verdict = await visit.page.evaluate(ask, hashOf(problem));
  const wait = (performance.now() - start) / 1000;
  return { verdict, wait, seconds: (await rendererSeconds()) - before };
}

console.log("| Set | Decided: program | Decided: page | CPU s: program | CPU s: page | Ratio | Median wait, s |");
console.log("|---|---|---|---|---|---|---|");
const sets = {
  "20 random pegs": twentyPegs(40),
  "`won`": listed("won"),
  "`lost`": listed("lost"),
  "`plane`": listed("plane"),
};
for (const [name, problems] of Object.entries(sets)) {
  const runs = [];
  for (const problem of problems) runs.push([onTheProgram(problem), await onThePage(problem)]);
  const both = runs.filter((pair) => pair.every(({ verdict }) => verdict !== "unknown"));
  if (both.some(([ours, theirs]) => ours.verdict !== theirs.verdict)) throw new Error(`verdicts differ in ${name}`);
  const decided = [0, 1].map(
    (side) => `${runs.filter((pair) => pair[side].verdict !== "unknown").length} of ${runs.length}`,
  );
  const [program, page] = [0, 1].map((side) => both.reduce((sum, pair) => sum + pair[side].seconds, 0));
  const median = runs.map(([, { wait }]) => wait).toSorted((a, b) => a - b)[runs.length >> 1];
  const cells = [name, ...decided, program.toFixed(2), page.toFixed(2), (page / program).toFixed(1), median.toFixed(2)];
  console.log(`| ${cells.join(" | ")} |`);
}
await visit.close();
await browser.close();
