// `check --html`.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { inBrowsers, PHONE } from "../support/browsers.js";
import { wait } from "../support/clock.js";
import { MARKUP, RIGHTMOST, TWO_FAULTS, WRONG_WRITE } from "../support/programs.js";
import { binary, checked, traceJson } from "../support/puzzles.js";
import {
  address,
  attribute,
  boxes,
  cells,
  count,
  follow,
  heading,
  isShown,
  numbers,
  overflows,
  OWN,
  pageWidth,
  RIGHT,
  spotted,
  text,
  texts,
  textsAt,
  wrongCells,
} from "../support/reading.js";

const turrets = checked("turret-destruction", { source: TWO_FAULTS });
const inKorean = checked("turret-destruction", { source: TWO_FAULTS, args: ["--lang=ko"] });
const castle = checked("castle-defense", { source: RIGHTMOST });
const toy = (habit) => checked("toy-puzzle", { args: ["--", binary("toy-program"), habit] });
const [boardless, passed] = ["miscounts-oblongs", "right"].map(toy);
const plain = checked("toy-plain-puzzle", {
  source: `import sys\nprint(input(), "${MARKUP}")\nprint("${MARKUP}", file=sys.stderr)\n`,
});

/** The turret program's fault against a rule, with its number. */
function faultOf(id) {
  const index = turrets().faults.findIndex(({ rule }) => rule === id);
  return { number: index + 1, ...turrets().faults[index] };
}

inBrowsers("each fault opens at its first wrong turn, with both boards", async ({ open }) => {
  const { html, faults } = turrets();
  const page = await open(html);
  assert.equal(faults.length, 2);
  for (const [index, { rule, input, board }] of faults.entries()) {
    if (index > 0) await page.click(`#faults a:nth-child(${index + 1})`);
    await page.waitForSelector(`#faults :nth-child(${index + 1})[aria-current=true]`);
    await wait(page, 1000);
    assert.equal(await address(page), `#fault=${index + 1}&turn=${board.turn}`);
    assert.ok((await text(page, "#summary")).includes(`Rule: ${rule}`));
    assert.equal(await text(page, "#details pre"), input.trimEnd());
    assert.ok(await isShown(page, "#first-wrong"));

    const [actual, expected] = [board.actual.flat(), board.expected.flat()];
    assert.deepEqual(await texts(page, "figcaption"), ["Your board", "The right board"]);
    assert.deepEqual([await numbers(page, OWN), await numbers(page, RIGHT)], [actual, expected]);
    const wrong = board.actual.flatMap((numbers, row) =>
      numbers.flatMap((number, col) =>
        number === board.expected[row][col] ? [] : [[row + 1, col + 1]],
      ),
    );
    assert.deepEqual(await wrongCells(page), wrong);
    assert.ok(wrong.map(String).includes(String((await spotted(page))[0])));

    await page.keyboard.press("ArrowLeft");
    assert.deepEqual(await numbers(page, OWN), await numbers(page, RIGHT));
    assert.equal(await isShown(page, "#first-wrong"), false);
    await page.click('[aria-label="Next: difference"]');
    assert.equal(await heading(page), `Turn ${board.turn}`);
  }
});

inBrowsers("the source line is shown as it was written", async ({ open }) => {
  const { number, line, calls } = faultOf("bomb-spares-attacker");
  const page = await open(turrets().html, { hash: `#fault=${number}` });
  assert.deepEqual(await texts(page, "#summary .source > *"), [
    `main.py:${line}`,
    WRONG_WRITE,
    `main.py:${calls[0]}`,
    "print(solve())",
  ]);
  assert.deepEqual(await boxes(page, "img"), []);
});

inBrowsers("a turret that only the program breaks is a ruin on its board", async ({ open }) => {
  const { number } = faultOf("last-turret");
  const page = await open(turrets().html, { hash: `#fault=${number}` });
  assert.deepEqual(await textsAt(page, (await cells(page, ".ruin", OWN))[0], OWN), ["≠", "×"]);
  assert.equal(await count(page, ".ruin", RIGHT), 0);
});

