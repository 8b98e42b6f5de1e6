// Bad input, hostile input, and questions that are too hard.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";

import { eventually, hashOf, launch, pegsOf } from "./visit.js";

const browser = await launch();
after(() => browser.close());

const SQUARE = { pegs: pegsOf("XX/XX") };
const frontier = readFileSync(new URL("../../benchmarks/problems/frontier.jsonl", import.meta.url), "utf8");
const HARD = JSON.parse(frontier.split("\n").find((line) => line.includes("wiegleb")));

test("bad text and damaged addresses get a message, and the drawing is kept", async () => {
  const hash = hashOf({ pegs: pegsOf("XXXX/XOXX/XXXX") });
  const visit = await browser.open(hashOf(SQUARE));
  await visit.shows("#verdict", /^Winnable/);
  const refused = async (pattern) => {
    await visit.shows("#notice.failure", pattern);
    await visit.click("#dismiss");
    assert.match(await visit.text("#proof output"), /4 pegs/);
  };
  const changed = hash.slice(0, 20) + (hash[20] === "A" ? "B" : "A") + hash.slice(21);
  for (const damaged of [hash.slice(0, -6), changed, "#draw=", "#%%%", hashOf("X".repeat(9 << 20))]) {
    await visit.goTo(damaged);
    await refused(/address is damaged/);
  }
  await visit.goTo(
    hashOf(
      {
        pegs: [
          [0, 0],
          [0, 0],
        ],
      },
      "play",
    ),
  );
  await refused(/listed twice/);
  for (const [text, pattern] of [
    ['{"pegs": [[0,0]', /line 1/],
    ["englsh", /^That could not be loaded as a position.*englsh/],
    ["rectangle:400x400", /too large for this page/],
    ["rectangle:2200x2200", /memory/],
  ]) {
    await visit.type(text);
    await refused(pattern);
  }
  await visit.close();
});

test("a text with two readings shows both, and one click loads one", async () => {
  const visit = await browser.open(hashOf(SQUARE));
  await visit.shows("#verdict", /^Winnable/);
  await visit.type("XXXX/XOXX/XXXX");
  await visit.shows("#notice .reading:first-child", /^Finite board, 12 holes, 11 pegs.*● ○ ● ●/s);
  await visit.shows("#notice .reading:last-child", /^Unbounded board, 11 pegs/);
  assert.doesNotMatch(await visit.text("#notice"), /--|`/);
  await visit.click("#notice .reading");
  await visit.holds({ holes: pegsOf("XXXX/XXXX/XXXX") });
  await visit.close();
});

test("a slip is pointed at, under the form and not over it", async () => {
  const visit = await browser.open(hashOf(SQUARE), { width: 390, height: 720 });
  await visit.shows("#verdict", /^Winnable/);
  await visit.type("XXX/XOX/X0X");
  await visit.shows("#notice .place", /^X0X$/);
  assert.equal(await visit.text("#notice mark"), "0");
  assert.doesNotMatch(await visit.text("#notice"), /--|`|symbols/);
  const [form, notice] = [await visit.box("#text-form"), await visit.box("#notice")];
  assert.ok(form.top >= 0 && notice.top >= form.bottom && notice.bottom <= 720);
  await visit.type("OOO");
  await visit.shows("#notice .reading", /3 pegs/);
  await visit.close();
});

test("a French name, a size and a shared address are all read", async () => {
  const visit = await browser.open(hashOf(SQUARE));
  await visit.shows("#verdict", /^Winnable/);
  await visit.type("anglais");
  await visit.holds({ holes: pegsOf("OOXXX/OOXXX/XXXXXXX/XXXXXXX/XXXXXXX/OOXXX/OOXXX") });
  await visit.type("3x3");
  await visit.holds({ pegs: pegsOf("XXX/XXX/XXX") });
  await visit.type(` https://example.org/pegsat.html${hashOf(SQUARE, "play")}\n`);
  await visit.shows("#game-state", /^4 pegs left/);
  await visit.close();
});

test("each of several certificates is checked, and named", async () => {
  const fixture = (name) => readFileSync(new URL(`../../tests/fixtures/${name}`, import.meta.url));
  const [name] = readdirSync(new URL("../../tests/fixtures/format-1/", import.meta.url)).filter((it) =>
    it.endsWith(".cert"),
  );
  const visit = await browser.open(hashOf(SQUARE));
  await visit.drop("a.cert", fixture(`format-1/${name}`), "b.cert", "{}\n", "c.cert", fixture(`format-1/${name}`));
  await visit.shows("#viewer-files", /^✓ Certificate accepted: a\.cert.*not accepted: b\.cert.*accepted: c\.cert$/);
  await visit.click("#viewer-files li:last-child button");
  await visit.shows("#viewer-title", /c\.cert$/);
  await visit.close();
});

