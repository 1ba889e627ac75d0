// Steps through replay pages in headless Chromium. Set CHROMIUM if it is not on the PATH.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

// A bomb, a short laser, and then a laser that wraps.
const TURRET = "4 5 9\n5 0 0 9 30\n0 0 0 30 0\n0 0 5 0 0\n0 0 0 0 0\n";
const CASTLE = "3 5 2\n1 0 1 0 1\n1 1 1 1 1\n0 1 0 0 0\n";

const candidates = process.env.PATH.split(delimiter).flatMap((dir) =>
  ["chromium", "chromium-browser", "google-chrome"].map((name) => join(dir, name)),
);
const executablePath = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
const browser = await chromium.launch(executablePath ? { executablePath } : { channel: "chrome" });
const dir = mkdtempSync(join(tmpdir(), "replay-"));
const complaints = [];
after(async () => {
  await browser.close();
  rmSync(dir, { recursive: true });
  assert.deepEqual(complaints, []);
});

function trace(puzzle, input, args, name = "case.txt") {
  writeFileSync(join(dir, name), input);
  const command = ["run", "-q", "--bin", puzzle, "--", "trace", join(dir, name), ...args];
  return execFileSync("cargo", command, { encoding: "utf8", maxBuffer: 1 << 26 });
}

// Opens a replay. A script error, or a request for anything but the page itself, fails the run.
async function open(puzzle, input, { args = [], name, hash = "", ...options } = {}) {
  const file = join(dir, "replay.html");
  writeFileSync(file, trace(puzzle, input, ["--format=html", ...args], name));
  const page = await browser.newPage({ offline: true, ...options });
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || complaints.push(request.url()));
  await page.clock.install();
  await page.goto(pathToFileURL(file) + hash);
  return page;
}

const heading = (page) => page.textContent("#turn");
const count = (page, selector) => page.locator(`#board ${selector}`).count();
const powers = (page) =>
  page.$$eval("#board .cell", (cells) => cells.map((cell) => Number(cell.querySelector(".value")?.textContent ?? 0)));

test("every turn shows the board of the JSON trace and the sentences of the text", async () => {
  const { answer, start, turns } = JSON.parse(trace("turret-destruction", TURRET, ["--format=json"]));
  const texts = trace("turret-destruction", TURRET, []).split(/^Turn \d+$/m);
  const page = await open("turret-destruction", TURRET);
  assert.equal(await page.textContent("#answer"), String(answer));
  assert.deepEqual(await powers(page), start.flat());
  for (const { turn, board } of turns) {
    await page.click("#next");
    assert.equal(await heading(page), `Turn ${turn}`);
    assert.deepEqual(await powers(page), board.flat());
    const sentences = await page.locator("#sentences li").allTextContents();
    assert.ok(sentences.length >= 5 && sentences.every((sentence) => texts[turn].includes(sentence)));
  }
  assert.ok(await page.isDisabled("#next"));
});

test("a splash is shaded, and a laser that wraps is drawn on both sides", async () => {
  const page = await open("turret-destruction", TURRET, { hash: "#turn=1" });
  assert.equal(await count(page, ".shaded"), 7);
  assert.deepEqual(await page.locator("#board .target text").allTextContents(), ["16", "-14", "T"]);
  await page.evaluate(() => (location.hash = "#turn=3"));
  await page.waitForSelector("#turn:text-is('Turn 3')");
  assert.equal(await count(page, ".arrow"), 3 + 1);
});

test("range, shots, kills and escapes", async () => {
  const page = await open("castle-defense", CASTLE, { args: ["--archers=1,2,3"], hash: "#turn=2" });
  const counts = [".shaded", ".arrow", ".actor", ".target", ".harm"].map((what) => count(page, what));
  assert.deepEqual(await Promise.all(counts), [7, 3, 3, 3, 2]);
  assert.match(await page.textContent("#legend"), /archer.*enemy.*killed.*escapes.*in range/);
});

test("keys, the scrubber and play move through the game, and the address follows", async () => {
  const page = await open("turret-destruction", TURRET);
  for (const [key, shown] of [
    ["ArrowLeft", "Start"],
    ["ArrowRight", "Turn 1"],
    ["End", "Turn 8"],
    ["ArrowLeft", "Turn 7"],
    ["Home", "Start"],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await heading(page), shown);
  }
  await page.fill("#scrub", "5");
  await page.clock.runFor(1000);
  assert.equal(new URL(await page.evaluate(() => location.href)).hash, "#turn=5");
  await page.click("#play");
  await page.clock.runFor(10_000);
  assert.deepEqual([await heading(page), await page.textContent("#play")], ["Turn 8", "Play"]);
});

test("an excerpt keeps its turn numbers and its powers", async () => {
  const { turns } = JSON.parse(trace("turret-destruction", TURRET, ["--format=json"]));
  const page = await open("turret-destruction", TURRET, { args: ["--turns=3..5"], hash: "#turn=4" });
  assert.equal(await heading(page), "Turn 4");
  assert.deepEqual(await powers(page), turns[3].board.flat());
  await page.click("#back");
  assert.equal(await page.textContent("#board .actor .change"), "+9");
});

test("a file name stays text", { skip: process.platform === "win32" }, async () => {
  const name = `<!--<script><img src=x onerror=alert(1)>"&amp;포탑.txt`;
  const page = await open("castle-defense", CASTLE, { name });
  assert.equal(await page.textContent("#source"), join(dir, name));
  assert.equal(await page.locator("img").count(), 0);
});

test("the longest judge-sized game fits a phone, in the dark", async () => {
  const options = { hash: "#turn=1000", viewport: { width: 360, height: 640 }, colorScheme: "dark" };
  const page = await open("turret-destruction", `10 10 1000 1${" 5000".repeat(99)}`, options);
  assert.equal(await heading(page), "Turn 1000");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(18, 20, 26)");
});
