// The buttons, the turn box and the choice of speed.

const SPEEDS = [0.5, 1, 2, 5, 20, 50];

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
  box.onkeydown = (event) => {
    // Leaving the box goes to its turn, and gives the keys back to the game.
    if (event.key === "Enter") $("scrub").focus({ preventScroll: true });
  };

  const load = (game) => ($("playback").hidden = game.last === 0);
  const show = () => {
    const action = player.isPlaying ? words.pause : words.play;
    if ($("play").textContent !== action) $("play").textContent = action;
    setIdle($("back"), player.index === 0);
    setIdle($("next"), player.index === player.game.last);
    box.value = player.scene.turn;
  };
  player.watch({ load, show });
}
