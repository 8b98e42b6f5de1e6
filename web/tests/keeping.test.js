// Work is never lost. These run in Firefox as well as in Chromium.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";

import { pegsat } from "./native.js";
import { eventually, hashOf, launch, pegsOf } from "./visit.js";

const browser = await launch();
after(() => browser.close());

const SQUARE = { pegs: pegsOf("XX/XX") };

test("a game outlasts a look back, a visit to Draw and a reload", async () => {
  const visit = await browser.open(hashOf(SQUARE, "play"));
  await visit.shows("#game-state", /^4 pegs left/);
  await visit.drag([0, 0], [2, 0]);
  await visit.shows("#game-state", /^3 pegs left/);
  await visit.drag([0, 1], [2, 1]);
  await visit.shows("#game-state", /^2 pegs left/);
  await visit.click("#played button");
  await visit.shows("#game-state", /^3 pegs left/);
  await visit.click("#modes [value=draw]");
  await visit.shows("#verdict", /^Winnable/);
  await visit.click("#modes [value=play]");
  await visit.reload();
  await visit.shows("#game-state", /^3 pegs left/);
  assert.equal(await visit.count("#played li"), 2);
  await visit.click("#play-again");
  await visit.shows("#game-state", /^2 pegs left/);
  await visit.close();
});

test("a name keeps the verdict, and goes into the certificate", async () => {
  const visit = await browser.open(hashOf(SQUARE));
  await visit.shows("#proof output", /^Start/);
  const player = await visit.page.$("#proof .player");
  await visit.click("#open-share");
  await eventually(async () => assert.equal(await visit.count("#share[open]"), 1));
  await visit.page.type("#share-name", 'Zoé "1"');
  await visit.click("#save-certificate");
  await eventually(() => {
    const input = readFileSync(join(browser.folder, "position.cert"));
    assert.equal(JSON.parse(pegsat("check - --json", { input, stdio: "pipe" })).problem.name, 'Zoé "1"');
  });
  assert.ok(await player.evaluate((part) => part.isConnected));
  await visit.close();
});

test("a typed number counts before a click on the board, and the rules outlast the pegs and a reload", async () => {
  const [holes, goal] = [pegsOf("XXXX/XXXX"), { exactly: [[3, 1]] }];
  const visit = await browser.open(hashOf({ ...SQUARE, holes, goal }));
  await visit.shows("#rules-summary", /ring/);
  await visit.typeRule("#max-jumps", "7");
  await visit.clickCells([2, 0]);
  await visit.holds({ max_jumps: 7, pegs: pegsOf("XXX/XX") });
  await visit.click("#clear");
  await visit.reload();
  await visit.shows("#verdict", /^No pegs/);
  await visit.clickCells([0, 0]);
  await visit.holds({ max_jumps: 7, holes, goal, pegs: [[0, 0]] });
  await visit.close();
});

test("the other rows come back from a line, around what was drawn on it", async () => {
  const visit = await browser.open(hashOf({ pegs: pegsOf("X/XXX/OX") }));
  await visit.shows("#verdict", /innable/);
  await visit.page.select("#shape", "line");
  await visit.clickCells([3]);
  await visit.holds({ pegs: [[0], [1], [2], [3]] });
  await visit.page.select("#shape", "square");
  await visit.holds({ pegs: pegsOf("X/XXXX/OX") });
  await visit.close();
});
