// Getting about in a game.
import assert from "node:assert/strict";
import { inBrowsers } from "../support/browsers.js";
import { wait } from "../support/clock.js";
import { CASTLE, castle, LARGEST, LONG, traceJson, TURRET } from "../support/puzzles.js";
import {
  address,
  attribute,
  boxes,
  follow,
  heading,
  isShown,
  keyHints,
  readAll,
  spotted,
  text,
  texts,
  value,
} from "../support/reading.js";

const state = async (page) => [await heading(page), await text(page, "#play"), await address(page)];

inBrowsers(
  "keys, the slider and play move through the game, and the address follows",
  async ({ replay }) => {
    const page = await replay(TURRET);
    const headings = [];
    for (const key of ["ArrowLeft", "ArrowRight", "End", "ArrowLeft", "Home"]) {
      await page.keyboard.press(key);
      headings.push(await heading(page));
    }
    assert.deepEqual(headings, ["Start", "Turn 1", "Turn 8", "Turn 7", "Start"]);
    const [slider] = await boxes(page, "#scrub");
    await page.mouse.click(slider.x + (5 / 8) * slider.width, slider.y + slider.height / 2);
    assert.deepEqual(await state(page), ["Turn 5", "Play", "#turn=5"]);
    await page.keyboard.press(" ");
    await wait(page, 10_000);
    assert.deepEqual(await state(page), ["Turn 8", "Play", "#turn=8"]);
  },
);

inBrowsers(
  "the timeline marks each break and bomb of a long game, and jumps to them",
  async ({ replay }) => {
    const { turns } = traceJson(LONG);
    const having = (test) => turns.filter(test).map(({ turn }) => turn);
    const landmarks = {
      broken: having(({ hits }) => hits.some((hit) => hit.broke)),
      bomb: having(({ weapon }) => weapon === "bomb"),
    };
    const page = await replay(LONG);
    for (const [lane, [name, found]] of Object.entries(landmarks).entries()) {
      assert.ok(found.length >= 2 && found[0] > 100, "the game should hide them");
      const path = await attribute(page, `.lane:nth-child(${lane + 1}) .track path`, "d");
      assert.deepEqual(path.match(/(?<=M)\d+/g).map(Number), found);
      await page.keyboard.press("Home");
      for (const [button, turn] of [
        ["Next", found[0]],
        ["Next", found[1]],
        ["Previous", found[0]],
      ]) {
        await page.click(`[aria-label="${button}: ${name}"]`);
        assert.equal(await heading(page), `Turn ${turn}`);
      }
      assert.equal(
        await attribute(page, `[aria-label="Previous: ${name}"]`, "aria-disabled"),
        "true",
      );
    }
    const [{ x, y }] = await boxes(page, ".track");
    await page.mouse.click(x + 2, y + 3);
    assert.equal(await heading(page), `Turn ${landmarks.broken[0]}`);
  },
);

inBrowsers("a castle's timeline has its kills and escapes", async ({ replay }) => {
  const page = await replay(CASTLE, { args: ["--archers=1,2,3"] });
  assert.deepEqual(await texts(page, ".jump .name > span"), ["killed", "escapes"]);
  assert.equal(await attribute(page, ".track.harm path", "d"), "M3 0v1M5 0v1");
});

inBrowsers("the box goes to a turn, or as near as there is", async ({ replay }) => {
  const page = await replay(LONG);
  for (const [typed, turn] of [
    ["637", "637"],
    ["what", "637"],
    ["5000", "1000"],
    ["-3", "0"],
  ]) {
    await page.focus("#play");
    await page.type("#turn-box", typed);
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Enter");
    assert.deepEqual([await value(page, "#turn-box"), await value(page, "#scrub")], [turn, turn]);
  }
});

inBrowsers("the speed can be changed during play", async ({ replay }) => {
  const page = await replay(LONG);
  await page.click("#play");
  await wait(page, 1800);
  assert.equal(await heading(page), "Turn 2");
  await page.select("#speed", "20");
  await wait(page, 900);
  assert.equal(await heading(page), "Turn 22");
});

inBrowsers("a turn takes as long however many steps it has", async ({ replay }) => {
  const page = await replay(LARGEST.maze);
  await page.click("#play");
  await wait(page, 3 * 900 + 450);
  assert.deepEqual(await texts(page, "#turn, #step"), ["Turn 3", "Step 2 of 2"]);
});

inBrowsers(
  "the largest forest keeps the speed of the menu on a slow machine",
  async ({ replay }) => {
    const page = await replay(LARGEST.forest, { hash: "#turn=500" });
    await page.select("#speed", "50");
    await page.click("#play");
    for (let stalls = 0; stalls < 9; stalls++) {
      await page.evaluate(() => stall(100));
      await wait(page, 0);
    }
    assert.equal(await heading(page), "Turn 550");
  },
);

inBrowsers("a turn of the largest forest redraws only what it changes", async ({ replay }) => {
  const page = await replay(LARGEST.forest, { hash: "#turn=300" });
  await readAll(page, "#boards .piece", (pieces) => (window.drawn = pieces).length);
  await page.keyboard.press("ArrowRight");
  const [kept, all] = await page.evaluate(() => [
    drawn.filter((piece) => piece.isConnected).length,
    drawn.length,
  ]);
  assert.ok(all > 100 && kept === all - 2, `${kept} of ${all}`);
});

