// A piece of the board, by which the legend and the timeline show one of its features.

function sample({ feature, symbol, tone }) {
  const tile = (look) => drawTile(html("div"), look);
  const drawing = (shape) => svg("svg", { class: "arrows", viewBox: "0 0 24 24" }, shape);
  const content = {
    mark: () => tile({ mark: symbol, tone }),
    shade: () => tile({ isShaded: true }),
    lost: () => tile({ isLost: true }),
    arrow: () => drawing(arrow({ x: 3, y: 12 }, { x: 21, y: 12 }, 7)),
    arc: () => drawing(arc({ x: 2, y: 21 }, { x: 16, y: 9 }, { x: 0, y: 0 }, 8)),
    base: () => "",
    wrong: () => tile({ mark: UNEQUAL, tone: "wrong" }),
  }[feature]();
  return html("div", classes("sample", feature === "base" && "base"), content);
}
