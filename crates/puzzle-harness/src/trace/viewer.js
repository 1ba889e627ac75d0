"use strict";
// Draws the scenes that the puzzle made. A cell is 100 units wide.
const $ = (id) => document.getElementById(id);
const [game, scenes] = JSON.parse($("data").textContent);
const cols = game.cols;
const rows = game.values.length / cols;
const tones = new Map(game.legend.map((mark) => [mark.symbol, mark.tone]));
const last = scenes.length - 1;

let values = game.values;
for (const scene of scenes) scene.values = values = values.map((value, i) => value + scene.changes[i]);
const hasNumbers = game.values.some((value) => value !== 0);

function svg(parent, tag, attributes, text = "") {
  const node = document.createElementNS($("board").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.textContent = text;
  return parent.appendChild(node);
}

function item(list, text = "") {
  return list.appendChild(Object.assign(document.createElement("li"), { textContent: text }));
}

function drawCell(parent, { value = 0, change = 0, mark = " ", shaded = false, numbered = false }) {
  const classes = ["cell", tones.get(mark), value !== 0 && "filled", shaded && "shaded"];
  const cell = svg(parent, "g", { class: classes.filter(Boolean).join(" ") });
  svg(cell, "rect", { class: "tile", x: 5, y: 5, width: 90, height: 90, rx: 14 });
  if (value !== 0 || change !== 0) {
    const size = Math.min(30, 104 / String(value).length);
    svg(cell, "text", { class: "value", x: 50, y: 50, "font-size": size }, value);
  }
  if (change !== 0) svg(cell, "text", { class: "change", x: 50, y: 76 }, (change > 0 ? "+" : "") + change);
  if (mark !== " ") {
    svg(cell, "text", numbered ? { class: "mark", x: 21, y: 21 } : { class: "mark alone", x: 50, y: 50 }, mark);
  }
  return cell;
}

// An arrow stops short of both cells' contents.
function drawArrow(parent, row, col, down, right) {
  const length = 100 * Math.hypot(down, right);
  const angle = (Math.atan2(down, right) * 180) / Math.PI;
  const gap = hasNumbers ? 39 : 28;
  svg(parent, "path", {
    class: hasNumbers && length > 150 ? "arrow far" : "arrow",
    d: `M${gap} 0H${length - gap}m-9 -9l9 9l-9 9`,
    transform: `translate(${100 * col + 50} ${100 * row + 50}) rotate(${angle})`,
  });
}

function drawBoard(scene) {
  const board = $("board");
  board.replaceChildren();
  for (let col = 0; col < cols; col++) svg(board, "text", { class: "axis", x: 100 * col + 50, y: -34 }, col + 1);
  for (let row = 0; row < rows; row++) svg(board, "text", { class: "axis", x: -36, y: 100 * row + 50 }, row + 1);
  scene.values.forEach((value, i) => {
    const look = { value, change: scene.changes[i], mark: scene.marks[i], shaded: scene.shaded[i] === "#" };
    const cell = drawCell(board, { ...look, numbered: hasNumbers });
    cell.setAttribute("transform", `translate(${100 * (i % cols)} ${100 * Math.floor(i / cols)})`);
  });
  for (const [row, col, down, right] of scene.arrows) {
    drawArrow(board, row, col, down, right);
    // One that leaves the board comes in again on the far side.
    const from = [((row + down + rows) % rows) - down, ((col + right + cols) % cols) - right];
    if (from[0] !== row || from[1] !== col) drawArrow(board, ...from, down, right);
  }
}

let shown = 0;
let timer = null;

function show(index) {
  shown = Math.max(0, Math.min(last, index));
  const scene = scenes[shown];
  drawBoard(scene);
  $("turn").textContent = scene.turn === 0 ? "Start" : `Turn ${scene.turn}`;
  $("turn").href = `#turn=${scene.turn}`;
  $("length").textContent = scene.turn === 0 ? "" : `of ${scenes[last].turn}`;
  $("sentences").replaceChildren();
  for (const sentence of scene.sentences) item($("sentences"), sentence);
  $("scrub").value = shown;
  $("back").disabled = shown === 0;
  $("next").disabled = shown === last;
  if (shown === last) pause();
}

// Browsers limit how often the address may change, so it waits for a held key to rest.
let linking = null;
function go(index) {
  show(index);
  const link = () => history.replaceState(null, "", $("turn").href);
  if (linking === null) link();
  clearTimeout(linking);
  linking = setTimeout(() => ((linking = null), link()), 150);
}

function pause() {
  clearInterval(timer);
  timer = null;
  $("play").textContent = "Play";
}

function step(index) {
  pause();
  go(index);
}

function togglePlay() {
  if (timer !== null) return pause();
  if (shown === last) go(0);
  timer = setInterval(() => go(shown + 1), 900);
  $("play").textContent = "Pause";
}

function followLink() {
  clearTimeout(linking);
  linking = null;
  const turn = Number(/\d+/.exec(location.hash)?.[0] ?? 0);
  show(turn - scenes[0].turn);
}

function addToLegend(look, meaning) {
  const entry = item($("legend"));
  drawCell(svg(entry, "svg", { viewBox: "0 0 100 100", "aria-hidden": true }), look);
  entry.append(meaning);
}

document.title = `${game.title}: ${game.source}`;
$("title").textContent = game.title;
$("source").textContent = game.source;
$("answer").textContent = game.answer;
for (const mark of game.legend) addToLegend({ mark: mark.symbol }, mark.meaning);
addToLegend({ shaded: true }, game.shade);
$("board").setAttribute("viewBox", `-56 -54 ${100 * cols + 80} ${100 * rows + 78}`);
if (Math.max(rows, cols) > 20) {
  $("board").classList.add("large");
  $("board").style.width = `${(hasNumbers ? 44 : 24) * (cols + 1)}px`;
}

$("scrub").max = last;
$("scrub").oninput = () => step(Number($("scrub").value));
$("back").onclick = () => step(shown - 1);
$("next").onclick = () => step(shown + 1);
$("play").onclick = togglePlay;
window.onhashchange = followLink;
document.onkeydown = (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const index = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: last }[event.key];
  if (index !== undefined) step(index);
  else if (event.key === " " && event.target.tagName !== "BUTTON") togglePlay();
  else return;
  event.preventDefault();
};
followLink();
