// What is drawn and said of a turn.
import assert from "node:assert/strict";
import { inBrowsers, PHONE } from "../support/browsers.js";
import { CASTLE, LONG, trace, traceJson, TURRET, turret } from "../support/puzzles.js";
import {
  attribute,
  boxes,
  count,
  follow,
  heading,
  labels,
  numbers,
  readAll,
  style,
  text,
  texts,
  textsAt,
} from "../support/reading.js";

for (const lang of ["en", "ko"]) {
  inBrowsers(
    `each turn has the JSON's board and the text's sentences (${lang})`,
    async ({ replay }) => {
      const { answer, start, turns } = traceJson(TURRET);
      const [, , ...paragraphs] = trace(TURRET, ["--lang", lang]).split("\n\n");
      const page = await replay(TURRET, { args: ["--lang", lang] });
      assert.deepEqual(await texts(page, "#results b"), [String(answer)]);
      assert.deepEqual(await numbers(page), start.flat());
      for (const { turn, board } of turns) {
        await page.keyboard.press("ArrowRight");
        const lines = paragraphs[turn - 1].split("\n").slice(0, -1 - board.length);
        assert.deepEqual(
          await texts(page, "#turn, #sentences li"),
          lines.map((line) => line.trim()),
        );
        assert.deepEqual(await numbers(page), board.flat());
      }
    },
  );
}

inBrowsers("a Korean page has no English, and its file is ASCII", async ({ open }) => {
  for (const game of [TURRET, CASTLE]) {
    const html = trace(game, ["--format=html", "--lang=ko", "--turns=2..3"], "사례");
    assert.match(html, /^[\n -~]*$/);
    const page = await open(html);
    assert.equal(await attribute(page, "html", "lang"), "ko");
    const names = await readAll(page, "[aria-label]", (nodes) =>
      nodes.map((node) => node.ariaLabel),
    );
    const words = [await page.title(), ...(await texts(page, "header, main")), ...names].join(" ");
    assert.deepEqual(words.match(/[a-z]*[A-Z]?[a-z]{2,}/g), ["Home", "End", "Tab"]);
  }
});

inBrowsers(
  "a turret that breaks is a ruin, with the damage of the sentence",
  async ({ replay }) => {
    const page = await replay(TURRET, { hash: "#turn=5" });
    assert.match(
      await text(page, "#sentences"),
      /half of that, 6, hits \(1, 5\)\.Broken: \(1, 5\)/,
    );
    assert.deepEqual(await textsAt(page, [1, 5]), ["*", "×", "-6"]);
    assert.deepEqual(await texts(page, "#legend li:has(.ruin)"), ["×broken"]);
    assert.notEqual(
      await style(page, "#boards .ruin", "fill"),
      await style(page, "#legend .harm", "fill"),
    );
  },
);

inBrowsers(
  "a bomb is an arc with a splash, and a laser that wraps is drawn on both sides",
  async ({ replay }) => {
    const page = await replay(TURRET, { hash: "#turn=1" });
    const shapes = () =>
      Promise.all([".lob", ".arrow", ".area > *"].map((shape) => count(page, shape)));
    assert.deepEqual(await shapes(), [1, 0, 7]);
    assert.deepEqual(await textsAt(page, [2, 4]), ["T", "16", "-14"]);
    await follow(page, "#turn=3");
    assert.deepEqual(await shapes(), [0, 3 + 1, 0]);
    assert.deepEqual(await texts(page, "#legend li:has(.arrow, .lob)"), ["laser", "bomb"]);
  },
);

inBrowsers("nothing that flies covers any text", async ({ replay }) => {
  // Cut off by the broken turrets around it, the attacker lobs a bomb over all the others.
  const isMoat = (row, col) =>
    row + col === 1 || (row === 0 && col === 7) || (row === 7 && col === 0);
  const siege = turret(8, 8, 1, (row, col) =>
    isMoat(row, col) ? 0 : row + col === 0 ? 1000 : 2000 + row * (11 - row) * col,
  );
  for (const [game, viewport] of [[siege, PHONE], [LONG, PHONE], [siege], [CASTLE]]) {
    const page = await replay(game, { hash: "#turn=1", viewport });
    assert.ok((await count(page, game === siege ? ".lob" : ".arrow")) > 0);
    // What is later in a drawing lies on top, and a text has a rim that keeps a line away from it.
    const covered = await readAll(page, "#boards text", (texts) => {
      const flight = [...document.querySelectorAll("#boards .flight")].at(-1);
      const isAbove = (text) =>
        flight.compareDocumentPosition(text) & Node.DOCUMENT_POSITION_FOLLOWING;
      return texts.filter((text) => !isAbove(text) || getComputedStyle(text).stroke === "none")
        .length;
    });
    assert.equal(covered, 0);
  }
});

