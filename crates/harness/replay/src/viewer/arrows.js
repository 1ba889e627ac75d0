// What flies over a board. Points are `{ x, y }`, in pixels.

/** How far from a cell's middle an arrow starts and stops, as a share of the cell. */
const CLEARANCE = { ofNumber: 0.39, ofMark: 0.27 };
/** How far an arc swings out of the straight line, as a share of its length. */
const SWING = 0.3;
const BURST_SPIKES = 8;

function arrow(from, to, headSize) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const neck = length - headSize;
  return svg("path", {
    class: "arrow",
    d: `M0 0H${neck}M${length} 0L${neck} ${0.7 * headSize}V${-0.7 * headSize}Z`,
    transform: `translate(${from.x} ${from.y}) rotate(${degrees})`,
  });
}

/** A dotted arc that ends in a burst. It swings to the side of `inland`, to stay over the board. */
function arc(from, to, inland, radius) {
  const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
  const aside = { x: to.y - from.y, y: from.x - to.x };
  const isInland = aside.x * (inland.x - middle.x) + aside.y * (inland.y - middle.y) >= 0;
  const swing = isInland ? SWING : -SWING;
  const peak = `${middle.x + swing * aside.x} ${middle.y + swing * aside.y}`;
  const corners = count(2 * BURST_SPIKES).map((corner) => {
    const [angle, reach] = [(corner * Math.PI) / BURST_SPIKES, corner % 2 ? radius / 2 : radius];
    return `${to.x + reach * Math.cos(angle)},${to.y + reach * Math.sin(angle)}`;
  });
  return svg(
    "g",
    { class: "arc" },
    svg("path", { class: "flight", d: `M${from.x} ${from.y}Q${peak} ${to.x} ${to.y}` }),
    svg("polygon", { class: "burst", points: corners.join(" ") }),
  );
}

/** The shapes of a scene. `pointAt(row, col)` is a cell's middle, and takes fractions too. */
function flights(scene, { rows, cols, longestNumber }, sizes, pointAt) {
  const clearance = longestNumber > 0 ? CLEARANCE.ofNumber : CLEARANCE.ofMark;
  const straight = (row, col, down, right) => {
    const clear = clearance / Math.max(1, Math.abs(down), Math.abs(right));
    const along = (share) => pointAt(row + share * down, col + share * right);
    return arrow(along(clear), along(1 - clear), clamp(4.5, sizes.width / 7, 9));
  };
  const arrows = scene.arrows.flatMap(([row, col, down, right]) => {
    // One that leaves the board comes in again on the far side.
    const farRow = ((row + down + rows) % rows) - down;
    const farCol = ((col + right + cols) % cols) - right;
    const comesBack = farRow !== row || farCol !== col;
    const far = comesBack ? [straight(farRow, farCol, down, right)] : [];
    return [straight(row, col, down, right), ...far];
  });

  // A tile has no text in its top right corner.
  const corner = (row, col) => pointAt(row - 0.33, col + 0.28);
  const inland = pointAt(rows / 2, cols / 2);
  const arcs = scene.arcs.map(([row, col, down, right]) =>
    arc(corner(row, col), corner(row + down, col + right), inland, Math.max(8, sizes.width / 5.5)),
  );
  return [...arrows, ...arcs];
}
