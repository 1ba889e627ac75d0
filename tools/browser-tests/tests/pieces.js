// Who moved where, who was hurt and who left, from the picture alone.
import assert from "node:assert/strict";
import { inBrowsers } from "../support/browsers.js";
import { LARGEST, trace, traceJson } from "../support/puzzles.js";
import {
  address,
  attribute,
  cells,
  count,
  follow,
  labels,
  lines,
  numbers,
  readAll,
  style,
  text,
  texts,
} from "../support/reading.js";

/** Knight 1 pushes two at once, and one of them is removed. Then it runs into a wall, and the other into the edge. */
const DUEL = {
  puzzle: "royal-knight-duel",
  input:
    "4 3 3\n0 0 0 1\n0 0 0 1\n0 0 2 0\n0 0 0 0\n1 1 2 2 9\n1 3 1 1 1\n2 3 1 1 5\n1 1\n1 2\n3 1\n",
};
/** Rudolph throws Santa 1 onto Santa 2, who is shoved off the board. Santa 3 runs into him, and flies off. */
const REBELLION = { puzzle: "rudolph-rebellion", input: "5 1 3 2 4\n3 2\n1 3 3\n2 3 5\n3 2 3\n" };
/** Person 1 leaves, 2 and 3 step together, and the square then turns a wall onto the cell that they left. */
const MAZE = {
  puzzle: "maze-runner",
  input: "4 6 1\n0 0 0 0\n0 0 0 0\n0 5 0 0\n0 0 0 0\n1 2\n4 1\n4 1\n4 4\n4 4\n4 4\n1 1\n",
};
/** The second golem's spirit passes through its exit. The third sticks out. */
const FOREST = { puzzle: "magical-forest-exploration", input: "5 5 3\n2 0\n4 3\n3 0\n" };

inBrowsers("a knight is one shape with its number, its move and its loss", async ({ replay }) => {
  const page = await replay(DUEL, { hash: "#turn=1" });
  assert.deepEqual(await labels(page, ":is(.piece, .ghost)"), ["1 O", "2 x -1", "3 P -1"]);
  const size = (shapes) =>
    shapes.map((shape) => [
      shape.children.length,
      Math.ceil(shape.getBBox().width / 100),
      Math.ceil(shape.getBBox().height / 100),
    ]);
  assert.deepEqual(await readAll(page, "#boards :not(.texts) > .piece.actor", size), [[1, 2, 2]]);
  assert.equal(String(await lines(page, "[data-sign=ordered]")), "1,1,1,2,2,1,2,2");
  assert.equal(String(await lines(page, "[data-sign=pushed]")), "1,3,1,4,2,3,2,4");
  assert.deepEqual(await texts(page, ".lists dd"), ["1: 9", "2x: 0 (-1)", "3: 4 (-1)", "1 (+1)"]);
  await page.keyboard.press("ArrowRight");
  assert.equal(await count(page, ".ghost"), 0);
});

inBrowsers(
  "a push that is blocked shows the wall or the edge that blocks it",
  async ({ replay }) => {
    const page = await replay(DUEL, { hash: "#turn=2" });
    assert.deepEqual(await labels(page, "[data-sign=blocked]"), ["1 !"]);
    assert.equal(String(await lines(page, "[data-sign=bump]")), "2,3,3,3");
    await page.keyboard.press("ArrowRight");
    assert.equal(String(await lines(page, "[data-sign=bump]")), "2,4,2,5");
  },
);

inBrowsers(
  "a Santa who is knocked out is seen to leave, and the timeline has it",
  async ({ replay }) => {
    const page = await replay(REBELLION, { hash: "#turn=1" });
    assert.deepEqual(
      [await labels(page, ".ghost"), await cells(page, ".ghost")],
      [["2 x"], [[3, 6]]],
    );
    assert.equal(String(await lines(page, ".arrow")), "3,2,3,3,3,3,3,5,3,5,3,6");
    await follow(page, "#turn=1&step=2");
    assert.equal(String(await lines(page, "[data-sign=runs-in]")), "2,3,3,3");
    await follow(page, "#turn=1&step=3");
    assert.deepEqual(
      [await labels(page, ".ghost"), await cells(page, ".ghost")],
      [["3 x +4"], [[0, 3]]],
    );
    const lane = (name) => attribute(page, `.lane[title="${name}"] .track path`, "d");
    assert.deepEqual(
      [await lane("thrown and stunned"), await lane("shoved"), await lane("out")],
      ["M1 0v1M3 0v1", "M1 0v1", "M1 0v1M3 0v1"],
    );
  },
);

