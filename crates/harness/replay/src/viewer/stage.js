// The board of the scene that is shown, with another game's beside it if there is one.

function addStage(player) {
  let boards = [];
  /** The cell that is outlined while none is pointed at. */
  let picked = null;
  const spot = (cell) => boards.forEach((board) => board.spot(cell));

  const load = ({ sides, titles = [], view, font }) => {
    boards = sides.map((side, index) => new Board(side, titles[index]));
    $("boards").replaceChildren(...boards.map((board) => board.element));
    const [rows, cols] = [view.rows, view.cols].map((cells) => cells + 2 * RIM);
    const digits = Math.max(2, String(view.rows).length);
    const sizes = { rows, cols, font, digits, rim: RIM, sides: sides.length };
    for (const [name, value] of Object.entries(sizes)) {
      document.body.style.setProperty(`--${name}`, value);
    }
    for (const board of boards) board.measure();
  };
  const show = () => {
    for (const board of boards) board.show(player.index);
    picked = player.scene.turn === player.game.firstWrong ? player.game.wrongCell : null;
    spot(picked);
  };
  const refit = () => {
    for (const board of boards) board.measure();
    if (player.game) show();
  };
  player.watch({ load, show });
  addEventListener("resize", refit);
  $("whole").onchange = refit;

  // A place in a sentence points at its cell. A click or the focus picks that and brings it into view.
  const cellOf = ({ target }) =>
    target.matches(".place") ? [Number(target.dataset.row), Number(target.dataset.col)] : null;
  const pick = (event) => {
    if (!cellOf(event)) return;
    spot((picked = cellOf(event)));
    for (const board of boards) board.reveal([picked]);
  };
  $("sentences").onpointerover = (event) => spot(cellOf(event) ?? picked);
  $("sentences").onpointerleave = () => spot(picked);
  $("sentences").addEventListener("focusin", pick);
  $("sentences").onclick = pick;
}
