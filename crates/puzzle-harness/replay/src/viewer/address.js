// The part of the address after `#`, which names what is shown: `#turn=7`, `#fault=2&turn=1`.

/** The least time between changes of the address, in milliseconds. Browsers refuse a flood. */
const ADDRESS_REST = 350;

const linkTo = (numbers) => `#${new URLSearchParams(numbers)}`;

class Address {
  /** The address as this page last left it. Any other is a link that is about to be followed. */
  #known = location.hash;
  #wanted = location.hash;
  #resting = null;

  /** Calls `open` with the numbers in the address, now and whenever a link is followed. */
  follow(open) {
    const read = () => {
      this.#known = location.hash;
      clearTimeout(this.#resting);
      this.#resting = null;
      const fields = [...new URLSearchParams(location.hash.slice(1))];
      const numbers = fields.map(([name, text]) => [name, parseInt(text, 10)]);
      open(Object.fromEntries(numbers.filter(([, number]) => !Number.isNaN(number))));
    };
    addEventListener("popstate", read);
    read();
  }

  /** Makes the address name these numbers, at once or after its rest. */
  set(numbers) {
    this.#wanted = linkTo(numbers);
    if (this.#resting === null) this.#write();
  }

  #write() {
    this.#resting = null;
    if (location.hash !== this.#known || location.hash === this.#wanted) return;
    history.replaceState(null, "", this.#wanted);
    this.#known = location.hash;
    this.#resting = setTimeout(() => this.#write(), ADDRESS_REST);
  }
}
