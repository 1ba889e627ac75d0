// Which scene is shown, and whether the game is playing. The parts of the page only watch this.

/** How long a turn is shown at speed 1, in milliseconds. Its steps share that time. */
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

  goToTurn(turn, step) {
    this.goTo(this.game.indexOf(turn, step));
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

  /** Shows the scene at `index`, which became due at the time `due`. */
  #move(index, playsOn, due = performance.now()) {
    clearTimeout(this.#timer);
    const { scenes, last } = this.game;
    this.index = clamp(0, index, last);
    const dueOf = (scene) => due + ((scene.time - this.scene.time) * TURN_TIME) / this.speed;
    // Play keeps to the clock, and skips the scenes that a slow machine has had no time to draw.
    const advance = () => {
      const latest = scenes.findLastIndex((scene) => dueOf(scene) <= performance.now());
      const next = Math.max(this.index + 1, latest);
      this.#move(next, true, dueOf(scenes[next]));
    };
    const next = playsOn && scenes[this.index + 1];
    this.#timer = next ? setTimeout(advance, dueOf(next) - performance.now()) : null;
    for (const show of this.#watchers) show();
  }
}
