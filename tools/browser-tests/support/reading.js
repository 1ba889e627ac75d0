// What a page shows.

/** What `read` makes of all the matches. `page.$$eval` would take a round trip for each one. */
export const readAll = (page, selector, read) =>
  page.evaluate(`(${read})([...document.querySelectorAll(${JSON.stringify(selector)})])`);

export const texts = (page, selector) =>
  readAll(page, selector, (nodes) => nodes.map((node) => node.textContent));
export const text = async (page, selector) => (await texts(page, selector))[0];
export const heading = (page) => text(page, "#turn");
export const count = async (page, selector) => (await texts(page, `#boards ${selector}`)).length;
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

/** The numbers of a board in reading order, with 0 for none. */
export function numbers(page, board = "#boards") {
  const read = (tiles) =>
    tiles.map((tile) => Number(tile.querySelector(".value")?.textContent) || 0);
  return readAll(page, `${board} .tile`, read);
}

export function boxes(page, selector) {
  return readAll(page, selector, (nodes) =>
    nodes.map((node) => node.getBoundingClientRect().toJSON()),
  );
}

/** Whether each match is wholly in its board's frame, with nothing over it. */
export function areInView(page, selector) {
  return readAll(page, `#boards ${selector}`, (nodes) =>
    nodes.map((node) => {
      const { left, top, right, bottom } = node.getBoundingClientRect();
      const inset = 3;
      const corners = [
        [left + inset, top + inset],
        [right - inset, bottom - inset],
      ];
      return corners.every(([x, y]) => node.contains(document.elementFromPoint(x, y)));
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

export const wrongCells = (page) =>
  readAll(page, `${OWN} .tile`, (tiles) => tiles.map((tile) => tile.matches(".wrong")));

export const style = (page, selector, name) =>
  page.$eval(selector, (node, name) => getComputedStyle(node)[name], name);

/** The hints on keys that can be seen. */
export const keyHints = (page) =>
  page.$eval("#keys", (hints) => hints.innerText.replace(/\s+/g, " ").trim());
