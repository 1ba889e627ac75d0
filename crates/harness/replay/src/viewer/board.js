// A board: a drawing with coordinates, in a frame that scrolls to where the action is.

/** The room around the cells for arrows that leave the board, as a share of a cell. */
const RIM = 0.1;
/** Where a board is zoomed out, only each so many coordinates are shown. */
const MAJOR = 5;

/** The coordinates of so many cells from `first`, of which `length` from 0 are on the board. */
function axis(kind, first, cells, length) {
  const mark = (index) => {
    const number = first + index + 1;
    const text = 1 <= number && number <= length ? number : "";
    return html("span", classes(number % MAJOR !== 0 && "minor"), text);
  };
  return html("div", classes("axis", kind), ...count(cells).map(mark));
}

class Board {
  /** The groups of each figure that is drawn, under its key. */
  #drawn = new Map();

  constructor(side, title) {
    const { view, bounds } = side.game;
    this.side = side;
    this.layers = Object.fromEntries(LAYERS.split(" ").map((look) => [look, svg("g")]));
    this.texts = svg("g", classes("texts"));
    this.outline = path("", classes("spotted"));
    const floor = count(bounds.rows).flatMap((row) =>
      count(bounds.cols).map((col) => box([row, col], 4)),
    );
    const viewBox = [view.left - RIM, view.top - RIM, view.cols + 2 * RIM, view.rows + 2 * RIM];
    this.drawing = svg(
      "svg",
      { viewBox: viewBox.map((cells) => cells * CELL).join(" ") },
      ...[path(floor.join(""), classes("floor")), ...Object.values(this.layers)],
      ...[this.outline, this.texts],
    );
    const across = axis("across", view.left, view.cols, bounds.cols);
    const down = axis("down", view.top, view.rows, bounds.rows);
    const sheet = html("div", classes("sheet"), across, down, this.drawing);
    this.frame = html(
      "div",
      { class: "frame", role: "group", "aria-label": title ?? words.board },
      sheet,
    );
    this.lists = html("dl", classes("lists"));
    const unknown = html("p", classes("hint"), words.unknown);
    this.element = html(
      "figure",
      {},
      html("figcaption", {}, title ?? ""),
      this.frame,
      this.lists,
      unknown,
    );
  }

  /** Notes its scale, and lets the keyboard reach it if it does not fit its frame. */
  measure() {
    const { frame } = this;
    this.scale = this.drawing.getScreenCTM().a;
    frame.style.setProperty("--pixel", 1 / this.scale);
    const scrolls =
      frame.scrollWidth > frame.clientWidth || frame.scrollHeight > frame.clientHeight;
    frame.classList.toggle("scrolls", scrolls);
    if (scrolls) frame.tabIndex = 0;
    else frame.removeAttribute("tabindex");
  }

  /** Draws what is new in the scene at `index`. Another game than the right one may not be known there. */
  show(index) {
    const scene = this.side.scenes[index];
    this.element.classList.toggle("unknown", !scene);
    if (!scene) return;
    const figures = this.side.figuresAt(index);
    for (const [key, groups] of this.#drawn) {
      if (figures.has(key)) continue;
      for (const group of groups) group.remove();
      this.#drawn.delete(key);
    }
    for (const [key, figure] of figures) {
      if (this.#drawn.has(key)) continue;
      const [shapes, texts] = drawFigure(figure);
      this.layers[figure.look].append(shapes);
      this.texts.append(texts);
      this.#drawn.set(key, [shapes, texts]);
    }
    const entry = (text) => html("dd", classes(text.includes("[") && "wrong"), text);
    const list = ([name, entries]) => html("div", {}, html("dt", {}, name), ...entries.map(entry));
    this.lists.replaceChildren(...scene.lists.map(list));

    // The action is what differs, or else has a part. A scene with neither is shown where it has something.
    const things = [...figures.values()];
    const toned = (tone) => things.filter((figure) => figure.tone === tone);
    const action = ["wrong", "target", "actor"].flatMap(toned);
    this.reveal((action.length > 0 ? action : things.slice(0, 1)).map(({ cells }) => cells.at(-1)));
  }

  /** Outlines `cell` and no other. */
  spot(cell) {
    this.outline.setAttribute("d", cell ? box(cell, 0) : "");
  }

  /** Scrolls to the first of `cells`, and to as many of the others as fit in the frame with it. */
  reveal(cells) {
    const { frame } = this;
    if (cells.length === 0 || !frame.classList.contains("scrolls")) return;
    const { view } = this.side.game;
    const { width, height } = this.drawing.getBoundingClientRect();
    const size = CELL * this.scale;
    // How many cells the frame has room for beside its coordinates: down, and across.
    const room = [
      (frame.clientHeight - frame.scrollHeight + height) / size,
      (frame.clientWidth - frame.scrollWidth + width) / size,
    ];
    const span = (some, along) => {
      const places = some.map((cell) => cell[along] - [view.top, view.left][along] + RIM);
      return [Math.min(...places), Math.max(...places) + 1];
    };
    const fit = (some) =>
      room.every((most, along) => span(some, along).reduce((a, b) => b - a) <= most);
    const action = cells.reduce(
      (some, cell) => (fit([...some, cell]) ? [...some, cell] : some),
      [cells[0]],
    );
    // It stays put while the action and the cells around it are in view, and otherwise centres it.
    ["scrollTop", "scrollLeft"].forEach((scroll, along) => {
      const [start, end] = span(action, along);
      const seen = frame[scroll] / size;
      const isInView = seen <= start - 1 && end + 1 <= seen + room[along];
      if (!isInView) frame[scroll] = ((start + end - room[along]) / 2) * size;
    });
  }
}
