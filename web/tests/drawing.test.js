// The tools, the rules, the overlays, and the ways to reach them without a mouse.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { eventually, hashOf, launch, pegsOf } from "./visit.js";

const browser = await launch();
after(() => browser.close());

const PHONE = { width: 360, height: 740, hasTouch: true, isMobile: true };
const PAIR = { pegs: pegsOf("XX") };

test("holes, rings, the lattice and the goal each change the question", async () => {
  const visit = await browser.open(hashOf(PAIR));
  await visit.shows("#verdict", /^Winnable/);
  await visit.click("#tools [value=rings]");
  await visit.clickCells([2, 0]);
  await visit.holds({ goal: { exactly: [[2, 0]] } });
  await visit.shows("#proof .moves", /\(0,0\)-\(2,0\)/);
  await visit.click("#tools [value=holes]");
  await visit.clickCells([2, 0], [-1, 0]);
  await visit.holds({ goal: { at_most: 1 } });
  await visit.shows("#verdict", /^Unwinnable/);

  await visit.goTo(hashOf({ pegs: pegsOf("XO/OX") }));
  await visit.shows("#rules-summary", /unbounded/);
  await visit.shows("#verdict", /^Unwinnable/);
  await visit.page.select("#shape", "triangular");
  await visit.shows("#verdict", /^Winnable/);
  await visit.page.select("#shape", "line");
  await visit.holds({ pegs: [[0]] });
  await visit.close();
});

test("a bound on moves is kept, shown and changed", async () => {
  const visit = await browser.open(hashOf({ pegs: pegsOf("XXOXXOXX"), goal: { at_most: 4 }, max_moves: 1 }));
  await visit.shows("#rules-summary", /in at most 1 move\./);
  await visit.shows("#verdict", /^Unwinnable/);
  await visit.page.$eval("#max-moves", (field) => {
    field.value = "2";
    field.dispatchEvent(new Event("change"));
  });
  await visit.holds({ max_moves: 2 });
  await visit.shows("#verdict", /^Winnable/);
  await visit.close();
});

test("a cell is found again after a pan and a zoom", async () => {
  const visit = await browser.open(hashOf(PAIR));
  await visit.shows("#verdict", /^Winnable/);
  const [x, y] = await visit.pointOf([0, 0]);
  await visit.click("#tools [value=pan]");
  await visit.drag([0, 0], [2, 1]);
  assert.deepEqual((await visit.pointOf([-2, -1])).map(Math.round), [x, y].map(Math.round));
  for (let times = 0; times < 5; times++) await visit.click("#zoom-out");
  await visit.click("#tools [value=pegs]");
  await visit.clickCells([-15, -9]);
  await visit.holds({ pegs: [...PAIR.pegs, [-15, -9]] });
  await visit.close();
});

test("the overlays show the colourings and the cells of the last peg", async () => {
  const visit = await browser.open(hashOf({ pegs: pegsOf("XXXXX/XXXXX/XXXXX/XXXXX/XXXXX") }));
  await visit.click("#colourings button");
  await visit.shows("#colouring-legend", /^A 8 \(even\)B 9 \(odd\)C 8 \(even\)$/);
  await eventually(async () => assert.equal(await visit.colourAt([1, 0]), "240,228,66,255"));
  await visit.click("#colourings button");

  await visit.goTo(hashOf(PAIR));
  await visit.holds({ ...PAIR, lattice: "square" });
  await visit.click("#finishes");
  await visit.shows("#finishes-legend", /on 2 green cells, and on no other/);
  assert.ok((await visit.box("#finishes-legend")).top >= (await visit.box("#board")).bottom);
  await eventually(async () => {
    const [left, right, other] = await Promise.all(
      [
        [-1, 0],
        [2, 0],
        [3, 0],
      ].map((cell) => visit.colourAt(cell)),
    );
    assert.ok(left === right && left !== other);
  });
  await visit.close();
});

test("the keyboard alone draws and plays", async () => {
  const visit = await browser.open(hashOf({ pegs: [[0, 0]] }));
  await visit.shows("#verdict", /^Winnable/);
  await visit.page.focus("#clear");
  await visit.press("Tab", "ArrowRight", "Enter");
  await visit.holds(PAIR);
  await visit.page.focus("#modes [value=play]");
  await visit.press("Enter");
  await visit.page.focus("#open-sheet");
  await visit.press("Tab", "Tab");
  await visit.shows("#spoken", /^\(1,0\) peg$/);
  await visit.press("h");
  await visit.shows("#advice", /You can still win/);
  await visit.press("Space", "ArrowLeft", "ArrowLeft", "Enter");
  await visit.shows("#game-state", /^You won/);
  await visit.close();
});

test("a screen reader hears the board's own names", async () => {
  const visit = await browser.open(hashOf({ holes: pegsOf("XXX"), pegs: pegsOf("XX") }));
  await visit.shows("#proof .moves", /a1-c1/);
  await visit.page.focus("#clear");
  await visit.press("Tab", "ArrowRight");
  await visit.shows("#spoken", /^c1 empty$/);
  await visit.close();
});

test("on a phone fingers draw, pinch and play, and every target is large enough", async () => {
  const visit = await browser.open(hashOf({ pegs: [[0, 0]] }), PHONE);
  const { page } = visit;
  const tap = async (cell) => page.touchscreen.tap(...(await visit.pointOf(cell)));
  await visit.shows("#verdict", /^Winnable/);
  await tap([1, 0]);
  await visit.shows("#proof output", /2 pegs/);
  const measure = (parts) =>
    parts.filter((part) => part.checkVisibility()).map((part) => Math.min(part.offsetWidth, part.offsetHeight));
  assert.ok(Math.min(...(await page.$$eval("button, select, input, summary", measure))) >= 44);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);

  const [[x, y], [next]] = [await visit.pointOf([0, 1]), await visit.pointOf([1, 1])];
  const fingers = [await page.touchscreen.touchStart(x - 80, y), await page.touchscreen.touchStart(x + 80, y)];
  await fingers[1].move(x + 40, y);
  // Fingers that leave while moving start a fling, and Chromium spends the next tap on stopping it.
  await sleep(300);
  for (const finger of fingers) await finger.end();
  await eventually(async () =>
    assert.ok((await visit.pointOf([1, 1]))[0] - (await visit.pointOf([0, 1]))[0] < next - x),
  );

  await page.tap("#modes [value=play]");
  await visit.shows("#game-state", /^2 pegs left/);
  await tap([0, 0]);
  await tap([2, 0]);
  await visit.shows("#game-state", /^You won/);
  await visit.close();
});

test("on a phone on its side the board keeps its room, with the verdict beside it", async () => {
  for (const width of [667, 844]) {
    const visit = await browser.open(hashOf({ pegs: [[0, 0]] }), { ...PHONE, width, height: 340 });
    await visit.shows("#verdict", /^Winnable/);
    const box = async (selector) => (await visit.page.$(selector)).boundingBox();
    const [board, verdict] = [await box("#board"), await box("#verdict")];
    assert.ok(board.height > 340 / 2, `the board is ${board.height} px high`);
    assert.ok(verdict.x >= board.x + board.width && verdict.y + verdict.height <= 340);
    assert.equal(await visit.page.evaluate(() => document.documentElement.scrollWidth), width);
    await visit.close();
  }
});