inBrowsers("the maze's people step, and only then does the square turn", async ({ replay }) => {
  const { start, turns } = traceJson(MAZE);
  const page = await replay(MAZE, { hash: "#turn=1" });
  assert.deepEqual(await numbers(page), start.flat());
  assert.deepEqual(await labels(page, ":is(.piece, .ghost)"), ["E", "P(3)", "P1x", "P2,3"]);
  assert.deepEqual(await texts(page, ".lists > :first-child > *"), ["on (3, 4)", "P4", "P5", "P6"]);
  assert.deepEqual([await count(page, ".arrow"), await count(page, ".arc")], [6, 0]);

  await page.keyboard.press("ArrowRight");
  assert.deepEqual(
    [await address(page), await text(page, "#step")],
    ["#turn=1&step=2", "Step 2 of 2"],
  );
  assert.deepEqual(await numbers(page), turns[0].board.flat());
  assert.equal(await count(page, ".arrow"), 0);
  assert.equal(String(await lines(page, "[data-sign=ride]")), "3,1,1,1,3,1,1,1");
  assert.equal(String(await lines(page, "[data-sign=exit-ride]")), "1,1,1,3");
  assert.deepEqual(
    turns[0].pieces.map(({ kind, number, at, gone }) => `${kind} ${number} ${gone ? "gone" : at}`),
    [
      "person 1 gone",
      "person 2 1,1",
      "person 3 1,1",
      "person 4 3,4",
      "person 5 3,4",
      "person 6 3,4",
      "exit 1 1,3",
    ],
  );
});

inBrowsers("a golem's exit shows whether the spirit reached it", async ({ replay }) => {
  const page = await replay(FOREST, { hash: "#turn=2" });
  const reached = (await cells(page, "[data-sign=spirit] > *")).map(String);
  const exits = (await cells(page, "[data-sign=exit]")).map(String);
  assert.deepEqual(
    exits.map((exit) => reached.includes(exit)),
    [true, true],
  );
  assert.match(trace(FOREST, ["--turns=2"]), /1e\*/);
});

inBrowsers(
  "a golem that sticks out is seen above the forest, and then all leave",
  async ({ replay }) => {
    const page = await replay(FOREST, { hash: "#turn=3" });
    assert.ok((await cells(page, "[data-sign=sticks-out]"))[0][0] <= 1);
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await labels(page, ":is(.piece, .ghost)"), ["1 x", "2 x", "3 x"]);
  },
);

inBrowsers("a golem that cannot move at all is drawn where it starts", async ({ replay }) => {
  const page = await replay({ ...FOREST, input: "3 3 2\n2 0\n2 0\n" }, { hash: "#turn=2" });
  assert.deepEqual(await cells(page, "[data-sign=sticks-out]"), [[-1, 2]]);
  assert.equal(await count(page, ".arrow"), 0);
});

inBrowsers("all that is on a board is in its legend, as it looks there", async ({ replay }) => {
  for (const game of [DUEL, REBELLION, MAZE, FOREST, LARGEST.maze]) {
    const page = await replay(game);
    for (let step = 0; step < 4; step++) {
      await page.keyboard.press("ArrowRight");
      const signs = await readAll(page, "#boards [data-sign]", (shapes) =>
        shapes.map((shape) => shape.dataset.sign),
      );
      for (const sign of new Set(signs)) {
        const looks = (place) => style(page, `${place} [data-sign=${sign}]`, "stroke");
        assert.equal(await looks("#boards"), await looks("#legend"), sign);
      }
    }
  }
});
