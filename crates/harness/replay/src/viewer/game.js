// A game, unpacked from the form in which `data.rs` writes it.

/** A copy of `layer`, which has a number for each cell, with changes such as `0*3 -2` made to it. */
function changed(layer, runs) {
  const next = layer.slice();
  let index = 0;
  for (const run of runs.split(" ")) {
    const [change, times = 1] = run.split("*").map(Number);
    for (const end = index + times; index < end; index++) next[index] += change;
  }
  return next;
}

/** Each scene of `recording` with its own layers, and the numbers `before` it. A mark is its code, or 0. */
function unpacked(recording) {
  let values = Int32Array.from(recording.values);
  let marks = new Uint16Array(values.length);
  let shades = new Uint8Array(values.length);
  return recording.scenes.map((scene) => {
    const before = values;
    values = changed(values, scene.values);
    marks = changed(marks, scene.marks);
    shades = changed(shades, scene.shades);
    return { ...scene, before, values, marks, shades };
  });
}

class Game {
  constructor({
    recording,
    legend,
    numbersAreNames,
    length,
    title,
    firstWrong,
    own,
    wrong = [],
    unknown,
  }) {
    this.numbersAreNames = numbersAreNames;
    this.scenes = unpacked(recording).map((scene, index) => ({
      ...scene,
      wrong: wrong[index] ?? [],
    }));
    this.title = title;
    this.firstWrong = firstWrong;
    this.unknown = unknown;
    this.legend = legend;
    this.length = length;
    this.cols = recording.cols;
    this.rows = recording.values.length / recording.cols;
    this.base = legend.find((entry) => entry.feature === "base");
    this.tones = new Map(legend.map((entry) => [entry.symbol, entry.tone]));
    this.last = this.scenes.length - 1;
    this.longestNumber = Math.max(0, ...this.scenes.map(longestNumber));
    if (own) this.#compareWith({ ...own, numbersAreNames });
  }

  /** Adds a program's own game, which is drawn beside this one and at the same size. */
  #compareWith({ cell, ...own }) {
    this.own = new Game({ ...own, legend: this.legend });
    this.wrongCell = cell;
    const longest = Math.max(this.longestNumber, this.own.longestNumber);
    this.longestNumber = this.own.longestNumber = longest;
  }

  /** The index of the scene that is nearest to `turn`. */
  indexOf(turn) {
    return clamp(0, turn - this.scenes[0].turn, this.last);
  }

  /** What a tile needs to know of each cell of `scene`. */
  looks(scene) {
    const losses = new Map(
      scene.losses.map(([row, col, damage]) => [row * this.cols + col, damage]),
    );
    const change = (index) =>
      this.numbersAreNames ? 0 : scene.values[index] - scene.before[index];
    const marks = Array.from(scene.marks, (code) => (code ? String.fromCharCode(code) : ""));
    return Array.from(scene.values, (value, index) => ({
      value,
      change: losses.has(index) ? -losses.get(index) : change(index),
      mark: marks[index],
      tone: this.tones.get(marks[index]),
      isShaded: scene.shades[index] === 1,
      isLost: losses.has(index),
      isWrong: scene.wrong.includes(index),
    }));
  }

  /** The indices of the scenes that have what an entry of the legend stands for. */
  scenesWith({ feature, symbol }) {
    const has = {
      mark: (scene) => scene.marks.includes(symbol.charCodeAt(0)),
      shade: (scene) => scene.shades.includes(1),
      arrow: (scene) => scene.arrows.length > 0,
      arc: (scene) => scene.arcs.length > 0,
      lost: (scene) => scene.losses.length > 0,
      base: () => true,
      wrong: ({ turn }) => turn === this.firstWrong || this.own.scenes[turn]?.wrong.length > 0,
    }[feature];
    return count(this.scenes.length).filter((index) => has(this.scenes[index]));
  }
}

/** How many characters the longest number of a scene has, or 0 if it has no numbers. */
function longestNumber({ values }) {
  let [least, most] = [0, 0];
  for (const value of values) {
    if (value < least) least = value;
    if (value > most) most = value;
  }
  return least === most ? 0 : Math.max(String(least).length, String(most).length);
}
