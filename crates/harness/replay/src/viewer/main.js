// Puts the page together. The viewer draws what it is given, and knows no rules and no words.

const { report, results = [] } = page;
/** A replay is shown as a report would be that had one game and nothing else. */
const findings = report?.findings ?? [{ game: page.game }];
const player = new Player();
const address = new Address();
/** Which of the findings is shown, from 1. */
let shown = null;
let wasPlaying = false;

/** `date` in the page's language and the reader's time zone. */
function moment(date) {
  const style = { dateStyle: "medium", timeStyle: "medium" };
  const text = date.toLocaleString(document.documentElement.lang, style);
  return html("time", { datetime: date.toISOString() }, text);
}

function addHeader() {
  $("title").textContent = page.title;
  $("about").append(...page.about.map((fact) => html("span", {}, fact)));
  if (page.made) $("about").append(moment(new Date(page.made)));
  const result = ([name, value]) => html("li", {}, `${name} `, html("b", {}, value));
  $("results").append(...results.map(result));
}

function addWords() {
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = words[node.dataset.text];
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    filled(node, labelled(words[node.dataset.label]), []);
  }
}

function showAddress() {
  const place = findings.length > 1 ? { fault: shown } : {};
  if (player.game) {
    place.turn = player.scene.turn;
    const step = player.index - player.game.indexOf(place.turn) + 1;
    if (step > 1) place.step = step;
  }
  $("turn").href = linkTo(place);
  // Firefox ignores a link to the very address that it shows, so a game in play has its own.
  if (player.isPlaying) place.playing = 1;
  if (Object.keys(place).length > 0) address.set(place);
  if (wasPlaying && !player.isPlaying) address.catchUp();
  wasPlaying = player.isPlaying;
}

/** Shows what an address names, or the nearest that there is. */
function openAddress({ fault = shown ?? 1, turn, step }) {
  const number = clamp(1, fault, findings.length);
  if (number !== shown) {
    const { game } = findings[number - 1];
    shown = number;
    if (report) showReport(report, number);
    $("game").hidden = !game;
    player.load(game && new Game(game));
  }
  if (!player.game) showAddress();
  else if (turn === undefined)
    player.goToTurn(player.game.firstWrong ?? 0, player.game.wrongStep ?? 1);
  else player.goToTurn(turn, step);
}

addHeader();
addWords();
if (report) addReport(report);
for (const add of [addStage, addStory, addControls, addKeys, addTimeline]) add(player);
player.watch({ show: showAddress });
address.follow(openAddress);
