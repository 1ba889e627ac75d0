// The learner's side of a report has only what is known of their game.
import assert from "node:assert/strict";
import { inBrowsers } from "../support/browsers.js";
import {
  ANTICLOCKWISE,
  NEVER_EMPTIED,
  NEVER_NORTH,
  ONE_EXIT,
  SHORT_RANGE,
} from "../support/programs.js";
import { checked } from "../support/puzzles.js";
import {
  boxes,
  count,
  heading,
  numbers,
  OWN,
  readAll,
  RIGHT,
  wrongCells,
} from "../support/reading.js";

const castle = checked("castle-defense", { source: SHORT_RANGE });
const maze = checked("maze-runner", { source: ANTICLOCKWISE });
const forest = checked("magical-forest-exploration", { source: NEVER_EMPTIED });
const north = checked("magical-forest-exploration", { source: NEVER_NORTH });
const spirit = checked("magical-forest-exploration", { source: ONE_EXIT });

inBrowsers("it is not shaded with the right range, in any turn", async ({ open }) => {
  const page = await open(castle().html);
  assert.equal(castle().rule, "range");
  for (let turn; turn !== "Start"; await page.keyboard.press("ArrowLeft")) {
    turn = await heading(page);
    assert.ok((await count(page, `${RIGHT} .shaded`)) > 0);
    assert.equal(await count(page, `${OWN} .shaded`), 0, turn);
  }
});

inBrowsers("its arrows lead where its own pieces went", async ({ open }) => {
  const page = await open(maze().html);
  assert.equal(maze().acts_as, "anticlockwise");
  // The exit's ride is the last arrow, and an arrow ends in its head.
  const [tip] = await readAll(page, `${OWN} .arrow:last-child`, (arrows) =>
    arrows.map((arrow) => {
      const { x, y } = arrow
        .getPointAtLength(arrow.getTotalLength())
        .matrixTransform(arrow.getScreenCTM());
      return { x, y };
    }),
  );
  const [{ left, right, top, bottom }] = await boxes(page, `${OWN} td:has(.target)`);
  assert.ok(left <= tip.x && tip.x <= right && top <= tip.y && tip.y <= bottom);
});

inBrowsers(
  "it keeps the pieces that the program keeps, under their own numbers",
  async ({ open }) => {
    const page = await open(forest().html);
    assert.equal(forest().acts_as, "not-emptied");
    const cellsOfFirst = async (side) =>
      (await numbers(page, side)).filter((it) => it === 1).length;
    assert.deepEqual([await cellsOfFirst(OWN), await cellsOfFirst(RIGHT)], [5, 0]);
  },
);

inBrowsers("a cell differs by its mark alone, on a board of numbers too", async ({ open }) => {
  const page = await open(spirit().html);
  assert.equal(spirit().acts_as, "only-first-exit");
  assert.deepEqual(await numbers(page, OWN), await numbers(page, RIGHT));
  const looks = (side) =>
    readAll(page, `${side} .tile`, (tiles) =>
      tiles.map((tile) => tile.querySelector(".mark")?.textContent),
    );
  const [own, right] = [await looks(OWN), await looks(RIGHT)];
  const differing = own.map((mark, index) => mark !== right[index]);
  assert.ok(differing.includes(true));
  assert.deepEqual(await wrongCells(page), differing);
});

inBrowsers("it goes on to the turn in which the answer is first wrong", async ({ open }) => {
  const page = await open(north().html);
  assert.equal(north().acts_as, "never-north");
  assert.equal(await heading(page), `Turn ${north().turn}`);
  assert.equal(await count(page, ".unknown"), 0);
});
