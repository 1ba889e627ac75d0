// Small screens and large boards.
import assert from "node:assert/strict";
import { inBrowsers, PHONE } from "../support/browsers.js";
import { castle, LARGEST, LONG, turret, WIDE_CASTLE } from "../support/puzzles.js";
import { areInView, boxes, heading, overflows, pageWidth, readAll } from "../support/reading.js";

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
          readAll(page, selector, (nodes) =>
            Math.min(...nodes.map((node) => parseFloat(getComputedStyle(node).fontSize))),
          );
        assert.ok((await least("#boards :is(.value, .alone)")) >= 12);
        assert.ok((await least("#boards :is(span, th)")) >= 11);
        const spills = (spans) =>
          spans.filter((span) => span.offsetWidth > span.parentNode.offsetWidth).length;
        assert.equal(await readAll(page, "#boards .tile span", spills), 0);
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
      await page.keyboard.press("ArrowRight");
      assert.ok((await areInView(page, ".target")).every(Boolean));
      for (const axis of ["thead", "tbody"])
        assert.ok((await areInView(page, `${axis} .busy`)).includes(true));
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
  assert.deepEqual(await areInView(page, ".actor.spotted"), [true]);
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
        assert.ok((await areInView(page, ":is(.actor, .target, .harm)")).includes(true), key);
        if (name === "forest") assert.deepEqual(await areInView(page, ".actor"), [true]);
      }
      assert.ok((await pageWidth(page)) <= PHONE.width);
      const [back, speed] = await boxes(page, "#back, #speed");
      assert.equal(back.top, speed.top);
    },
  );
}
