// Small screens and large boards.
import assert from "node:assert/strict";
import { inBrowsers, PHONE } from "../support/browsers.js";
import { castle, LARGEST, LONG, turret, WIDE_CASTLE } from "../support/puzzles.js";
import {
  areInView,
  boxes,
  cells,
  follow,
  heading,
  isShown,
  spotted,
  overflows,
  pageWidth,
  readAll,
  texts,
} from "../support/reading.js";

const HUGE = turret(
  40,
  40,
  6,
  (row, col) => 1000 + ((((40 * row + col + 700) % 1600) * 2731) % 3989),
);
const scrolled = (page) => page.$eval(".frame", (frame) => [frame.scrollLeft, frame.scrollTop]);

for (const [name, game, turn] of [
  ["turrets", LONG, 700],
  ["castle", WIDE_CASTLE, 3],
]) {
  inBrowsers(
    `the judge's largest board can be read whole on a phone (${name})`,
    async ({ replay }) => {
      for (const lang of ["en", "ko"]) {
        const page = await replay(game, {
          args: ["--lang", lang],
          hash: `#turn=${turn}`,
          viewport: PHONE,
        });
        assert.ok((await pageWidth(page)) <= PHONE.width);
        assert.deepEqual(await overflows(page), [false]);
        const least = (selector) =>
          readAll(page, selector, (nodes) => {
            const pixels = (node) =>
              parseFloat(getComputedStyle(node).fontSize) * (node.getScreenCTM?.().a ?? 1);
            return Math.min(...nodes.map(pixels));
          });
        assert.ok((await least("#boards .label")) >= 11.99);
        assert.ok((await least("#boards :is(text, span)")) >= 11);
        const spills = (texts) => texts.filter((text) => text.getComputedTextLength() > 100).length;
        assert.equal(await readAll(page, "#boards text", spills), 0);
      }
    },
  );
}

inBrowsers("a large board keeps the action and its coordinates in view", async ({ replay }) => {
  const hugeCastle = castle(40, 40, 3, (_, col) => Number(col > 35));
  for (const [game, options] of [
    [HUGE, {}],
    [HUGE, { viewport: PHONE }],
    [hugeCastle, { viewport: PHONE }],
  ]) {
    const page = await replay(game, options);
    const views = new Set();
    for (let turn = 1; turn <= 3; turn++) {
      await follow(page, `#turn=${turn}`);
      const targets = await areInView(page, ".target:not(.lob)");
      assert.ok(targets.length > 0 && targets.every(Boolean));
      const [frame, across, down] = await boxes(page, ".frame, .axis");
      assert.ok(Math.abs(across.top - frame.top) < 1 && Math.abs(down.left - frame.left) < 1);
      views.add(String(await scrolled(page)));
    }
    views.delete("0,0");
    assert.ok(views.size > 0);
  }
});

inBrowsers("a click on a place in a sentence brings its cell into view", async ({ replay }) => {
  const page = await replay(HUGE, { hash: "#turn=1", viewport: PHONE });
  assert.deepEqual(await areInView(page, ".actor"), [false]);
  await page.click("#sentences .place");
  assert.deepEqual(await areInView(page, ".actor"), [true]);
  assert.deepEqual(await spotted(page), await cells(page, ".actor"));
});

inBrowsers(
  "a tap on a place leaves its sentence where it was, with the cell in view",
  async ({ replay }) => {
    const page = await replay(LARGEST.rudolph, { hash: "#turn=1&step=2", viewport: PHONE });
    const place = "#sentences li:nth-child(20) .place";
    await page.$eval(place, (node) => node.scrollIntoView({ block: "end" }));
    const [before] = await boxes(page, place);
    await page.mouse.click(before.x + before.width / 2, before.y + before.height / 2);
    const [after] = await boxes(page, place);
    assert.ok(Math.abs(after.top - before.top) < 2, `${before.top} became ${after.top}`);
    assert.deepEqual(await areInView(page, ".spotted"), [true]);
  },
);

inBrowsers("Tab reaches each place in a sentence, and outlines its cell", async ({ replay }) => {
  const page = await replay(LONG, { hash: "#turn=1" });
  await page.focus("#turn");
  for (const place of await texts(page, "#sentences .place")) {
    await page.keyboard.press("Tab");
    assert.equal(`(${(await spotted(page))[0].join(", ")})`, place);
  }
});

inBrowsers("a large board has the window's width, and can be seen whole", async ({ replay }) => {
  const wide = { width: 1920, height: 1080 };
  for (const viewport of [wide, PHONE]) {
    const page = await replay(LARGEST.forest, { hash: "#turn=300", viewport });
    const [frame] = await boxes(page, ".frame");
    assert.ok(frame.width > 0.7 * viewport.width, `${frame.width}`);
    assert.deepEqual(await overflows(page), [true]);
    await page.click("#whole");
    assert.deepEqual(await overflows(page), [false]);
    await page.click("#whole");
    assert.deepEqual(await overflows(page), [true]);
  }
  assert.equal(await isShown(await replay(LONG), "#whole"), false);
});

inBrowsers("the keyboard reaches a large board, and scrolls it", async ({ replay }) => {
  const justTooLarge = turret(12, 12, 1, () => 1000);
  for (const [game, viewport] of [[justTooLarge, PHONE], [HUGE]]) {
    const page = await replay(game, { viewport });
    for (const key of ["Tab", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
    assert.ok((await scrolled(page)).every((pixels) => pixels > 0));
    assert.equal(await heading(page), "Start");
  }
});

for (const [name, game] of Object.entries(LARGEST)) {
  inBrowsers(
    `the judge's largest game has a page, whose action a phone shows (${name})`,
    async ({ replay }) => {
      const page = await replay(game, { hash: "#turn=3", viewport: PHONE });
      for (const key of ["ArrowRight", "End", "ArrowLeft"]) {
        await page.keyboard.press(key);
        assert.ok((await areInView(page, ":is(.piece, .ghost)")).includes(true), key);
        if (name === "forest") assert.deepEqual(await areInView(page, ".piece.actor"), [true]);
      }
      assert.ok((await pageWidth(page)) <= PHONE.width);
      const [back, speed] = await boxes(page, "#back, #speed");
      assert.equal(back.top, speed.top);
    },
  );
}
