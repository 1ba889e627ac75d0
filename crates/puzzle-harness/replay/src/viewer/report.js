// The report of `check`, from the parts that `check/page` writes.

/** A sentence, with what is between backticks as code. */
const sentence = (text) =>
  text.split(/`([^`]+)`/).flatMap((piece, i) => (i % 2 ? html("code", {}, piece) : prose(piece)));

/** An answer of several lines may be a picture, whose columns must line up. */
const isDrawn = ([, answer]) => answer.includes("\n");

const PARTS = {
  sentence: (text) => html("p", {}, ...sentence(text)),
  heading: (text) => html("p", {}, html("b", {}, ...sentence(text))),
  list: (items) => html("ul", {}, ...items.map((item) => html("li", {}, item))),
  counts: (items) => pairs("counts", items),
  answers: (items) => pairs(items.some(isDrawn) ? "answers drawn" : "answers", items),
  code: ({ place, text }) =>
    html("p", classes("source"), html("b", {}, place), " ", html("code", {}, text)),
  verbatim: (text) => html("pre", {}, text),
};

function pairs(kind, items) {
  const pair = ([name, value]) => [html("dt", {}, name), html("dd", {}, value)];
  return html("dl", classes(kind), ...items.flatMap(pair));
}

const paragraph = (parts) =>
  html("div", classes("paragraph"), ...parts.map(([kind, content]) => PARTS[kind](content)));

function card({ tone, lead, headline }, paragraphs) {
  const heading = html("h2", {}, html("b", {}, lead), " ", ...sentence(headline));
  return html("section", classes("verdict", tone), heading, ...paragraphs.map(paragraph));
}

/** Shows the report with its finding of this `number`, from 1. */
function showReport({ warnings, findings, closing }, number) {
  const finding = findings[number - 1];
  const whole = (section) => card(section, [...section.summary, ...section.details]);
  $("warnings").replaceChildren(...warnings.map(whole));
  if (finding.game) {
    $("summary").replaceChildren(card(finding, finding.summary));
    $("details").replaceChildren(html("section", {}, ...finding.details.map(paragraph)));
  } else {
    $("summary").replaceChildren(whole(finding));
    $("details").replaceChildren();
  }
  $("closing").replaceChildren(...closing.map(PARTS.sentence));
  [...$("faults").children].forEach((tab, index) => (tab.ariaCurrent = index === number - 1));
}

function addTabs({ findings }) {
  const tab = (finding, index) => html("a", { href: linkTo({ fault: index + 1 }) }, finding.tab);
  if (findings.length > 1) $("faults").append(...findings.map(tab));
}
