// A game, unpacked from the form in which `data.rs` writes it.

/** The numbers that a text such as `0*3 -2` stands for. */
function expanded(runs) {
  return (runs.match(/\S+/g) ?? []).flatMap((run) => {
    const [number, times = 1] = run.split("*");
    return Array(Number(times)).fill(BigInt(number));
  });
}

/** The pictures of one game: the right one, or one that is set beside it. */
class Side {
  constructor({ start, scenes, figures }, game) {
    this.game = game;
    this.figures = figures.map(([first, last, text]) => {
      const [id, look, tone, cells, label, badge, note, slot] = text.split("\t");
      const places = { cells: JSON.parse(cells), slot: JSON.parse(slot) };
      return { first, last, id, look, tone, label, badge, note, ...places };
    });
    let numbers = BigInt64Array.from(expanded(start));
    this.scenes = scenes.map((scene) => {
      if (!scene) return null;
      const [before, changes] = [numbers, expanded(scene.changes)];
      numbers = before.map((number, index) => number + changes[index]);
      return { ...scene, before, numbers };
    });
  }

  /** All that the scene at `index` has, each under a key that is the same while it is. */
  figuresAt(index) {
    const { before, numbers, wrong } = this.scenes[index];
    const { board, bounds } = this.game;
    const all = new Map();
    numbers.forEach((number, at) => {
      if (number === 0n) return;
      const change = board.look === "amount" ? number - before[at] : 0n;
      const note = change === 0n ? "" : `${change > 0n ? "+" : ""}${change}`;
      const cells = [[Math.floor(at / bounds.cols), at % bounds.cols]];
      const figure = { ...board, cells, label: String(number), badge: board.symbol, note };
      all.set(`${at} ${number} ${note}`, figure);
    });
    for (const figure of this.figures) {
      if (figure.first <= index && index <= figure.last) all.set(figure, figure);
    }
    for (const cell of wrong)
      all.set(String(cell), { ...WRONG, cells: [cell], badge: WRONG.symbol });
    return all;
  }
}

class Game {
  constructor(data) {
    Object.assign(this, data);
    this.sides = data.sides.map((side) => new Side(side, this));
    this.other = this.sides.at(-2);
    this.last = this.scenes.length - 1;
    if (this.other) this.legend = [WRONG, ...this.legend];
  }

  /** The index of the scene that is nearest to a `step` of a `turn`. */
  indexOf(turn, step = 1) {
    const nearest = clamp(this.scenes[0].turn, turn, this.scenes[this.last].turn);
    const isOfTurn = (scene) => scene.turn === nearest;
    const first = this.scenes.findIndex(isOfTurn);
    return clamp(first, first + step - 1, this.scenes.findLastIndex(isOfTurn));
  }

  /** The indices of the scenes that have what an entry of the legend stands for. */
  scenesWith(entry) {
    const has = this.scenes.map((_, index) => entry === WRONG && this.other.scenes[index]?.differs);
    for (const { id, first, last } of this.sides.at(-1).figures) {
      if (id === entry.id) has.fill(true, first, last + 1);
    }
    return count(has.length).filter((index) => has[index]);
  }

  /** The size of the text in a cell, as a share of the cell. It leaves room for notes and long numbers. */
  get font() {
    const hasNotes = this.sides.some((side) => side.figures.some((figure) => figure.note));
    let [least, most] = [0n, 0n];
    for (const scene of this.sides.flatMap((side) => side.scenes)) {
      for (const number of scene?.numbers ?? []) {
        if (number < least) least = number;
        if (number > most) most = number;
      }
    }
    const digits = Math.max(String(least).length, String(most).length);
    const isCrowded = hasNotes || (this.board && this.board.look !== "token");
    return Math.min(isCrowded ? 0.37 : 0.55, 1.5 / digits);
  }
}
