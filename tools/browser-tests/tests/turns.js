// The report on every known mistake of every puzzle.
import assert from "node:assert/strict";
import { inBrowsers, PHONE } from "../support/browsers.js";
import { LATE_BONUS } from "../support/programs.js";
import { checked, report, reportsOf } from "../support/puzzles.js";
import { text, texts } from "../support/reading.js";

const PUZZLES = [
  "castle-defense",
  "turret-destruction",
  "royal-knight-duel",
  "rudolph-rebellion",
  "maze-runner",
  "magical-forest-exploration",
];

/** Runs in the page. */
function seen() {
  const one = (selector) => document.querySelector(selector);
  const walker = document.createTreeWalker(one("#finding"), NodeFilter.SHOW_TEXT);
  const cut = [];
  while (walker.nextNode()) {
    for (const { 0: word, index } of walker.currentNode.data.matchAll(/[\p{L}\d]+/gu)) {
      const range = new Range();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      const tops = new Set([...range.getClientRects()].map(({ top }) => Math.round(top / 8)));
      if (tops.size > 1 || range.getBoundingClientRect().right > innerWidth) cut.push(word);
    }
  }
  return {
    turn: one("#first-wrong").checkVisibility() ? one("#turn").textContent : undefined,
    hasModel: document.querySelectorAll("figure").length === 2,
    isMarked: one("figure .wrong") !== null,
    summary: one("#summary").textContent,
    summaryEnd: one("#summary").getBoundingClientRect().bottom,
    width: document.documentElement.scrollWidth,
    cut,
  };
}

for (const puzzle of PUZZLES) {
  inBrowsers(
    `the page and the terminal give the same turn for every mistake, on a phone's first screen (${puzzle})`,
    async ({ open }) => {
      const reports = reportsOf(puzzle);
      assert.ok(reports.length >= 10);
      for (const { mistake, terminal, html } of reports) {
        const page = await open(html, { viewport: PHONE });
        const { turn, hasModel, isMarked, summary, summaryEnd, width, cut } =
          await page.evaluate(seen);
        const [sentence, number] = /The first wrong turn is turn (\d+)/.exec(terminal) ?? [""];
        assert.equal(turn, number && `Turn ${number}`, mistake);
        assert.equal(isMarked, hasModel, mistake);
        assert.ok(summary.includes("Rule: ") && summary.includes(sentence), mistake);
        assert.ok(summaryEnd <= PHONE.height && width <= PHONE.width, mistake);
        assert.deepEqual(cut, [], mistake);
      }
    },
    { only: ["Chromium"] },
  );
}

inBrowsers("a wrong answer from a right game is told what the answer is", async ({ open }) => {
  const page = await open(report("maze-runner", "exit-column-first").html);
  assert.match(await text(page, "#summary"), /the exit's row and then its column/);
});

const inKorean = checked("magical-forest-exploration", {
  source: LATE_BONUS.replace("> 5)", "> 5 and col % 2)"),
  args: ["--lang=ko"],
});

inBrowsers("a Korean list of what to look at has no rule's id", async ({ open }) => {
  const page = await open(inKorean().html);
  const hints = await texts(page, "#details li");
  assert.ok(hints.length > 0);
  assert.doesNotMatch(hints.join(), /[a-z]{3}/);
});