inBrowsers("the right game stands still while a program plays past its end", async ({ open }) => {
  const { number, input, board } = faultOf("last-turret");
  assert.ok(traceJson({ puzzle: "turret-destruction", input }).turns.length < board.turn);
  const page = await open(turrets().html, { hash: `#fault=${number}` });
  assert.match(await text(page, "#sentences"), /^The game is already over/);
});

inBrowsers("a link to another fault stops play, and is corrected", async ({ open }) => {
  const page = await open(turrets().html, { hash: "#fault=1&turn=0" });
  await page.click("#play");
  await follow(page, "#fault=9&turn=0");
  await wait(page, 3000);
  assert.equal(await address(page), "#fault=2&turn=0");
});

inBrowsers("a reload keeps its place, unless the page is of a new check", async ({ open }) => {
  const page = await open(turrets().html);
  const opening = await address(page);
  await follow(page, "#fault=2&turn=0");
  await page.reload();
  assert.deepEqual([await address(page), await heading(page)], ["#fault=2&turn=0", "Start"]);

  writeFileSync(
    fileURLToPath(page.url()),
    checked("turret-destruction", { source: TWO_FAULTS })().html,
  );
  await page.reload();
  assert.equal(await address(page), opening);
  assert.ok(await isShown(page, "#first-wrong"));
});

inBrowsers("a Korean report has its boards side by side on a phone", async ({ open }) => {
  const page = await open(inKorean().html, { viewport: PHONE });
  assert.equal(await attribute(page, "html", "lang"), "ko");
  assert.deepEqual(await texts(page, "figcaption"), ["내 격자", "정답 격자"]);
  const words = await texts(page, "nav, #game, #details, .verdict p:not(.source)");
  const withoutId = words.join(" ").replace(`(${inKorean().rule})`, "");
  assert.deepEqual(withoutId.match(/[A-Za-z]{3,}/g), ["grid", "Home", "End", "Tab"]);
  const [own, right] = await boxes(page, "figure");
  assert.ok(own.top === right.top && own.right <= right.left);
  assert.deepEqual(await overflows(page), [false, false]);
  assert.ok((await pageWidth(page)) <= PHONE.width);
});

inBrowsers("a castle program is shown by a model, which is called one", async ({ open }) => {
  const page = await open(castle().html);
  assert.deepEqual(await texts(page, "figcaption"), ["Mistake (a model)", "By the rules"]);
  assert.ok((await isShown(page, "#first-wrong")) && (await wrongCells(page)).length > 0);
  assert.deepEqual(await cells(page, ".actor", OWN), await cells(page, ".actor", RIGHT));
  assert.match(await text(page, "#summary"), /in a model of this mistake, it is/);
});

inBrowsers("a program whose board is not known has the right game alone", async ({ open }) => {
  const { html, input, expected, actual } = boardless();
  const page = await open(html);
  assert.deepEqual(await texts(page, "figcaption"), ["The correct game on this input"]);
  assert.deepEqual(await texts(page, ".answers dd"), [expected, actual]);
  assert.equal(await isShown(page, "#faults"), false);
  await page.keyboard.press("End");
  assert.equal(await page.$eval("#turn-box", (box) => box.value), "0");
  await page.focus("#next");
  await page.keyboard.press("End");
  const { turns } = traceJson({ puzzle: "toy-puzzle", input });
  assert.deepEqual(await numbers(page), turns.at(-1).board.flat());
});

inBrowsers("a pass tells what was tested, and has no game for the keys", async ({ open }) => {
  const page = await open(passed().html, { hash: "#turn=3" });
  assert.match(await text(page, "#summary h2"), /^no-difference: your program gave the right/);
  assert.ok((await texts(page, ".counts dd")).includes("rounding"));
  assert.equal(await isShown(page, "#game"), false);
  for (const key of ["ArrowRight", " "]) await page.keyboard.press(key);
});

inBrowsers("a plain puzzle's report has what the program printed, as text", async ({ open }) => {
  const { html, expected } = plain();
  const page = await open(html, { viewport: PHONE });
  assert.deepEqual(await texts(page, ".answers dd"), [expected, `1 ${MARKUP}`]);
  assert.equal((await texts(page, "pre")).at(-1), MARKUP);
  assert.deepEqual(await boxes(page, "img"), []);
  assert.equal(await isShown(page, "#game"), false);
  assert.ok((await pageWidth(page)) <= PHONE.width);
});
