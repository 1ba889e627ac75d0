// The model's side of a report has only what its mistake leads to.
import assert from "node:assert/strict";
import { inBrowsers } from "../support/browsers.js";
import {
  ANTICLOCKWISE,
  ARM_STICKS_OUT,
  NEVER_NORTH,
  ONE_EXIT,
  SHORT_RANGE,
} from "../support/programs.js";
import { checked, report } from "../support/puzzles.js";
import {
  attribute,
  cells,
  count,
  heading,
  isShown,
  labels,
  lines,
  OWN,
  RIGHT,
  text,
  texts,
  wrongCells,
} from "../support/reading.js";

// As a command, a program's own state is not read, so its report has a model.
const args = ["--", "python3", "main.py"];
const castle = checked("castle-defense", { source: SHORT_RANGE });
const maze = checked("maze-runner", { source: ANTICLOCKWISE, args });
const forest = checked("magical-forest-exploration", { source: ARM_STICKS_OUT, args });
const north = checked("magical-forest-exploration", { source: NEVER_NORTH });
const spirit = checked("magical-forest-exploration", { source: ONE_EXIT, args });
const ownMaze = checked("maze-runner", { source: ANTICLOCKWISE });

inBrowsers("it is not shaded with the right range, in any turn", async ({ open }) => {
  const page = await open(castle().html);
  assert.equal(castle().rule, "range");
  for (let turn; turn !== "Start"; await page.keyboard.press("ArrowLeft")) {
    turn = await heading(page);
    assert.ok((await count(page, ".area > *", RIGHT)) > 0);
    assert.equal(await count(page, ".area > *", OWN), 0, turn);
  }
});

inBrowsers("its arrows lead where its own pieces went", async ({ open }) => {
  const page = await open(maze().html);
  assert.equal(maze().acts_as, "anticlockwise");
  const exits = [];
  for (const side of [OWN, RIGHT]) {
    const [[, tip]] = await lines(page, "[data-sign=exit-ride]", side);
    assert.deepEqual(await cells(page, "[data-sign=exit]", side), [tip]);
    exits.push(tip);
  }
  assert.notDeepEqual(...exits);
});

inBrowsers(
  "it keeps the pieces that the program keeps, under their own numbers",
  async ({ open }) => {
    const page = await open(forest().html);
    assert.equal(forest().acts_as, "arm-may-stick-out");
    assert.ok((await labels(page, ".piece", OWN)).includes("1"));
    assert.deepEqual(await labels(page, ".piece", RIGHT), []);
    assert.ok((await wrongCells(page)).length > 0);
  },
);

inBrowsers("a tally that differs is marked, where the pieces are alike", async ({ open }) => {
  const page = await open(spirit().html);
  assert.equal(spirit().acts_as, "only-first-exit");
  assert.deepEqual(await cells(page, ".piece", OWN), await cells(page, ".piece", RIGHT));
  assert.ok((await count(page, ".hatch > *", OWN)) < (await count(page, ".hatch > *", RIGHT)));
  assert.match(await text(page, `${OWN} dd.wrong`), new RegExp(`^\\[${spirit().actual}\\]`));
});

inBrowsers("a walk that scores the same makes no wrong turn", async ({ open }) => {
  const page = await open(north().html);
  assert.equal(north().acts_as, "never-north");
  assert.equal(await heading(page), `Turn ${north().turn}`);
  assert.ok(await isShown(page, "dd.wrong"));
  await page.keyboard.press("ArrowLeft");
  assert.deepEqual(await texts(page, `${OWN} dd`), await texts(page, `${RIGHT} dd`));
});

inBrowsers("a step that only the right game has is not known of it", async ({ open }) => {
  const page = await open(report("rudolph-rebellion", "wakes-late").html, { hash: "#turn=0" });
  const unknown = [];
  for (let step = 0; step <= Number(await attribute(page, "#scrub", "max")); step++) {
    if (!(await isShown(page, `${OWN} .frame`)))
      unknown.push(await isShown(page, `${OWN} > .hint`));
    await page.keyboard.press("ArrowRight");
  }
  assert.ok(unknown.length > 0 && unknown.every(Boolean));
});

inBrowsers("a file's own pieces take the model's place", async ({ open }) => {
  const page = await open(ownMaze().html);
  assert.deepEqual(await texts(page, "figcaption"), ["Your board", "The right board"]);
  assert.equal(await heading(page), `Turn ${ownMaze().state.turn}`);
  assert.notDeepEqual(await cells(page, ".piece", OWN), await cells(page, ".piece", RIGHT));
  assert.ok((await wrongCells(page)).length > 0);
});
