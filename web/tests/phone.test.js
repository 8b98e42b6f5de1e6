// The pages of `pegsat solve --html` on a phone. These run in Firefox as well as in Chromium.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { pegsat } from "./native.js";
import { eventually, launch } from "./visit.js";

const browser = await launch();
after(() => browser.close());

function pageOf(position, width = 360, height = 720) {
  pegsat(`solve ${position} --threads 1 --html page.html`, { cwd: browser.folder });
  return browser.open(pathToFileURL(join(browser.folder, "page.html")).href, { width, height });
}

/** How many of the parts there are, and how many of them their figure or the screen's width cuts off. */
function cutOff(parts) {
  const isCut = (part) => {
    const [own, frame] = [part, part.closest("figure")].map((it) => it.getBoundingClientRect());
    const [left, right] = [Math.max(0, frame.left), Math.min(innerWidth, frame.right)];
    return own.left < left - 1 || own.right > right + 1 || own.top < frame.top - 1 || own.bottom > frame.bottom + 1;
  };
  return [parts.length, parts.filter(isCut).length];
}

test("every peg, ring and weight of a small board is in view", async () => {
  for (const position of [
    "--diagram XXOXXOXXOX",
    "--diagram XXOOOOXX/XXOXOOXX/OOXXOXOX/XOOOXXOX --board unbounded --method trees",
    "--board diamond41 --vacate e1 --finish b6",
    "--block 10x10",
  ]) {
    const visit = await pageOf(position);
    const [parts, cut] = await visit.page.$$eval("figure :is(.ball, .ring, .weight, .on-ball, .solid, .axis)", cutOff);
    assert.ok(parts > 0 && cut === 0, `${position}: ${cut} of ${parts}`);
    await visit.close();
  }
});

test("a wide window is cropped to its pegs, and says so", async () => {
  const rows = ["XXXOXXOXXOXX", "XOXXXOXXXOXX", "XXOXOXXOXXXO", ...Array(5).fill("O".repeat(12)), "OOOOOOOOOOOX"];
  const visit = await pageOf(`--diagram ${rows.join("/")} --board unbounded --method trees`);
  await visit.shows("figure", /Detail near the pegs/);
  assert.deepEqual(await visit.page.$$eval("figure .ball", cutOff), [27, 0]);
  await visit.close();
});

test("the controls are next to the board, and both fit the screen, upright or on its side", async () => {
  const upright = await pageOf("--block 10x10", 390, 720);
  const [board, controls] = [await upright.box("figure"), await upright.box(".controls")];
  assert.ok(controls.top - board.bottom < 16 && controls.bottom <= 720);
  await upright.close();
  const sideways = await pageOf("--block 10x10", 740, 340);
  assert.ok((await sideways.box(".table")).height <= 340);
  await sideways.close();
});

test("the coordinates of a board that scrolls stay in view", async () => {
  const visit = await pageOf("--block 25x25");
  await visit.page.$eval("figure", (figure) => figure.scrollTo(300, 300));
  const frame = await visit.box("figure");
  const isInView = ({ x, y, width, height }) =>
    x + width / 2 > frame.left &&
    x + width / 2 < frame.right &&
    y + height / 2 > frame.top &&
    y + height / 2 < frame.bottom;
  const boxes = (labels) => labels.map((label) => label.getBoundingClientRect().toJSON());
  await eventually(async () => assert.ok((await visit.page.$$eval(".axis", boxes)).filter(isInView).length > 15));
  await visit.close();
});

test("the marked peg is that of the jump which is named, also after a step back", async () => {
  const visit = await pageOf("--block 2x2");
  const markedAfter = async (key) => {
    await visit.press(key);
    return visit.page.$$eval(".jumper", (pegs) => pegs.map((peg) => peg.getAttribute("transform")).join());
  };
  const [first, second] = [await markedAfter("ArrowRight"), await markedAfter("ArrowRight")];
  assert.ok(first && second && first !== second);
  assert.deepEqual([await markedAfter("ArrowLeft"), await markedAfter("ArrowLeft")], [first, ""]);
  await visit.close();
});

test("the number of a purge turns dark once its peg has gone", async () => {
  const visit = await pageOf("--block 10x10");
  const fills = () => visit.page.$$eval(".on-ball", (all) => all.map((it) => getComputedStyle(it).fill));
  assert.deepEqual([...new Set(await fills())], ["rgb(255, 255, 255)"]);
  await visit.press("End");
  assert.ok((await fills()).filter((fill) => fill !== "rgb(31, 41, 51)").length <= 1);
  await visit.close();
});

test("Space presses the button that has the focus", async () => {
  const visit = await pageOf("--block 2x2");
  await visit.page.focus(".next");
  await visit.press(" ");
  await visit.shows("output", /^Jump 1/);
  assert.equal(await visit.text(".play"), "Play");
  await visit.close();
});
