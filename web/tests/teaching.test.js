// The starting points, the printed sheet, and French.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { pegsat } from "./native.js";
import { eventually, hashOf, launch, pegsOf } from "./visit.js";

const browser = await launch();
after(() => browser.close());

async function assertPrintsOnTwoPages(visit) {
  for (const format of ["a4", "letter"]) {
    const file = Buffer.from(await visit.page.pdf({ format })).toString("latin1");
    assert.equal(file.match(/\/Type \/Page\b/g).length, 2, format);
  }
}

test("each of the article's positions has the verdict that the article gives it", async () => {
  const won = "chainEnd doubleGap firstKernel secondKernel purge square2 square4 square5 rectangle triangle";
  const lost = "threeGaps loneEnd solidRow twoDoubleGaps square3 square6 french";
  const visit = await browser.open();
  await visit.shows("#verdict", /^Winnable/);
  for (const [keys, verdict] of [
    [won, /^Winnable/],
    [lost, /^Unwinnable/],
  ]) {
    for (const key of keys.split(" ")) {
      await visit.click("#open-starts");
      const name = await visit.text(`.card[value=${key}]`);
      await visit.click(`.card[value=${key}]`);
      await eventually(async () => assert.equal(await visit.text("#name"), name));
      await visit.shows("#verdict", verdict);
    }
  }
  await visit.close();
});

test("each sheet prints as a page of puzzles from easy to hard and a page of solutions", async () => {
  const visit = await browser.open();
  await visit.shows("#verdict", /^Winnable/);
  await visit.click("#open-sheet");
  const texts = (selector) => visit.page.$$eval(selector, (parts) => parts.map((part) => part.textContent));
  for (const kind of ["plane", "line", "english", "triangle"]) {
    await visit.page.select("#sheet-board", kind);
    await eventually(async () => assert.equal(await visit.count(`.${kind} .solution`), 9));
    const odds = (await texts(".paper .aside")).map((text) =>
      Number(/in ([\d,]+)/.exec(text)?.[1].replaceAll(",", "") ?? 1),
    );
    assert.deepEqual(
      odds,
      odds.toSorted((a, b) => a - b),
    );
    assert.ok(odds[8] > odds[0]);
    assert.equal((await texts(".paper .par")).filter((text) => /^Par \d+$/.test(text)).length, 9);
    await assertPrintsOnTwoPages(visit);
  }

  // The last puzzle is read off its picture, and the program replays its solution.
  const centres = (picture) => ({
    holes: [...picture.querySelectorAll(".hole")].map((hole) => `${hole.cx.baseVal.value} ${hole.cy.baseVal.value}`),
    pegs: [...picture.querySelectorAll(".peg")].map((peg) => peg.getAttribute("transform").slice(10, -1)),
  });
  const { holes, pegs } = await visit.page.$eval(".paper li:last-child svg", centres);
  const cells = pegsOf("X/XX/XXX/XXXX/XXXXX");
  const problem = { lattice: "triangular", holes: cells, pegs: pegs.map((peg) => cells[holes.indexOf(peg)]) };
  const moves = (await texts(".solution"))[8].match(/\w+-\w+/g).join(",");
  assert.equal(
    JSON.parse(pegsat(`review - --json --moves ${moves}`, { input: JSON.stringify(problem) })).status,
    "won",
  );
  await visit.close();
});

test("a French browser gets French, the argument and the player too, until English is chosen", async (context) => {
  const french = await launch("fr-FR");
  context.after(() => french.close());
  const visit = await french.open(hashOf({ pegs: pegsOf("XXX/XXX/XXX") }));
  await visit.shows("#verdict", /^Position perdante/);
  await visit.shows("#proof", /Pourquoi.*couleur/s);
  await visit.goTo(hashOf({ pegs: pegsOf("XX") }));
  await visit.shows("#proof", /Regarder.*Départ · 2 pions/s);
  await visit.drop("forged.cert", "{}\n");
  await visit.shows("#notice", /certificat /);
  await visit.click("#language");
  await visit.shows("#proof", /Watch.*Start · 2 pegs/s);
  assert.equal(await visit.text("#open-share"), "Share");
  await visit.reload();
  await visit.shows("#proof", /Watch.*Start · 2 pegs/s);
  await visit.click("#open-starts");
  await visit.click(".card[value=square2]");
  await visit.shows("#name", /^The 2 × 2 square$/);
  await visit.click("#language");
  await visit.shows("#name", /^Le carré 2 × 2$/);
  await visit.click("#open-sheet");
  await visit.shows(".paper", /Finissez avec un seul pion/);
  await assertPrintsOnTwoPages(visit);
  await visit.close();
});