inBrowsers("Space on Next stays at the last turn, and keeps the focus", async ({ replay }) => {
  const page = await replay(TURRET, { hash: "#turn=6" });
  await page.focus("#next");
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press(" ");
  await wait(page, 2000);
  assert.deepEqual(await state(page), ["Turn 8", "Play", "#turn=8"]);
  assert.equal(await page.evaluate(() => document.activeElement.id), "next");
});

inBrowsers("a link that is opened during play pauses at its turn", async ({ replay }) => {
  const page = await replay(LONG);
  await page.select("#speed", "5");
  // However long play has gone on, and even if that turn is the one that is shown.
  for (const playing of [400, 0, 190, 550]) {
    await page.click("#play");
    await wait(page, playing);
    await follow(page, "#turn=20");
    await wait(page, 3000);
    assert.deepEqual(await state(page), ["Turn 20", "Play", "#turn=20"]);
  }
});

inBrowsers("an address with no such turn is corrected", async ({ replay }) => {
  const page = await replay(TURRET, { args: ["--turns=3..7"], hash: "#turn=999" });
  assert.deepEqual(await state(page), ["Turn 7", "Play", "#turn=7"]);
  for (const [hash, turn] of [
    ["#turn=1", 3],
    ["#turn=999", 7],
    ["#turn=-5", 3],
    ["#7up", 3],
  ]) {
    await follow(page, hash);
    assert.deepEqual(await state(page), [`Turn ${turn}`, "Play", `#turn=${turn}`]);
  }
});

inBrowsers(
  "a screen reader hears nothing during play, and then the turn where it stops",
  async ({ replay }) => {
    const page = await replay(TURRET);
    await wait(page, 1000);
    await readAll(page, "[aria-live], [role=status], [role=alert]", (regions) => {
      window.heard = [];
      const listener = new MutationObserver((changes) =>
        heard.push(...changes.map(({ target }) => target.textContent)),
      );
      for (const region of regions)
        listener.observe(region, { childList: true, characterData: true, subtree: true });
    });
    await page.click("#play");
    await wait(page, 3000);
    await page.click("#play");
    await wait(page, 1000);
    const heard = await page.evaluate(() => window.heard);
    assert.equal(heard.length, 1);
    assert.match(heard[0], /^Turn 3\. \(1, 1\) attacks/);
  },
);

inBrowsers("the menu has the speed of play after Back", async ({ replay }) => {
  const page = await replay(LONG);
  await page.select("#speed", "20");
  await replay(CASTLE);
  // The page may be gone before it has answered.
  await page.evaluate(() => history.back()).catch(() => {});
  await page.waitForSelector("#scrub[max='1000']");
  await page.waitForFunction(() => document.readyState === "complete");
  const speed = await value(page, "#speed");
  await page.click("#play");
  await wait(page, 900);
  assert.equal(await heading(page), `Turn ${speed}`);
});

inBrowsers("Enter in the box gives the keys back", async ({ replay }) => {
  const page = await replay(LONG);
  await page.type("#turn-box", "12");
  for (const key of ["Enter", "3", "ArrowRight"]) await page.keyboard.press(key);
  assert.equal(await value(page, "#turn-box"), "13");
  assert.deepEqual(await state(page), ["Turn 13", "Play", "#turn=13"]);
});

inBrowsers("a key is hinted at just when it works, wherever the focus is", async ({ replay }) => {
  const keys = [
    ["ArrowRight", "arrow keys", async (page) => (await heading(page)) === "Turn 51"],
    ["End", "End", async (page) => (await heading(page)) === "Turn 100"],
    [" ", "Space", async (page) => (await text(page, "#play")) === "Pause"],
  ];
  const page = await replay(LARGEST.knights);
  for (const control of [
    "#turn",
    ".frame",
    "#next",
    "#play",
    "#turn-box",
    "#scrub",
    ".jump button",
    "#speed",
  ]) {
    for (const [key, hint, hasWorked] of keys) {
      await follow(page, "#turn=050");
      await page.focus(control);
      const isHinted = (await keyHints(page)).includes(hint);
      await page.keyboard.press(key);
      assert.equal(await hasWorked(page), isHinted, `${hint} on ${control}`);
    }
  }
  await page.keyboard.press("Escape");
});

inBrowsers("a game of no turns has no controls", async ({ replay }) => {
  const page = await replay(castle(3, 3, 1, () => 0));
  assert.deepEqual([await isShown(page, "#play"), await isShown(page, "#scrub")], [false, false]);
  assert.equal(await keyHints(page), "");
});

inBrowsers("an outline goes when the pointer leaves its place", async ({ replay }) => {
  const page = await replay(TURRET, { hash: "#turn=1" });
  await page.hover("#sentences .place");
  assert.deepEqual(await spotted(page), [[3, 3]]);
  await page.hover("h1");
  assert.deepEqual(await spotted(page), []);
});

inBrowsers("the address has the turn as soon as the game stands still", async ({ replay }) => {
  const page = await replay(TURRET);
  for (let turn = 1; turn <= 3; turn++) {
    await page.keyboard.press("ArrowRight");
    assert.equal(await address(page), `#turn=${turn}`);
  }
  await page.select("#speed", "50");
  await page.click("#play");
  await wait(page, (5 * 900) / 50);
  assert.deepEqual(await state(page), ["Turn 8", "Play", "#turn=8"]);
});
