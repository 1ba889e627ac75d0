// What is said of a scene: its heading, its sentences and the legend, and what a screen reader hears.

/** How long a scene must stay before it is read out, in milliseconds. A held key is quicker. */
const READING_DELAY = 400;

function sample({ feature, symbol, tone }) {
  const tile = (look) => drawTile(html("div"), { ...look, isMarkAlone: true });
  const drawing = (shape) => svg("svg", { class: "arrows" }, shape);
  const content = {
    mark: () => tile({ mark: symbol, tone }),
    shade: () => tile({ isShaded: true }),
    lost: () => tile({ isLost: true }),
    arrow: () => drawing(arrow({ x: 3, y: 12 }, { x: 21, y: 12 }, 7)),
    arc: () => drawing(arc({ x: 2, y: 21 }, { x: 16, y: 9 }, { x: 0, y: 0 }, 8)),
    base: () => "",
    wrong: () => tile({ isWrong: true }),
  }[feature]();
  return html("div", classes("sample", feature === "base" && "base"), content);
}

function addStory(player) {
  let reading = null;
  const load = (game) => {
    $("by-rules").hidden = !game.own;
    $("legend").replaceChildren(
      ...game.legend.map((entry) => html("li", {}, sample(entry), entry.meaning)),
    );
  };
  const show = () => {
    const { turn, heading, sentences } = player.scene;
    $("turn").textContent = heading;
    $("length").textContent = turn === 0 ? "" : player.game.length;
    $("first-wrong").hidden = turn !== player.game.firstWrong;
    $("sentences").replaceChildren(
      ...sentences.map((sentence) => html("li", {}, ...prose(sentence))),
    );

    clearTimeout(reading);
    const read = () => ($("announcer").textContent = [`${heading}.`, ...sentences].join(" "));
    if (!player.isPlaying) reading = setTimeout(read, READING_DELAY);
  };
  player.watch({ load, show });
}