test("a false certificate whose budget needs over 32 bits is not accepted", async () => {
  const visit = await browser.open();
  await visit.drop(
    "forged.cert",
    readFileSync(new URL("../../tests/fixtures/budget-past-32-bits.cert", import.meta.url)),
  );
  await visit.shows("#notice.failure", /^The certificate was not accepted/);
  await visit.close();
});

test("a page that opens on a damaged address says so, and can be used", async () => {
  const visit = await browser.open(hashOf(SQUARE).slice(0, -4));
  await visit.shows("#notice", /address is damaged/);
  await visit.shows("#verdict", /^Winnable/);
  await visit.close();
});

test("a problem's name stays text, on the board and in a certificate's page", async () => {
  const name = `</title><img src=x onerror="throw 1"><script>throw 2</script>`;
  const visit = await browser.open(hashOf({ name, ...SQUARE }));
  await visit.shows("#verdict", /^Winnable/);
  assert.equal(await visit.text("#name"), name);
  await visit.type(
    JSON.stringify({
      name,
      pegs: [
        [0, 0, 0],
        [0, 0, 1],
      ],
    }),
  );
  await visit.shows("#viewer h1", /^Winnable/);
  assert.equal(await visit.text("#viewer .name"), name);
  assert.equal(await visit.count("img"), 0);
  await visit.close();
});

test("every released kind of certificate is accepted", async () => {
  const folder = new URL("../../tests/fixtures/format-1/", import.meta.url);
  const names = readdirSync(folder).filter((name) => name.endsWith(".cert"));
  assert.ok(names.length > 10);
  const visit = await browser.open();
  for (const name of names) {
    await visit.drop(name, readFileSync(new URL(name, folder)));
    await eventually(async () => assert.match(await visit.text("#viewer-title"), /accepted/, name));
    await visit.click("#viewer .close");
  }
  await visit.close();
});

test("Stop ends the overlay too, and a certificate is worked on only in sight", async () => {
  const visit = await browser.open(hashOf(HARD));
  await visit.shows("#verdict-progress", /Stop/);
  await visit.click("#finishes");
  await visit.shows("#finishes-progress", /Stop/);
  await visit.click("#verdict-progress .stop");
  await visit.shows("#verdict-note", /You stopped/);
  assert.equal(await visit.page.$eval("#legends", (part) => part.textContent), "");
  assert.equal(await visit.count("#finishes[aria-pressed=false]"), 1);

  await visit.click("#open-share");
  await visit.click("#save-certificate");
  await visit.shows("#share-progress", /Stop/);
  await visit.click("#share .close");
  await eventually(async () => assert.equal(await visit.count("#share-progress *"), 0));
  assert.equal(await visit.text("#notice"), "");
  await visit.close();
});

test("a hard question shows progress, can be stopped, and is unknown when its time runs out", async () => {
  const visit = await browser.open(hashOf(HARD));
  await visit.shows("#verdict", /^Unknown/);
  await visit.shows("#verdict-note", /ran out.*Allow more time/);
  await visit.click("#verdict-note .primary");
  await visit.shows("#verdict-progress", / [1-9]\d*\ss\s\/\s120\ss/);
  await visit.shows("#verdict-progress", /Trying games|Weighing the cells|Asking a SAT solver/);
  await visit.click("#verdict-progress .stop");
  await visit.shows("#verdict-note", /You stopped/);
  assert.equal(await visit.text("#verdict"), "Unknown");
  await visit.goTo(hashOf(SQUARE));
  await visit.shows("#verdict", /^Winnable/);
  await visit.close();
});

test("a block of ten thousand pegs and two pegs far apart are both answered", async () => {
  const visit = await browser.open(hashOf({ pegs: pegsOf(Array(100).fill("X".repeat(100)).join("/")) }));
  await visit.shows("#proof", /too large for a list of moves/);
  await visit.press("End");
  await visit.shows("#proof output", /^Jump 9,999 · 1 peg/);
  await visit.goTo(
    hashOf({
      pegs: [
        [-1e9, 1e9],
        [1e9, -1e9],
      ],
    }),
  );
  await visit.shows("#verdict", /^Unwinnable/);
  await visit.close();
});
