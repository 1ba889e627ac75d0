// The board of the scene that is shown, with a program's own beside it if there is one.

function addStage(player) {
  let boards = [];
  const spot = (cell) => boards.forEach((board) => board.spot(cell && board.tileAt(...cell)));
  const reportedCell = () =>
    player.scene.turn === player.game.firstWrong ? player.game.wrongCell : null;

  const load = (game) => {
    boards = [game.own, game].filter(Boolean).map((side) => new Board(side));
    $("boards").replaceChildren(...boards.map((board) => board.element));
    for (const board of boards) board.fit();
  };
  const show = () => {
    for (const board of boards) board.show(player.index);
    spot(reportedCell());
  };
  player.watch({ load, show });
  addEventListener("resize", () => {
    if (!player.game) return;
    for (const board of boards) board.fit();
    show();
  });

  // A place in a sentence points at its cell, and a click brings that into view.
  const cellOf = ({ target }) =>
    target.matches(".place") ? [Number(target.dataset.row), Number(target.dataset.col)] : null;
  $("sentences").onpointerover = (event) => spot(cellOf(event) ?? reportedCell());
  $("sentences").onclick = (event) => {
    const cell = cellOf(event);
    if (!cell) return;
    spot(cell);
    for (const board of boards) board.reveal([board.tileAt(...cell)]);
    $("boards").scrollIntoView({ block: "nearest" });
  };
}
