// Runs each test in headless Chromium and Firefox. Set CHROMIUM or FIREFOX if one is not on the PATH.
import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { stopClock } from "./clock.js";
import { dir, trace } from "./puzzles.js";

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 720 };

function onPath(...names) {
  const paths = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  return paths.find((path) => existsSync(path));
}

const chromiumPath =
  process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");
const firefoxPath = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");
const browsers = {
  Chromium: await puppeteer.launch({
    ...(chromiumPath ? { executablePath: chromiumPath } : { channel: "chrome" }),
    // Chromium does not start as root with its sandbox on.
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
    ],
  }),
  Firefox:
    firefoxPath && (await puppeteer.launch({ browser: "firefox", executablePath: firefoxPath })),
};
after(() => Promise.all(Object.values(browsers).map((browser) => browser?.close())));

/** The one tab of a browser, since opening another costs more than most tests. */
async function tabOf(browser) {
  const tab = { page: await browser.newPage(), complaints: [] };
  tab.page.on("pageerror", (error) => tab.complaints.push(error.message));
  tab.page.on("request", (request) => {
    const isOwn = [pathToFileURL(join(dir, "page-")).href, "data:"].some((start) =>
      request.url().startsWith(start),
    );
    if (!isOwn) tab.complaints.push(request.url());
  });
  await tab.page.evaluateOnNewDocument(stopClock);
  return tab;
}

const tabs = {};
let pagesWritten = 0;

/**
 * A test for each browser. `body` is given `open` and `replay`, which each show a page in place of
 * the last. Its clock moves only when it is told to. A script error fails the test, and so does a
 * request for anything else.
 */
export function inBrowsers(name, body, { only = Object.keys(browsers) } = {}) {
  for (const brand of only) {
    test(`${brand}: ${name}`, { skip: !browsers[brand] && "it is not installed" }, async () => {
      const tab = (tabs[brand] ??= await tabOf(browsers[brand]));
      const open = async (html, { hash = "", viewport = DESKTOP } = {}) => {
        const file = join(dir, `page-${pagesWritten++}.html`);
        writeFileSync(file, html);
        if (tab.page.viewport()?.width !== viewport.width) await tab.page.setViewport(viewport);
        await tab.page.goto(pathToFileURL(file).href + hash);
        return tab.page;
      };
      const replay = (game, { args = [], name, ...options } = {}) =>
        open(trace(game, ["--format=html", ...args], name), options);
      tab.complaints = [];
      await body({ open, replay });
      assert.deepEqual(tab.complaints, []);
    });
  }
}
