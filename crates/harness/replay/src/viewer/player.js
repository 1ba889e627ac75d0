// Which scene is shown, and whether the game is playing. The parts of the page only watch this.

/** How long a turn is shown at speed 1, in milliseconds. */
const TURN_TIME = 900;

class Player {
  game = null;
  index = 0;
  speed = 1;
  #timer = null;
  #loaders = [];
  #watchers = [];

  get scene() {
    return this.game.scenes[this.index];
  }

  get isPlaying() {
    return this.#timer !== null;
  }

  /** Has `load` called with each new game, and `show` after each change. */
  watch({ load = () => {}, show }) {
    this.#loaders.push(load);
    this.#watchers.push(show);
  }

  /** Stops, and takes another game or none. Nothing of it is shown until a turn is picked. */
  load(game) {
    clearTimeout(this.#timer);
    this.#timer = null;
    this.game = game;
    if (game) for (const load of this.#loaders) load(game);
  }

  goToTurn(turn) {
    this.goTo(this.game.indexOf(turn));
  }

  goTo(index) {
    this.#move(index, false);
  }

  step(by) {
    this.goTo(this.index + by);
  }

  pause() {
    if (this.isPlaying) this.goTo(this.index);
  }

  /** Pauses, or plays; from the start, if the game is at its end. */
  toggle() {
    this.#move(this.index === this.game.last ? 0 : this.index, !this.isPlaying);
  }

  setSpeed(speed) {
    this.speed = speed;
    this.#move(this.index, this.isPlaying);
  }

  #move(index, playsOn) {
    clearTimeout(this.#timer);
    this.index = clamp(0, index, this.game.last);
    const advance = () => this.#move(this.index + 1, true);
    const hasMore = playsOn && this.index < this.game.last;
    this.#timer = hasMore ? setTimeout(advance, TURN_TIME / this.speed) : null;
    for (const show of this.#watchers) show();
  }
}
