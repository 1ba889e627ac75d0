// The keys, and the hint that tells of those which work just now.

/** How many pixels each key scrolls a board that has the focus, across and down. */
const SCROLLS = { ArrowLeft: [-80, 0], ArrowRight: [80, 0], ArrowUp: [0, -80], ArrowDown: [0, 80] };

/** For each hint, whether its keys go to the game while `focus` has the focus. */
function freeKeys(game, focus) {
  const areFree = game?.last > 0 && !focus.matches("#turn-box, select, pre");
  // A report goes on below its game, so Home, End and Space scroll it until the game has the focus.
  const scrollPage = Boolean(page.report) && !focus.closest("#game");
  return {
    "step-keys": areFree && !focus.matches(".scrolls"),
    "end-keys": areFree && !scrollPage,
    "play-key": areFree && !scrollPage && !focus.matches("button:not(#play)"),
  };
}

function addKeys(player) {
  const toggle = ({ target, repeat }) => {
    // A slider that has the focus is read out at every move.
    if (target === $("scrub")) $("play").focus();
    if (!repeat) player.toggle();
  };
  const actions = {
    ArrowLeft: ["step-keys", () => player.step(-1)],
    ArrowRight: ["step-keys", () => player.step(1)],
    Home: ["end-keys", () => player.goTo(0)],
    End: ["end-keys", () => player.goTo(player.game.last)],
    " ": ["play-key", toggle],
  };
  document.onkeydown = (event) => {
    const { key, target } = event;
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    // Space presses a button by itself.
    if (key === " " && target.matches("button")) return;
    const [hint, act] = actions[key] ?? [];
    if (key in SCROLLS && target.matches(".scrolls")) target.scrollBy(...SCROLLS[key]);
    else if (freeKeys(player.game, target)[hint]) act(event);
    else return;
    event.preventDefault();
  };

  const show = () => {
    const free = freeKeys(player.game, document.activeElement);
    // A hint keeps its room, or the page would shift in the middle of a click.
    for (const hint of $("keys").children)
      hint.classList.toggle("untrue", !free[hint.dataset.text]);
  };
  for (const change of ["focusin", "focusout"]) addEventListener(change, show);
  player.watch({ show });
}
