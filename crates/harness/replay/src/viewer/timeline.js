// The slider; and for each thing worth finding, a lane of marks and buttons that jump between them.

/** The lane and the buttons for one entry of the legend, which the scenes at `indices` have. */
function landmark(player, entry, indices) {
  const previous = () => indices.findLast((index) => index < player.index);
  const next = () => indices.find((index) => index > player.index);

  const span = Math.max(1, player.game.last);
  const marks = path(indices.map((index) => `M${index} 0v1`).join(""));
  const stretched = { viewBox: `0 0 ${span} 1`, preserveAspectRatio: "none" };
  const track = svg("svg", { ...classes("track", entry.tone), ...stretched }, marks);
  const lane = html("div", { class: "lane", title: entry.meaning }, sample(entry), track);
  track.onclick = (event) => {
    const { x, width } = track.getBoundingClientRect();
    const distance = (index) => Math.abs(index - ((event.clientX - x) / width) * span);
    player.goTo(
      indices.reduce((nearest, index) => (distance(index) < distance(nearest) ? index : nearest)),
    );
  };

  const back = html("button", labelled(entry.jumps.previous), "\u2039");
  const forth = html("button", labelled(entry.jumps.next), "\u203a");
  back.onclick = () => player.goTo(previous() ?? player.index);
  forth.onclick = () => player.goTo(next() ?? player.index);
  const name = html("div", classes("name"), sample(entry), html("span", {}, entry.meaning));
  const show = () => {
    setIdle(back, previous() === undefined);
    setIdle(forth, next() === undefined);
  };
  return { lane, buttons: html("div", classes("jump"), back, name, forth), show };
}

function addTimeline(player) {
  const scrub = $("scrub");
  let landmarks = [];
  const load = (game) => {
    scrub.max = game.last;
    landmarks = game.legend.flatMap((entry) => {
      const indices = entry.jumps ? game.scenesWith(entry) : [];
      return indices.length > 0 ? [landmark(player, entry, indices)] : [];
    });
    $("lanes").replaceChildren(...landmarks.map(({ lane }) => lane));
    $("jumps").replaceChildren(...landmarks.map(({ buttons }) => buttons));
  };
  const show = () => {
    scrub.value = player.index;
    scrub.setAttribute("aria-valuetext", player.scene.heading);
    for (const landmark of landmarks) landmark.show();
  };
  scrub.oninput = () => player.goTo(Number(scrub.value));
  player.watch({ load, show });
}
