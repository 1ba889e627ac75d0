// Puts the page together. The viewer draws what it is given, and knows no rules and no words.

for (const node of document.querySelectorAll("[data-text]"))
  node.textContent = words[node.dataset.text];
for (const node of document.querySelectorAll("[data-label]"))
  filled(node, labelled(words[node.dataset.label]), []);
$("title").textContent = page.title;
$("about").append(...page.about.map((fact) => html("span", {}, fact)));
$("results").append(
  ...page.results.map(([name, value]) => html("li", {}, `${name} `, html("b", {}, value))),
);

const player = new Player();
const address = new Address();
for (const add of [addStage, addStory, addControls, addTimeline]) add(player);
player.watch({ show: showAddress });

function showAddress() {
  const place = { turn: player.scene.turn };
  $("turn").href = linkTo(place);
  // Firefox ignores a link to the very address that it shows, so a game in play has its own.
  address.set(player.isPlaying ? { ...place, playing: 1 } : place);
}

$("game").hidden = false;
address.follow(({ turn = 0 }) =>
  player.game ? player.goToTurn(turn) : player.load(new Game(page.game), turn),
);
