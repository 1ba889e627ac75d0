// Pages for those who see no colours, and for those who read Korean.
import assert from "node:assert/strict";
import { inBrowsers } from "../support/browsers.js";
import { MOVER_HURT } from "../support/programs.js";
import { CASTLE, castle, checked, LONG } from "../support/puzzles.js";
import { cells, readAll, RIGHT, style, text } from "../support/reading.js";

inBrowsers("a lane and its buttons have the sign of what they find", async ({ replay }) => {
  for (const game of [LONG, CASTLE]) {
    const page = await replay(game);
    const signs = (part) =>
      readAll(page, `${part} .sample`, (samples) =>
        samples.map((sample) => sample.textContent || sample.innerHTML),
      );
    const lanes = await signs(".lane");
    assert.equal(new Set(lanes).size, 2);
    assert.deepEqual(await signs(".jump"), lanes);
  }
});

inBrowsers(
  "cells and controls have borders in forced colours",
  async ({ replay }) => {
    const page = await replay(CASTLE, { args: ["--archers=1,2,3"], hash: "#turn=1" });
    const session = await page.createCDPSession();
    const features = [{ name: "forced-colors", value: "active" }];
    await session.send("Emulation.setEmulatedMedia", { features });
    const borders = [];
    for (const part of ["#play", ".jump", ".track"])
      borders.push(await style(page, part, "borderTop"));
    const outlines = [];
    for (const part of [".floor", "#boards .area", "#boards .target"]) {
      assert.notEqual(
        await style(page, part, "stroke"),
        await style(page, "body", "backgroundColor"),
      );
      outlines.push(
        `${await style(page, part, "strokeWidth")} ${await style(page, part, "strokeDasharray")}`,
      );
    }
    assert.equal(
      await style(page, "#boards .target", "stroke"),
      await style(page, "body", "color"),
    );
    await session.detach();
    assert.deepEqual(
      borders.filter((border) => border.startsWith("0px")),
      [],
    );
    assert.equal(new Set(outlines).size, outlines.length);
  },
  { only: ["Chromium"] },
);

const onTrap = checked("royal-knight-duel", { source: MOVER_HURT });

inBrowsers("a trap is seen under the knight who is ordered onto it", async ({ open }) => {
  const page = await open(onTrap().html);
  assert.equal(onTrap().acts_as, "mover-hurt");
  const traps = (await cells(page, ".hatch > *", RIGHT)).map(String);
  assert.ok(traps.includes(String((await cells(page, ".piece.actor", RIGHT))[0])));
  const layers = await readAll(
    page,
    `${RIGHT} svg > :not(.texts) > :is(.piece, .hatch)`,
    (shapes) => shapes.map((shape) => shape.classList[0]),
  );
  assert.deepEqual([...new Set(layers)], ["piece", "hatch"]);
  assert.equal(
    await style(page, "#boards .hatch", "stroke"),
    await style(page, "#legend .hatch", "stroke"),
  );
});

inBrowsers("Korean counts enemies as people, and names a jump in a phrase", async ({ replay }) => {
  const page = await replay(
    castle(3, 15, 1, () => 1),
    { args: ["--lang=ko"], hash: "#turn=1&step=2" },
  );
  assert.match(await text(page, "#sentences"), /\) 외 4명의 적은/);
  assert.deepEqual(
    await readAll(page, ".jump:first-child button", (buttons) => buttons.map((it) => it.ariaLabel)),
    ["제거된 적이 나오는 이전 턴으로", "제거된 적이 나오는 다음 턴으로"],
  );
});
