// Drives the built page from file:// as a person would. PEGSAT_BROWSER names the browser's program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { deflateSync, inflateSync } from "node:zlib";

import { launch as launchBrowser } from "puppeteer-core";

export const PAGE = new URL("../dist/pegsat.html", import.meta.url).href;
/** Only a failure ever waits this long. */
const PATIENCE = 120_000;

const program = process.env.PEGSAT_BROWSER ?? "chromium";
export const isFirefox = basename(program).startsWith("firefox");

export const hashOf = (problem, mode = "draw") =>
  `#${mode}=${deflateSync(JSON.stringify(problem)).toString("base64url")}`;
export const problemIn = (address) => JSON.parse(inflateSync(Buffer.from(address.split("=")[1], "base64url")));
export const pegsOf = (rows) =>
  rows.split("/").flatMap((row, y) => [...row].flatMap((symbol, x) => (symbol === "X" ? [[x, y]] : [])));

/** Repeats the assertions until they hold. */
export async function eventually(assertions) {
  for (const start = Date.now(); ; await sleep(25)) {
    try {
      return await assertions();
    } catch (failure) {
      if (Date.now() - start > PATIENCE) throw failure;
    }
  }
}

/** `folder` receives the downloads. */
export async function launch(language = "en-GB") {
  const folder = mkdtempSync(join(tmpdir(), "pegsat-"));
  const executablePath = execFileSync("sh", ["-c", 'command -v "$0"', program], { encoding: "utf8" }).trim();
  // Chromium's sandbox refuses to start as root.
  const sandbox = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const own = isFirefox
    ? {
        browser: "firefox",
        extraPrefsFirefox: {
          "browser.download.dir": folder,
          "browser.download.folderList": 2,
          "intl.accept_languages": language,
        },
      }
    : {
        args: [
          "--disable-gpu",
          "--disable-quic",
          "--disable-component-update",
          `--accept-lang=${language}`,
          ...sandbox,
        ],
        downloadBehavior: { policy: "allow", downloadPath: folder },
      };
  const browser = await launchBrowser({ executablePath, timeout: PATIENCE, ...own });
  return {
    browser,
    folder,
    open: (place = "", viewport = { width: 1280, height: 800 }) =>
      Visit.open(browser, new URL(place, PAGE).href, viewport),
    async close() {
      await browser.close();
      rmSync(folder, { recursive: true });
    },
  };
}

class Visit {
  static async open(browser, address, viewport) {
    const visit = Object.assign(new Visit(), { page: await browser.newPage(), faults: [] });
    const { page, faults } = visit;
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
    await page.setViewport(viewport);
    await page.goto(address, { timeout: PATIENCE });
    return visit;
  }

  /** Fails if the page has thrown, logged an error or asked for anything from a network. */
  async close() {
    await this.page.close();
    assert.deepEqual(this.faults, []);
  }

  text = (selector) => this.page.$eval(selector, (part) => (part.checkVisibility() ? part.textContent : ""));
  count = (selector) => this.page.$$eval(selector, (parts) => parts.length);
  shows = (selector, pattern) => eventually(async () => assert.match(await this.text(selector), pattern));
  click = (selector) => eventually(() => this.page.click(selector));
  address = () => this.page.evaluate(() => location.href);
  box = (selector) => this.page.$eval(selector, (part) => part.getBoundingClientRect().toJSON());
  reload = () => this.page.reload({ timeout: PATIENCE });
  goTo = (hash) => this.page.evaluate((next) => void (location.hash = next), hash);

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Waits until the address holds a problem with these fields. Cells may come in any order. */
  holds(fields) {
    const sorted = (value) => (Array.isArray(value) ? value.map(String).toSorted() : value);
    return eventually(async () => {
      const problem = problemIn(await this.address());
      for (const [key, value] of Object.entries(fields)) assert.deepEqual(sorted(problem[key]), sorted(value));
    });
  }

  pointOf(cell) {
    const locate = (canvas, [x, y = 0]) => {
      const [origin, across, down] = JSON.parse(canvas.dataset.frame);
      const { left, top } = canvas.getBoundingClientRect();
      return [left, top].map((edge, i) => edge + origin[i] + x * (across[i] - origin[i]) + y * (down[i] - origin[i]));
    };
    return this.page.$eval("#board", locate, cell);
  }

  async clickCells(...cells) {
    for (const cell of cells) await this.page.mouse.click(...(await this.pointOf(cell)));
  }

  async drag(from, to) {
    await this.page.mouse.move(...(await this.pointOf(from)));
    const end = await this.pointOf(to);
    await this.page.mouse.down();
    await this.page.mouse.move(...end);
    await this.page.mouse.up();
  }

  /** The canvas's own pixel at a cell, a little off its middle where a letter may stand. */
  async colourAt(cell) {
    const read = (canvas, [x, y]) => {
      const { left, top } = canvas.getBoundingClientRect();
      const [origin, across] = JSON.parse(canvas.dataset.frame);
      const at = [x - left + 0.26 * (across[0] - origin[0]), y - top].map((value) => value * devicePixelRatio);
      return [...canvas.getContext("2d").getImageData(...at, 1, 1).data].join();
    };
    return this.page.$eval("#board", read, await this.pointOf(cell));
  }

  async type(text) {
    if (!(await this.count("#starts[open]"))) await this.click("#open-starts");
    await this.page.$eval("#text", (field, value) => void (field.value = value), text);
    await this.click("#text-form button");
  }

  /** Types into a field of Rules, and leaves the focus there. */
  async typeRule(selector, text) {
    await this.page.$eval("#rules", (rules) => void (rules.open = true));
    await this.page.$eval(selector, (field) => (field.focus(), field.select()));
    await this.page.keyboard.type(text);
  }

  /** Takes a name and its bytes, for each file. */
  drop(...namesAndBytes) {
    const dispatch = (parts) => {
      const dataTransfer = new DataTransfer();
      for (let at = 0; at < parts.length; at += 2)
        dataTransfer.items.add(new File([new Uint8Array(parts[at + 1])], parts[at]));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    };
    return this.page.evaluate(
      dispatch,
      namesAndBytes.map((part, at) => (at % 2 ? [...Buffer.from(part)] : part)),
    );
  }
}
