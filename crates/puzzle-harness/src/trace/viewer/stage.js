// The board of the scene that is shown.

function addStage(player) {
  let board;
  const show = () => board.show(player.scene, player.game.looks(player.scene));
  const load = (game) => {
    board = new Board(game, words.board);
    $("boards").replaceChildren(board.element);
    board.fit();
  };
  player.watch({ load, show });
  addEventListener("resize", () => {
    board.fit();
    show();
  });

  // A place in a sentence points at its cell, and a click brings that into view.
  const tileOf = ({ target }) =>
    target.matches(".place") ? board.tileAt(+target.dataset.row, +target.dataset.col) : null;
  $("sentences").onpointerover = (event) => board.spot(tileOf(event));
  $("sentences").onclick = (event) => {
    const tile = tileOf(event);
    if (!tile) return;
    board.spot(tile);
    board.reveal([tile]);
    board.frame.scrollIntoView({ block: "nearest" });
  };
}
