// One cell: its mark, its number, and by how much that has changed.

const RUIN = "\u00d7";
const UNEQUAL = "\u2260";

function drawTile(tile, look) {
  const { value = 0, change = 0, mark = NO_MARK, tone } = look;
  const { isShaded, isRuin, isWrong, isMarkAlone } = look;
  const signedChange = change > 0 ? `+${change}` : `${change}`;
  const changeShowsMark = change !== 0 && signedChange.startsWith(mark);
  const texts = [];
  if (mark !== NO_MARK && !changeShowsMark) {
    texts.push(html("span", classes("mark", isMarkAlone && "alone"), mark));
  }
  if (isRuin) texts.push(html("span", classes("value"), RUIN));
  else if (value !== 0 || change !== 0) texts.push(html("span", classes("value"), value));
  if (change !== 0) texts.push(html("span", classes("change"), signedChange));
  if (isWrong) texts.push(html("span", classes("unequal"), UNEQUAL));

  tile.replaceChildren(...texts);
  const states = [value !== 0 && "filled", isShaded && "shaded", isRuin && "ruin"];
  return filled(tile, classes("tile", tone, ...states, isWrong && "wrong"), []);
}