inBrowsers("a repair is told once", async ({ replay }) => {
  const page = await replay(TURRET, { hash: "#turn=1" });
  assert.deepEqual(await textsAt(page, [1, 1]), ["6", "+1"]);
});

inBrowsers("range, shots, kills and escapes; and a wall that is no row", async ({ replay }) => {
  const page = await replay(CASTLE, { args: ["--archers=1,2,3"], hash: "#turn=2" });
  const counts = [".area > *", ".arrow", ".actor", ".target", ".harm"].map((what) =>
    count(page, what),
  );
  assert.deepEqual(await Promise.all(counts), [7, 3, 3, 3, 2]);
  assert.match(await text(page, "#legend"), /archer.*enemy.*killed.*escapes.*in range.*shot.*wall/);
  assert.deepEqual(await texts(page, ".down span"), ["1", "2", "3", ""]);
  assert.equal(await count(page, ".solid"), 5);
  assert.deepEqual(await labels(page, ".actor"), ["A1", "A2", "A3"]);
});

inBrowsers(
  "an excerpt says which turns, of which case, and keeps its powers",
  async ({ replay }) => {
    const twoCases = { ...TURRET, input: LONG.input + TURRET.input };
    const page = await replay(twoCases, { args: ["--case=2", "--turns=3..5"] });
    assert.deepEqual(await texts(page, "#about span"), [
      "case.txt",
      "Case 2 of 2",
      "Turns 3 to 5 of 8",
    ]);
    assert.deepEqual(await texts(page, "#turn, #length"), ["Turn 3", "of 8"]);
    assert.deepEqual((await textsAt(page, [1, 1])).at(-1), "+9");
    await follow(page, "#turn=4");
    assert.equal(await heading(page), "Turn 4");
    assert.deepEqual(await numbers(page), traceJson(TURRET).turns[3].board.flat());
  },
);

inBrowsers("given archers' kills stand beside the puzzle's answer", async ({ replay }) => {
  const page = await replay(CASTLE, { args: ["--archers=1,2,3"] });
  assert.deepEqual(await texts(page, "#results li"), ["Kills of these archers 6", "Answer 8"]);
});

inBrowsers("a place in a sentence is never split, at any width", async ({ replay }) => {
  const page = await replay(LONG, { hash: "#turn=1" });
  const { length: places } = (await text(page, "#sentences")).match(/\(\d+, \d+\)/g);
  const lineCounts = await page.$eval("#sentences", (list) =>
    Array.from({ length: 200 }, (_, more) => {
      list.style.width = `${160 + more}px`;
      return [...list.querySelectorAll(".place")].flatMap((place) => [...place.getClientRects()])
        .length;
    }),
  );
  assert.deepEqual(new Set(lineCounts), new Set([places]));
});

inBrowsers("a file name stays text", async ({ replay }) => {
  const name =
    process.platform === "win32"
      ? "&amp;포탑.txt"
      : `<!--<script><img src=x onerror=alert(1)>"&amp;포탑.txt`;
  const page = await replay(CASTLE, { name });
  assert.equal(await text(page, "#about"), name);
  assert.ok((await page.title()).endsWith(name));
  assert.deepEqual(await boxes(page, "img"), []);
});

inBrowsers(
  "the page is dark where the system is",
  async ({ replay }) => {
    const page = await replay(CASTLE);
    await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
    const colour = await style(page, "body", "backgroundColor");
    await page.emulateMediaFeatures([]);
    assert.equal(colour, "rgb(18, 20, 26)");
  },
  { only: ["Chromium"] },
);
