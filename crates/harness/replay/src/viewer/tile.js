// One cell: its mark, its number, and by how much that has changed.

const LOST = "\u00d7";
const UNEQUAL = "\u2260";

function drawTile(tile, look) {
  const { value = 0, change = 0, mark = "", tone } = look;
  const { isShaded, isLost, isWrong } = look;
  const hasNumber = value !== 0 || change !== 0;
  const signedChange = change > 0 ? `+${change}` : `${change}`;
  const changeShowsMark = change !== 0 && signedChange.startsWith(mark);
  const texts = [];
  if (mark && !changeShowsMark) {
    texts.push(html("span", classes("mark", !hasNumber && !isLost && "alone"), mark));
  }
  if (isLost) texts.push(html("span", classes("value"), LOST));
  else if (hasNumber) texts.push(html("span", classes("value"), value));
  if (change !== 0) texts.push(html("span", classes("change"), signedChange));
  if (isWrong) texts.push(html("span", classes("unequal"), UNEQUAL));

  tile.replaceChildren(...texts);
  const states = [value !== 0 && "filled", isShaded && "shaded", isLost && "lost"];
  return filled(tile, classes("tile", tone, ...states, isWrong && "wrong"), []);
}
