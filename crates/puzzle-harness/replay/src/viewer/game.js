// A game, unpacked from the form in which `reel.rs` writes it.

const NO_MARK = " ";

/** Each scene of `reel` with its own `values`, which are sent as changes. */
function unpacked(reel, numbersAreNames) {
  let values = reel.values;
  return reel.scenes.map((scene) => {
    const changes = scene.changes.split(" ").map(Number);
    values = values.map((value, index) => value + changes[index]);
    return { ...scene, changes: numbersAreNames ? changes.fill(0) : changes, values };
  });
}

class Game {
  constructor({ reel, legend, numbersAreNames, length, title, own, wrong = [], unknown }) {
    const scenes = unpacked(reel, numbersAreNames);
    this.scenes = scenes.map((scene, index) => ({ ...scene, wrong: wrong[index] ?? [] }));
    this.title = title;
    this.unknown = unknown;
    this.legend = legend;
    this.length = length;
    this.cols = reel.cols;
    this.rows = reel.values.length / reel.cols;
    this.base = legend.find((entry) => entry.feature === "base");
    this.tones = new Map(legend.map((entry) => [entry.symbol, entry.tone]));
    this.last = this.scenes.length - 1;
    this.longestNumber = Math.max(0, ...this.scenes.map(longestNumber));
    if (own) this.#compareWith({ ...own, numbersAreNames });
  }

  /** Adds a program's own game, which is drawn beside this one and at the same size. */
  #compareWith({ firstWrong, cell, ...own }) {
    this.own = new Game({ ...own, legend: this.legend });
    this.firstWrong = firstWrong;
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
    return scene.values.map((value, index) => ({
      value,
      change: losses.has(index) ? -losses.get(index) : scene.changes[index],
      mark: scene.marks[index],
      tone: this.tones.get(scene.marks[index]),
      isShaded: scene.shaded[index] === "#",
      isLost: losses.has(index),
      isWrong: scene.wrong.includes(index),
      isMarkAlone: this.longestNumber === 0,
    }));
  }

  /** The indices of the scenes that have what an entry of the legend stands for. */
  scenesWith({ feature, symbol }) {
    const has = {
      mark: (scene) => scene.marks.includes(symbol),
      shade: (scene) => scene.shaded !== "",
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
function longestNumber(scene) {
  const longest = (most, value) => Math.max(most, value === 0 ? 0 : String(value).length);
  return scene.values.reduce(longest, 0);
}
