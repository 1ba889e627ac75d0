// A board: a table of tiles with coordinates, in a frame that scrolls to where the action is.

class Board {
  constructor(game) {
    const name = game.title ?? words.board;
    this.game = game;
    // They have their size from the start, for `fit` to tell whether the board scrolls.
    this.tiles = count(game.rows * game.cols).map(() => drawTile(html("div"), {}));
    this.drawn = [];
    this.colHeads = count(game.cols).map((col) => html("th", { scope: "col" }, col + 1));
    this.rowHeads = count(game.rows).map((row) => html("th", { scope: "row" }, row + 1));
    const rows = this.rowHeads.map((head, row) => {
      const cells = count(game.cols).map((col) => html("td", {}, this.tileAt(row, col)));
      return html("tr", {}, head, ...cells);
    });
    if (game.base) {
      rows.at(-1).className = "base";
      filled(this.rowHeads.at(-1), labelled(game.base.meaning), []).replaceChildren();
    }
    this.head = html("thead", {}, html("tr", {}, html("th"), ...this.colHeads));
    this.arrows = svg("svg", { class: "arrows", "aria-hidden": true });
    const table = html("table", {}, this.head, html("tbody", {}, ...rows));
    this.sheet = html("div", { class: "sheet" }, table, this.arrows);
    this.frame = html("div", { class: "frame", role: "group", "aria-label": name }, this.sheet);
    this.element = html("figure", {}, this.frame);
    if (game.title) this.element.prepend(html("figcaption", {}, game.title));
    if (game.unknown) this.element.append(html("p", classes("hint"), game.unknown));
  }

  /** A sentence may name a place that is off the board, and has no tile. */
  tileAt(row, col) {
    return 0 <= col && col < this.game.cols ? this.tiles[row * this.game.cols + col] : undefined;
  }

  /** Sizes the board to the room that the page has for it. */
  fit() {
    const { frame } = this;
    const ruler = new Ruler(this.game, frame);
    $("boards").style.setProperty("--least-width", `${ruler.boardWidth(ruler.least)}px`);
    this.sizes = ruler.fitting(frame.offsetWidth);
    for (const [name, pixels] of Object.entries({ ...this.sizes, "most-height": roomForBoard() })) {
      frame.style.setProperty(`--${name}`, `${pixels}px`);
    }
    const scrolls =
      frame.scrollWidth > frame.clientWidth || frame.scrollHeight > frame.clientHeight;
    frame.classList.toggle("scrolls", scrolls);
    if (scrolls) frame.tabIndex = 0;
    else frame.removeAttribute("tabindex");
  }

  /** Draws the scene at `sceneIndex`. A program's own game may not be known that far. */
  show(sceneIndex) {
    const scene = this.game.scenes[sceneIndex];
    this.element.classList.toggle("unknown", !scene);
    if (!scene) return;
    const looks = this.game.looks(scene);
    looks.forEach((look, index) => {
      const key = Object.values(look).join();
      if (key !== this.drawn[index]) drawTile(this.tiles[index], look);
      this.drawn[index] = key;
    });
    this.arrows.replaceChildren(...flights(scene, this.game, this.sizes, this.locator()));

    const { cols } = this.game;
    const toned = (tone) => count(looks.length).filter((index) => looks[index].tone === tone);
    const busy = [...scene.wrong, ...toned("target"), ...toned("actor")];
    const busyRows = new Set(busy.map((index) => Math.floor(index / cols)));
    const busyCols = new Set(busy.map((index) => index % cols));
    this.rowHeads.forEach((head, row) => head.classList.toggle("busy", busyRows.has(row)));
    this.colHeads.forEach((head, col) => head.classList.toggle("busy", busyCols.has(col)));
    // A scene in which nothing happens, such as the opening, is shown where it has some piece.
    const action = [...busy, ...toned("harm")];
    const pieces = () => count(looks.length).filter((index) => looks[index].value !== 0);
    this.reveal((action.length > 0 ? action : pieces().slice(0, 1)).map((at) => this.tiles[at]));
  }

  /** A function from a row and a column to the middle of that cell on the sheet. */
  locator() {
    const [sheet, first] = [this.sheet, this.tiles[0]].map((part) => part.getBoundingClientRect());
    const x = first.x + first.width / 2 - sheet.x;
    const y = first.y + first.height / 2 - sheet.y;
    return (row, col) => ({ x: x + col * this.sizes.width, y: y + row * this.sizes.height });
  }

  /** Outlines `tile` and no other. */
  spot(tile) {
    this.sheet.querySelector(".spotted")?.classList.remove("spotted");
    tile?.classList.add("spotted");
  }

  /** Scrolls to the first of `tiles`, and to as many of the others as fit in the frame with it. */
  reveal(tiles) {
    if (tiles.length === 0 || !this.frame.classList.contains("scrolls")) return;
    const { x, y } = this.frame.getBoundingClientRect();
    const view = {
      left: x + this.rowHeads[0].offsetWidth,
      top: y + this.head.offsetHeight,
      right: x + this.frame.clientWidth,
      bottom: y + this.frame.clientHeight,
    };
    const boxes = tiles.map((tile) => tile.getBoundingClientRect());
    const action = boxes.reduce((box, next) =>
      fitsIn(view, union(box, next)) ? union(box, next) : box,
    );
    // It stays put while the action and the cells around it are in view, and otherwise centres it.
    const shift = (start, end, cell) => {
      const isInView = view[start] <= action[start] - cell && action[end] + cell <= view[end];
      return isInView ? 0 : (action[start] + action[end] - view[start] - view[end]) / 2;
    };
    const { width, height } = this.sizes;
    this.frame.scrollBy(shift("left", "right", width), shift("top", "bottom", height));
  }
}

function union(a, b) {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

function fitsIn(view, box) {
  return (
    box.right - box.left <= view.right - view.left && box.bottom - box.top <= view.bottom - view.top
  );
}
