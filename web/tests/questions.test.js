// Fool's solitaire, final sweeps, marked pegs and par. These run in Firefox as well as in Chromium.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { hashOf, launch, pegsOf } from "./visit.js";

const browser = await launch();
after(() => browser.close());

test("Rules poses fool's solitaire and a final sweep", async () => {
  const visit = await browser.open(hashOf({ pegs: pegsOf("XXOX") }));
  await visit.shows("#verdict", /^Winnable/);
  await visit.typeRule("#final-sweep", "3\n");
  await visit.holds({ final_sweep: 3 });
  await visit.shows("#verdict", /^Unwinnable/);

  await visit.page.select("#ending", "stuck");
  await visit.typeRule("#count", "2\n");
  await visit.holds({ goal: { stuck: 2 }, final_sweep: undefined });
  await visit.shows("#verdict", /^Winnable/);
  await visit.shows("#needs-fixed-end", /need a goal of one peg/);
  await visit.close();
});

test("a peg is marked with its end, cannot be taken, and is unmarked", async () => {
  const visit = await browser.open(hashOf({ pegs: pegsOf("XX") }));
  await visit.shows("#verdict", /^Winnable/);
  await visit.click("#rules summary");
  await visit.click("#mark");
  await visit.clickCells([1, 0], [2, 0]);
  await visit.shows("#rules-summary", /each marked peg/);
  await visit.shows("#verdict", /^Unwinnable/);
  await visit.clickCells([1, 0]);
  await visit.holds({ marked: undefined, goal: { at_most: 1 } });
  await visit.drag([0, 0], [2, 0]);
  await visit.shows("#rules-summary", /each marked peg/);
  await visit.shows("#verdict", /^Winnable/);
  await visit.close();
});

test("the rules in an address are all obeyed", async () => {
  const marked = [{ from: [1, 0], to: [2, 0] }];
  for (const rules of [{ marked }, { final_sweep: 2 }, { goal: { stuck: 2 } }]) {
    const visit = await browser.open(hashOf({ pegs: pegsOf("XX"), ...rules }));
    await visit.shows("#verdict", /^Unwinnable/);
    await visit.close();
  }
});

test("Play counts moves against par, and a hint can keep to it", async () => {
  const visit = await browser.open(hashOf({ pegs: [[0], [1], [3]] }, "play"));
  await visit.shows("#score", /^0 moves · Par 1$/);
  await visit.click("#keep-to-par");
  await visit.click("#hint");
  await visit.shows("#advice", /still make par\. Try \(0\)-\(2\)/);
  await visit.drag([0], [2]);
  await visit.shows("#game-state", /^2 pegs left/);
  await visit.drag([3], [1]);
  await visit.shows("#game-state", /^You won/);
  assert.equal(await visit.text("#score"), "2 moves · Par 1");

  await visit.goTo(hashOf({ pegs: [[0], [1], [3], [5]] }, "play"));
  await visit.shows("#game-state", /^4 pegs left/);
  await visit.shows("#score", /^0 moves · Par 1$/);
  await visit.drag([0], [2]);
  await visit.shows("#game-state", /^3 pegs left/);
  await visit.drag([3], [1]);
  await visit.shows("#advice", /^Jump 2, \(3\)-\(1\), put par out of reach/);
  await visit.close();
});
