// The buttons, the turn box, the choice of speed, and the keys.

const SPEEDS = [0.5, 1, 2, 5, 20, 50];
/** How many pixels each key scrolls a board that has the focus, across and down. */
const SCROLLS = { ArrowLeft: [-80, 0], ArrowRight: [80, 0], ArrowUp: [0, -80], ArrowDown: [0, 80] };
const PAGE_KEYS = [" ", "Home", "End"];

function addControls(player) {
  const box = $("turn-box");
  $("back").onclick = () => player.step(-1);
  $("next").onclick = () => player.step(1);
  $("play").onclick = () => player.toggle();

  $("speed").append(...SPEEDS.map((speed) => html("option", { value: speed }, `${speed}\u00d7`)));
  $("speed").value = player.speed;
  $("speed").onchange = () => player.setSpeed(Number($("speed").value));

  box.onfocus = () => {
    player.pause();
    box.select();
  };
  box.onchange = () => {
    const turn = parseInt(box.value.replaceAll(",", ""), 10);
    player.goToTurn(Number.isNaN(turn) ? player.scene.turn : turn);
  };

  const show = () => {
    const action = player.isPlaying ? words.pause : words.play;
    if ($("play").textContent !== action) $("play").textContent = action;
    setIdle($("back"), player.index === 0);
    setIdle($("next"), player.index === player.game.last);
    box.value = player.scene.turn;
  };
  player.watch({ show });
  document.onkeydown = (event) => obeyKey(player, event);
}

function obeyKey(player, event) {
  const { key, target } = event;
  const hasModifier = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!player.game || hasModifier || target.matches("#turn-box, select, pre")) return;
  // A report goes on below its game, so these keys scroll it until the game has the focus.
  if (page.report && PAGE_KEYS.includes(key) && !target.closest("#game")) return;

  const index = {
    ArrowLeft: player.index - 1,
    ArrowRight: player.index + 1,
    Home: 0,
    End: player.game.last,
  }[key];
  if (key in SCROLLS && target.matches(".scrolls")) {
    target.scrollBy(...SCROLLS[key]);
  } else if (index !== undefined) {
    player.goTo(index);
  } else if (key === " " && !target.matches("button")) {
    // A slider that has the focus is read out at every move.
    if (target === $("scrub")) $("play").focus();
    if (!event.repeat) player.toggle();
  } else {
    return;
  }
  event.preventDefault();
}
