// The board of the scene that is shown, with a program's own beside it if there is one.

function addStage(player) {
  let boards = [];
  /** The cell that is outlined while none is pointed at. */
  let picked = null;
  const spot = (cell) => boards.forEach((board) => board.spot(cell && board.tileAt(...cell)));

  const load = (game) => {
    boards = [game.own, game].filter(Boolean).map((side) => new Board(side));
    $("boards").replaceChildren(...boards.map((board) => board.element));
    for (const board of boards) board.fit();
  };
  const show = () => {
    for (const board of boards) board.show(player.index);
    picked = player.scene.turn === player.game.firstWrong ? player.game.wrongCell : null;
    spot(picked);
  };
  player.watch({ load, show });
  addEventListener("resize", () => {
    if (!player.game) return;
    for (const board of boards) board.fit();
    show();
  });

  // A place in a sentence points at its cell, and a click picks that and brings it into view.
  const cellOf = ({ target }) =>
    target.matches(".place") ? [Number(target.dataset.row), Number(target.dataset.col)] : null;
  $("sentences").onpointerover = (event) => spot(cellOf(event) ?? picked);
  $("sentences").onpointerleave = () => spot(picked);
  $("sentences").onclick = (event) => {
    const cell = cellOf(event);
    if (!cell) return;
    spot((picked = cell));
    for (const board of boards) board.reveal([board.tileAt(...cell)].filter(Boolean));
    $("boards").scrollIntoView({ block: "nearest" });
  };
}
