// What is said of a scene: its heading, its sentences and the legend, and what a screen reader hears.

/** How long a scene must stay before it is read out, in milliseconds. A held key is quicker. */
const READING_DELAY = 400;

function addStory(player) {
  let reading = null;
  const load = (game) => {
    $("by-rules").hidden = !game.other;
    $("legend").replaceChildren(
      ...game.legend.map((entry) => html("li", {}, sample(entry), entry.meaning)),
    );
  };
  const show = () => {
    const { turn, heading, stepHeading, sentences } = player.scene;
    $("turn").textContent = heading;
    $("length").textContent = turn === 0 ? "" : player.game.length;
    $("step").textContent = stepHeading;
    $("first-wrong").hidden = turn !== player.game.firstWrong;
    $("sentences").replaceChildren(
      ...sentences.map((sentence) => html("li", {}, ...prose(sentence, { tabindex: 0 }))),
    );

    clearTimeout(reading);
    const headings = [heading, stepHeading].filter(Boolean).join(". ");
    const read = () => ($("announcer").textContent = [`${headings}.`, ...sentences].join(" "));
    if (!player.isPlaying) reading = setTimeout(read, READING_DELAY);
  };
  player.watch({ load, show });
}
