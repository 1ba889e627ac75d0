// The shapes and the texts of all that is on a board. A cell is `[row, column]`, and CELL units wide.

const CELL = 100;
/** The looks from the bottom up. All texts lie above them. */
const LAYERS =
  "amount kind solid piece token mark change ruin ghost hatch area arrow arc lob wrong";
/** How far from the middles of its cells a line starts and stops, to keep clear of their texts. */
const CLEARANCE = { start: 28, end: 34 };
/** How far a curve swings to the left of the straight line: a share of its length, and at most. */
const SWING = { share: 0.2, most: CELL };
/** The ends of lines, which point along x and have their tips at 0. */
const HEAD = "M0 0L-24 10V-10Z";
const BURST = "M18 0 7 3 13 13 3 7 0 18-3 7-13 13-7 3-18 0-7-3-13-13-3-7 0-18 3-7 13-13 7-3Z";
const STRIPES = "m8 36l28-28m-28 56l56-56m-56 84l84-84m-56 84l56-56m-28 56l28-28";

const middle = ([row, col]) => ({ x: (col + 0.5) * CELL, y: (row + 0.5) * CELL });
const path = (d, attributes = {}) => svg("path", { d, ...attributes });

/** The outline of so many `rows` and `cols` from a cell, less an `inset` all round. */
function box([row, col], inset, rows = 1, cols = 1) {
  const [width, height] = [cols * CELL - 2 * inset, rows * CELL - 2 * inset];
  return `M${col * CELL + inset} ${row * CELL + inset}h${width}v${height}h${-width}z`;
}

/** One shape for all `cells`: each 1 by 1, 1 by 2, 2 by 1 and 2 by 2 box that they have. */
function body(cells) {
  const all = new Set(cells.map(String));
  const boxesAt = ([row, col]) => {
    const has = (down, right) => all.has(`${row + down},${col + right}`);
    const boxOf = (rows, cols) => box([row, col], 9, rows, cols);
    const isSquare = has(0, 1) && has(1, 0) && has(1, 1);
    return [
      boxOf(1, 1),
      has(0, 1) && boxOf(1, 2),
      has(1, 0) && boxOf(2, 1),
      isSquare && boxOf(2, 2),
    ];
  };
  return path(cells.flatMap(boxesAt).filter(Boolean).join(""));
}

/** The point that is so far from `from` on the way to `to`. */
function towards(from, to, distance) {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

function line({ look, cells }) {
  const points = cells.map(middle);
  if (look !== "arrow") {
    const [from, to] = points;
    const between = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const left = { x: between.x + to.y - from.y, y: between.y + from.x - to.x };
    const swing = Math.min(SWING.most, SWING.share * Math.hypot(to.x - from.x, to.y - from.y));
    points.splice(1, 0, towards(between, left, swing));
  }
  const [neck, end] = points.slice(-2);
  const start = towards(points[0], points[1], CLEARANCE.start);
  const tip = towards(end, neck, CLEARANCE.end);
  const rest = [...points.slice(1, -1), tip].map(({ x, y }) => `${x} ${y}`).join(" ");
  const degrees = (Math.atan2(end.y - neck.y, end.x - neck.x) * 180) / Math.PI;
  const transform = `translate(${tip.x} ${tip.y}) rotate(${degrees})`;
  return [
    path(`M${start.x} ${start.y}${look === "arrow" ? "L" : "Q"}${rest}`, classes("flight")),
    path(look === "lob" ? BURST : HEAD, { class: "head", transform }),
  ];
}

/** A piece that shares its cell has a strip of it, and its texts on one line. */
function strip({ cells: [[row, col]], label, badge, slot: [index, strips] }) {
  const top = row + index / strips;
  const at = { x: (col + 0.5) * CELL, y: (top + 0.5 / strips) * CELL };
  return [[path(box([top, col], 7, 1 / strips))], [svg("text", at, label + badge)]];
}

/** A figure's shapes, and its texts. */
function parts(figure) {
  const { look, cells, label = "", badge = "", note = "", slot = [0, 1] } = figure;
  if (["arrow", "arc", "lob"].includes(look)) return [line(figure), []];
  if (slot[1] > 1 && cells.length === 1) return strip(figure);

  const mean = (axis) => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
  const [centre, first] = [middle([mean(0), mean(1)]), middle(cells[0])];
  const text = (kind, content, x, y) =>
    content ? [svg("text", { class: kind, x, y }, content)] : [];
  const inMiddle = (content) => text("label", content, centre.x, centre.y);
  const inCorner = (side) => text("badge", badge, first.x + side * 26, first.y - 26);
  const below = text(`note ${note[0] === "+" ? "gain" : "harm"}`, note, centre.x, centre.y + 29);
  const tile = [path(box(cells[0], 7))];
  switch (look) {
    case "piece":
    case "ghost":
      return [[body(cells)], [...inMiddle(label), ...inCorner(-1), ...below]];
    case "token":
      return [[svg("circle", { cx: centre.x, cy: centre.y, r: 33 })], inMiddle(badge)];
    case "mark":
      return [tile, inCorner(-1)];
    case "wrong":
      return [[path(box(cells[0], 2))], inCorner(1)];
    case "ruin":
      return [tile, [...inMiddle("\u00d7"), ...below]];
    case "hatch":
      return [cells.map(([row, col]) => path(`M${col * CELL} ${row * CELL}${STRIPES}`)), []];
    case "area":
      return [cells.map((cell) => path(box(cell, 7))), []];
    case "change":
      return [[], below];
    default:
      return [tile, [...inMiddle(label), ...below]];
  }
}

/** A group of a figure's shapes, and one of its texts. */
function drawFigure(figure) {
  const attributes = { ...classes(figure.look, figure.tone), "data-sign": figure.id };
  return parts(figure).map((nodes) => svg("g", attributes, ...nodes));
}

/** How a cell that differs from the right game's is drawn and listed. */
const WRONG = {
  id: "wrong",
  look: "wrong",
  tone: "wrong",
  symbol: "\u2260",
  meaning: words.difference,
  jumps: page.differenceJumps,
};

/** An entry of the legend, as it looks on a board. */
function sample({ symbol, ...sign }) {
  const figure = { ...sign, cells: [[0, 0]], badge: symbol };
  const extras = {
    piece: { label: symbol || "1", badge: "" },
    ghost: { label: symbol, badge: "" },
    amount: { label: "9" },
    kind: { label: "1" },
    change: { look: "amount", label: "+1" },
    mark: { look: "piece", label: symbol, badge: "" },
  };
  const isLine = ["arrow", "arc", "lob"].includes(sign.look);
  if (isLine) figure.cells = [-0.65, 0.65].map((col) => [0.1, col]);
  const drawn = drawFigure({ ...figure, ...extras[sign.look] });
  return svg("svg", { class: "sample", viewBox: `0 0 ${CELL} ${CELL}` }, ...drawn);
}
