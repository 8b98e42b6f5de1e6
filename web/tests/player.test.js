// The player in the pages of `pegsat solve --html`, under real clicks and keys and at real sizes.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { pegsat } from "./native.js";
import { eventually, launch } from "./visit.js";

const browser = await launch();
after(() => browser.close());

const PHONE = { width: 360, height: 740 };

function pageOf(position) {
  pegsat(`solve ${position} --threads 1 --html game.html`, { cwd: browser.folder });
  return browser.open(pathToFileURL(join(browser.folder, "game.html")).href, PHONE);
}

test("after a click on a move, Space plays on from it", async () => {
  const visit = await pageOf("--block 2x4");
  await visit.page.select("select", "4");
  await visit.click(".moves button");
  await visit.press("Space");
  await visit.shows("output", / 1 peg$/);
  await visit.close();
});

test("a long list of moves is whole, numbered, and follows the game", async () => {
  const visit = await pageOf("--block 40x40");
  const numbers = await visit.page.$$eval(".number", (all) => all.map((it) => Number(/\d+/.exec(it.textContent))));
  assert.ok(numbers.length > 500 && numbers.every((number, index) => number === index + 1));
  await visit.press("End");
  const isInView = (move) => {
    const [own, list] = [move, move.closest("ol")].map((part) => part.getBoundingClientRect());
    return own.top >= list.top && own.bottom <= list.bottom + 1;
  };
  assert.ok(await visit.page.$eval("li:last-child [aria-current]", isInView));
  await visit.close();
});

test("a large board scrolls to the peg that moves, and leaves room for the controls", async () => {
  const visit = await pageOf("--block 40x40");
  await visit.press("End");
  const isInView = (peg) => {
    const [own, figure] = [peg, peg.closest("figure")].map((part) => part.getBoundingClientRect());
    return own.top > figure.top && own.bottom < figure.bottom && own.left > figure.left && own.right < figure.right;
  };
  await eventually(async () => assert.ok(await visit.page.$eval(".jumper", isInView)));
  assert.ok((await visit.page.$eval("figure", (figure) => figure.offsetHeight)) < 0.75 * PHONE.height);
  await visit.close();
});

test("on a phone the labels of a long line can be read, and the controls touched", async () => {
  const visit = await pageOf(`--diagram XO${"XX".repeat(20)}`);
  const least = async (selector, measure) => Math.min(...(await visit.page.$$eval(selector, measure)));
  const sizes = (labels) => labels.map((it) => parseFloat(getComputedStyle(it).fontSize) * it.getScreenCTM().a);
  assert.equal(Math.round(await least(".axis", sizes)), 12);
  assert.equal(await least("button, select, input", (all) => all.map((it) => it.offsetHeight)), 44);
  assert.equal(await visit.page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  await visit.close();
});

test("a triangle's letters stand below its columns", async () => {
  const visit = await pageOf("--board triangle:5 --vacate a1");
  const heights = (labels) => Object.fromEntries(labels.map((it) => [it.textContent, Number(it.getAttribute("y"))]));
  const { a, e, 5: lastRow } = await visit.page.$$eval(".axis", heights);
  assert.ok(a === e && a > lastRow);
  await visit.close();
});
