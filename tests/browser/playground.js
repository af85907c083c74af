// The page as a test sees it: by roles and words where it can, by pixels on the board.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { startService } from "./servers.js";

/** @typedef {{row: number, col: number}} Cell */

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Set while the tests run. */
export let service;
let browser;

before(async () => {
  const name = process.env.CHROMIUM ?? "chromium";
  const path = execFileSync("sh", ["-c", 'command -v "$0"', name], { encoding: "utf8" });
  browser = await chromium.launch({ executablePath: path.trim(), args: ["--disable-gpu"] });
  service = await startService();
});

after(async () => {
  await browser?.close();
  await service?.stop();
});

/**
 * A test with a fresh browser profile, which fails on any error in the console. The browser itself
 * logs each failed request: `failures` matches those that the test brings about.
 * @param {string} name
 * @param {(playground: Playground, context: import("node:test").TestContext) => Promise<void>} body
 * @param {import("playwright-core").BrowserContextOptions & {failures?: RegExp}} options
 */
export function scenario(name, body, { failures, ...options } = {}) {
  test(name, async (context) => {
    const profile = await browser.newContext({
      reducedMotion: "reduce",
      permissions: ["clipboard-read", "clipboard-write"],
      ...options,
    });
    context.after(() => profile.close());
    const errors = [];
    profile.on("weberror", (event) => errors.push(event.error().stack));
    profile.on("console", (message) => {
      const text = message.text();
      const expected = text.startsWith("Failed to load resource") && failures?.test(text);
      if (message.type() === "error" && !expected) errors.push(text);
    });
    await body(new Playground(await profile.newPage()), context);
    assert.deepEqual(errors, []);
  });
}

/**
 * Calls the API from outside the browser.
 * @param {string} route
 * @param {object} [body]
 */
export async function ask(route, body) {
  const request = body && { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(`${service.url}v1/${route}`, request);
  assert.equal(response.status, 200);
  return response.json();
}

export class Playground {
  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    this.board = page.getByRole("application");
    this.text = page.getByLabel("Type or paste");
  }

  /** @param {string} fragment */
  async visit(fragment = "", url = service.url) {
    await this.page.goto("about:blank");
    await this.page.goto(url + fragment);
    await this.settled();
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  /**
   * Opens the editor on a grid.
   * @param {string[]} rows
   */
  async edit(rows) {
    await this.visit("#v=1&mode=edit");
    await this.text.fill(rows.join("\n"));
    await this.settled();
  }

  /** Waits until no request or animation is under way. */
  settled() {
    return this.page.locator("main[data-task]:not([data-task=running])").waitFor();
  }

  /**
   * Waits until the words are on show.
   * @param {string | RegExp} words
   */
  sees(words) {
    return this.page.getByText(words).filter({ visible: true }).first().waitFor();
  }

  /** @param {string} name */
  async press(name) {
    await this.page.getByRole("button", { name, exact: true }).click();
    await this.settled();
  }

  /** @param {string} name Of a radio button. */
  async choose(name) {
    await this.page.getByRole("radio", { name, exact: true }).check();
    await this.settled();
  }

  /** @param {string[]} keys Pressed on the board. */
  async keys(...keys) {
    for (const key of keys) await this.board.press(key);
    await this.settled();
  }

  /**
   * The middle of a cell, on the screen.
   * @param {Cell} cell
   * @returns {Promise<[number, number]>}
   */
  async pointAt(cell) {
    await this.board.scrollIntoViewIfNeeded();
    return this.board.locator("svg").evaluate((picture, { row, col }) => {
      const { x, y } = new DOMPoint(col + 0.5, row + 0.5).matrixTransform(picture.getScreenCTM());
      return [x, y];
    }, cell);
  }

  /** @param {Cell} cell */
  async click(cell) {
    await this.page.mouse.click(...(await this.pointAt(cell)));
    await this.settled();
  }

  /**
   * The cells that the board draws a shape on.
   * @param {string} selector
   * @returns {Promise<Cell[]>}
   */
  async marked(selector) {
    const paths = await this.board
      .locator(selector)
      .evaluateAll((shapes) => shapes.map((shape) => shape.getAttribute("d")).join(""));
    return [...paths.matchAll(/M(\d+) (\d+)/g)].map(([, col, row]) => ({ row: +row, col: +col }));
  }

  async rows() {
    return (await this.text.inputValue()).split("\n");
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}
