// What a page shows.

/** What `read` makes of all the matches. `page.$$eval` would take a round trip for each one. */
export const readAll = (page, selector, read) =>
  page.evaluate(`(${read})([...document.querySelectorAll(${JSON.stringify(selector)})])`);

export const texts = (page, selector) =>
  readAll(page, selector, (nodes) => nodes.map((node) => node.textContent));
export const text = async (page, selector) => (await texts(page, selector))[0];
export const heading = (page) => text(page, "#turn");
/** How many shapes on the boards match. */
export const count = async (page, selector, board = "#boards") =>
  (await texts(page, `${board} svg > :not(.texts) > ${selector}`)).length;
export const attribute = (page, selector, name) =>
  page.$eval(selector, (node, name) => node.getAttribute(name), name);
export const value = (page, selector) => page.$eval(selector, (node) => node.value);
export const isShown = (page, selector) =>
  page.$eval(selector, (node) => node.checkVisibility({ visibilityProperty: true }));
export const address = (page) => page.evaluate(() => location.hash);
export const pageWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth);

/** For each board, whether any of it is outside its frame. */
export const overflows = (page) =>
  readAll(page, ".frame", (frames) =>
    frames.map((one) => one.scrollWidth > one.clientWidth || one.scrollHeight > one.clientHeight),
  );

/** The cell at the middle of a box on a board, from 1. It runs in the page. */
const CELL_AT =
  "({ x, y, width = 0, height = 0 }) => [y + height / 2, x + width / 2].map((at) => Math.floor(at / 100) + 1)";

/** The cell of each shape that matches. */
export const cells = (page, selector, board = "#boards") =>
  readAll(
    page,
    `${board} svg > :not(.texts) > ${selector}`,
    `(shapes) => shapes.map((shape) => (${CELL_AT})(shape.getBBox()))`,
  );

/** The cell that is outlined on each board that has one. */
export const spotted = (page) =>
  readAll(
    page,
    '.spotted:not([d=""])',
    `(shapes) => shapes.map((shape) => (${CELL_AT})(shape.getBBox()))`,
  );

/** The texts of each figure that matches, joined by spaces. */
export const labels = (page, selector, board = "#boards") =>
  readAll(page, `${board} .texts > ${selector}`, (figures) =>
    figures.map((figure) => [...figure.children].map((text) => text.textContent).join(" ")).sort(),
  );

/** The texts in one cell, from its top down. */
export const textsAt = async (page, cell, board = "#boards") => {
  const read = `(texts) => texts.map((text) => [(${CELL_AT})(text.getBBox()), text.getBBox().y, text.textContent])`;
  const all = await readAll(page, `${board} text`, read);
  const inCell = all.filter(([at]) => String(at) === String(cell));
  return inCell.sort((a, b) => a[1] - b[1]).map(([, , text]) => text);
};

/** The cells in which each line that matches starts and ends. */
export const lines = (page, selector, board = "#boards") =>
  readAll(
    page,
    `${board} ${selector} > .flight`,
    `(lines) => lines.map((line) => [0, line.getTotalLength()].map((at) => (${CELL_AT})(line.getPointAtLength(at)))).sort()`,
  );

/** The numbers of a board in reading order, with 0 for none. */
export async function numbers(page, board = "#boards") {
  const length = async (axis) =>
    (await texts(page, `${board} ${axis} span:not(:empty)`)).filter(Boolean).length;
  const [rows, cols] = [await length(".down"), await length(".across")];
  const read = `(texts) => texts.map((text) => [...(${CELL_AT})(text.getBBox()), Number(text.textContent)])`;
  const all = Array(rows * cols).fill(0);
  for (const [row, col, number] of await readAll(
    page,
    `${board} :is(.amount, .solid) .label`,
    read,
  )) {
    all[(row - 1) * cols + col - 1] = number;
  }
  return all;
}

export function boxes(page, selector) {
  return readAll(page, selector, (nodes) =>
    nodes.map((node) => node.getBoundingClientRect().toJSON()),
  );
}

/** Whether the middle of each shape that matches is in the window and in its frame, clear of the coordinates. */
export function areInView(page, selector) {
  return readAll(page, `#boards ${selector}:not(.texts *)`, (nodes) =>
    nodes.map((node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      return node.closest("svg").contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }),
  );
}

/** Follows a link to the same page, as when one is pasted. */
export function follow(page, hash) {
  const go = (hash) =>
    new Promise((done) => {
      if (hash === location.hash) throw new Error(`the address is ${hash} already`);
      addEventListener("popstate", () => done(), { once: true });
      location.assign(hash);
    });
  return page.evaluate(go, hash);
}

/** The two boards of a report. */
export const [OWN, RIGHT] = ["figure:first-child", "figure:last-child"];

export const wrongCells = async (page) => (await cells(page, ".wrong", OWN)).sort();

export const style = (page, selector, name) =>
  page.$eval(selector, (node, name) => getComputedStyle(node)[name], name);

/** The hints on keys that can be seen. */
export const keyHints = (page) =>
  page.$eval("#keys", (hints) => hints.innerText.replace(/\s+/g, " ").trim());
