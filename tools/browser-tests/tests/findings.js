// What a report shows first, and a page that has no report.
import assert from "node:assert/strict";
import { DESKTOP, inBrowsers, PHONE } from "../support/browsers.js";
import { ALWAYS_SHOOTS, LATE_BONUS, MARKUP, READS_FILE, TWO_FAULTS } from "../support/programs.js";
import { binary, checked } from "../support/puzzles.js";
import { attribute, boxes, heading, isShown, keyHints, text, texts } from "../support/reading.js";

const COMMAND = process.platform === "darwin" ? "Meta" : "Control";

const crash = checked("castle-defense", { source: ALWAYS_SHOOTS });
const wrong = checked("turret-destruction", { source: TWO_FAULTS });
const warned = checked("castle-defense", { source: READS_FILE });
const late = checked("magical-forest-exploration", { source: LATE_BONUS });
const refused = checked("toy-divisor-puzzle", {
  args: ["--size=8", "--", binary("toy-program"), "says", "3"],
});
const unbuilt = checked("castle-defense", { source: `print(1))  # ${MARKUP}`, isRefused: true });

inBrowsers(
  "the first screen has the rule, the answers, a crash's message, the line and the board",
  async ({ open }) => {
    for (const viewport of [DESKTOP, PHONE]) {
      for (const { html, verdict, expected, line, rule } of [crash(), wrong()]) {
        const page = await open(html, { viewport });
        assert.equal(await text(page, "#summary h2 b"), `${verdict}:`);
        assert.equal(await text(page, "#summary .answers dd"), expected);
        assert.equal(await text(page, "#summary .source b"), `main.py:${line}`);
        assert.equal((await text(page, "#summary")).includes(`Rule: ${rule}`), rule !== null);
        const messages = await texts(page, "#summary pre");
        assert.match(messages.join(), verdict === "crash" ? /^ValueError: min\(\).*$/ : /^$/);

        const [left, right] = await boxes(page, "#summary .answers dd");
        assert.ok(left.top === right.top && left.right < right.left);
        // A phone has room for the rule and the wrong turn, and shows that boards follow.
        for (const { bottom } of await boxes(
          page,
          viewport === PHONE ? "#summary, figcaption" : "#summary, figure",
        )) {
          assert.ok(0 < bottom && bottom <= viewport.height, `${verdict} ends at ${bottom}`);
        }
      }
    }
  },
);

inBrowsers("the reason of a puzzle's own judge follows the answers", async ({ open }) => {
  const page = await open(refused().html);
  assert.match(await text(page, "#summary .answers + *"), /3 will not do for/);
});

inBrowsers("a warning is one line above the verdict, until it is opened", async ({ open }) => {
  const page = await open(warned().html, { viewport: PHONE });
  assert.match(await text(page, "#warnings summary"), /^main\.py:\d+: Remove this line/);
  assert.equal(await isShown(page, "#warnings .source"), false);
  await page.click("#warnings summary");
  assert.ok(await isShown(page, "#warnings .source"));
});

inBrowsers("the right game alone opens at the first wrong turn", async ({ open }) => {
  const page = await open(late().html);
  assert.deepEqual(await texts(page, "figcaption"), ["The correct game on this input"]);
  assert.equal(await heading(page), "Turn 2");
  assert.ok(await isShown(page, "#first-wrong"));
});

inBrowsers("a report names its file, its puzzle and its time", async ({ open }) => {
  const page = await open(crash().html);
  assert.equal(await text(page, "h1"), "Check of main.py");
  assert.equal(await text(page, "#about span"), "Castle Defense (Baekjoon 17135)");
  const made = new Date(await attribute(page, "#about time", "datetime"));
  assert.ok(performance.timeOrigin - 1000 <= made && made <= Date.now());
  assert.ok((await text(page, "#about time")).includes(made.getFullYear()));
});

inBrowsers("Copy copies the input exactly, or says that it could not", async ({ open }) => {
  const { html, input } = crash();
  const page = await open(html);
  const copy = async () => {
    await page.click(".input button");
    await page.waitForFunction(
      () => document.querySelector(".input button").textContent !== "Copy",
      { polling: "mutation" },
    );
    return text(page, ".input button");
  };
  assert.equal(await copy(), "Copied");
  await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
  await page.keyboard.down(COMMAND);
  await page.keyboard.press("v");
  await page.keyboard.up(COMMAND);
  assert.equal(await page.$eval("textarea", (area) => area.value), input);

  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error())));
  assert.equal(await copy(), "Selected; copy it yourself");
  assert.equal(await page.evaluate(() => String(getSelection())), input.trimEnd());
});

inBrowsers(
  "a report tells of Home, End and Space only while they go to its game",
  async ({ open }) => {
    const page = await open(wrong().html);
    assert.equal(await keyHints(page), "The arrow keys step.");
    await page.click(".frame");
    assert.equal(await keyHints(page), "The arrow keys step. Home and End jump. Space plays.");
    await page.keyboard.press(" ");
    assert.equal(await text(page, "#play"), "Pause");
  },
);

inBrowsers("a failed build takes the place of the last report", async ({ open }) => {
  crash();
  const { html, stderr } = unbuilt();
  const page = await open(html);
  assert.match(await text(page, "#summary h2"), /^No verdict: /);
  const complaint = await text(page, "#summary pre");
  assert.ok(complaint.includes(MARKUP) && stderr.includes(complaint), complaint);
  assert.equal(await text(page, "#about span"), "Castle Defense (Baekjoon 17135)");
  assert.equal(await isShown(page, "#game"), false);
});
