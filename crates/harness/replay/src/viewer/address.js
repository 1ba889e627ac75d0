// The part of the address after `#`, which names what is shown: `#turn=7`, `#fault=2&turn=1&step=2`.

/** The least time between changes of the address, in milliseconds. Safari allows 100 in 30 s. */
const ADDRESS_REST = 350;
/** What ends a flood of changes, such as that of a held key or a dragged slider. */
const GESTURE_ENDS = ["keyup", "click", "change"];

const linkTo = (numbers) => `#${new URLSearchParams(numbers)}`;

class Address {
  /** The address as this page last left it. Any other is a link that is about to be followed. */
  #known = location.hash;
  #wanted = location.hash;
  #resting = null;

  /** Calls `open` with the numbers in the address, now and whenever a link is followed. */
  follow(open) {
    const read = () => {
      this.#known = this.#wanted = location.hash;
      // An address that was left by the page of an earlier check names a place in that report.
      const isStale = history.state && history.state.made !== page.made;
      const fields = isStale ? [] : [...new URLSearchParams(location.hash.slice(1))];
      const numbers = fields.map(([name, text]) => [name, parseInt(text, 10)]);
      history.replaceState({ made: page.made }, "");
      this.catchUp();
      open(Object.fromEntries(numbers.filter(([, number]) => !Number.isNaN(number))));
    };
    addEventListener("popstate", read);
    for (const end of GESTURE_ENDS) addEventListener(end, () => this.catchUp());
    read();
  }

  /** Makes the address name these numbers, at once or after its rest. */
  set(numbers) {
    this.#wanted = linkTo(numbers);
    if (this.#resting === null) this.catchUp();
  }

  /** Cuts the rest short. */
  catchUp() {
    clearTimeout(this.#resting);
    this.#resting = null;
    if (location.hash !== this.#known || location.hash === this.#wanted) return;
    history.replaceState(history.state, "", this.#wanted);
    this.#known = location.hash;
    this.#resting = setTimeout(() => this.catchUp(), ADDRESS_REST);
  }
}
