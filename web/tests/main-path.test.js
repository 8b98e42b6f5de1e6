// Drawing, asking, playing, sharing and checking. These run in Firefox as well as in Chromium.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { pegsat } from "./native.js";
import { eventually, hashOf, launch, pegsOf } from "./visit.js";

const browser = await launch();
after(() => browser.close());

const SQUARE = { pegs: pegsOf("XX/XX") };

test("the verdict follows the drawing, and a stroke is one step to undo", async () => {
  const visit = await browser.open();
  await visit.shows("#verdict", /^Winnable/);
  await visit.click("#clear");
  await visit.shows("#verdict", /^No pegs/);
  await visit.drag([0, 0], [3, 0]);
  await visit.holds({ pegs: pegsOf("XXXX") });
  await visit.shows("#verdict", /^Unwinnable/);
  await visit.shows("#proof", /Why/);
  assert.ok(await visit.count("#proof svg"));

  await visit.clickCells([2, 0]);
  await visit.holds({ pegs: pegsOf("XXOX") });
  await visit.shows("#verdict", /^Winnable/);
  await visit.click("#undo");
  await visit.holds({ pegs: pegsOf("XXXX") });
  await visit.click("#undo");
  await visit.shows("#verdict", /^No pegs/);
  await visit.click("#redo");
  await visit.holds({ pegs: pegsOf("XXXX") });
  await visit.close();
});

test("a win is replayed on the board, and a click then brings the drawing back unchanged", async () => {
  const visit = await browser.open(hashOf(SQUARE));
  await visit.shows("#proof output", /^Start · 4 pegs/);
  const peg = await visit.colourAt([0, 0]);
  await visit.click("#proof .play");
  await visit.shows("#proof output", /^Jump 3: .* 1 peg$/);
  await eventually(async () => assert.notEqual(await visit.colourAt([0, 0]), peg));
  await visit.clickCells([0, 0]);
  await visit.shows("#proof output", /^Start · 4 pegs/);
  await eventually(async () => assert.equal(await visit.colourAt([0, 0]), peg));
  await visit.close();
});

test("a game is lost, the jump to blame is named, and a hint leads to the win", async () => {
  const visit = await browser.open(hashOf({ pegs: [[0], [1], [3]] }, "play"));
  await visit.shows("#game-state", /^3 pegs left/);
  assert.equal(await visit.text("#verdict"), "");
  await visit.clickCells([3], [5], [1], [-1]);
  await visit.shows("#game-state", /^No jump is left/);
  await visit.shows("#advice", /^Jump 1, \(1\)-\(-1\), threw the win away/);
  await visit.click("#advice button");
  await visit.shows("#advice", /\(0\)-\(2\) wins/);

  await visit.drag([0], [2]);
  await visit.shows("#game-state", /^2 pegs left/);
  await visit.click("#take-back");
  await visit.click("#hint");
  await visit.shows("#advice", /Try \(0\)-\(2\)/);
  await visit.clickCells([0], [2]);
  await visit.shows("#played", /^1 \(0\)-\(2\)$/);
  await visit.clickCells([2], [4]);
  await visit.shows("#game-state", /^You won/);
  await visit.close();
});

test("the shared address opens the same position, as a puzzle if so asked", async () => {
  const visit = await browser.open(hashOf(SQUARE));
  await visit.shows("#verdict", /^Winnable/);
  await visit.clickCells([2, 0]);
  await visit.click("#open-share");
  await visit.click("#share-puzzle");
  const address = await eventually(async () => {
    const shown = await visit.page.$eval("#share-address", (field) => field.value);
    assert.match(shown, /#play=/);
    return shown;
  });
  await visit.close();
  const pupil = await browser.open(new URL(address).hash);
  await pupil.shows("#game-state", /^5 pegs left/);
  await pupil.holds({ pegs: pegsOf("XXX/XX") });
  await pupil.close();
});

test("a saved certificate is accepted by the program and the page, and a forged one by neither", async () => {
  const lost = { lattice: "square", pegs: pegsOf("XXX/XXX/XXX"), goal: { at_most: 1 } };
  const visit = await browser.open(hashOf(lost));
  await visit.shows("#verdict", /^Unwinnable/);
  await visit.click("#open-share");
  const saved = async (button, name, ending) => {
    await visit.click(button);
    return eventually(() => {
      const text = readFileSync(join(browser.folder, name), "utf8");
      assert.ok(text.endsWith(ending));
      return text;
    });
  };
  const certificate = await saved("#save-certificate", "position.cert", "}\n");
  const { verdict, problem } = JSON.parse(pegsat("check - --json", { input: certificate }));
  assert.deepEqual({ verdict, problem }, { verdict: "unwinnable", problem: lost });
  assert.match(await saved("#save-picture", "position.svg", "</svg>\n"), /^<svg xmlns=.*colour0/s);
  await visit.click("#share .close");

  await visit.goTo(hashOf(SQUARE));
  await visit.shows("#verdict", /^Winnable/);
  const forged = JSON.stringify({ ...JSON.parse(certificate), problem: SQUARE }) + "\n";
  assert.throws(() => pegsat("check -", { input: forged, stdio: "pipe" }), { status: 1 });
  await visit.drop("forged.cert", forged);
  await visit.shows("#notice", /^The certificate was not accepted.*rejected: /);
  await visit.holds(SQUARE);

  await visit.drop("position.cert", certificate);
  await visit.shows("#viewer", /Certificate accepted.*Unwinnable/s);
  await visit.holds(SQUARE);
  await visit.click("#viewer .primary");
  await visit.holds({ pegs: lost.pegs });
  await visit.close();
});
