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
  output: (text) => html("pre", classes("output"), text),
  input: copiable,
};

function copiable(text) {
  const shown = html("pre", {}, text.trimEnd());
  const button = html("button", { "aria-live": "polite" }, words.copy);
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = words.copied;
    } catch {
      getSelection().selectAllChildren(shown);
      button.textContent = words["copy-by-hand"];
    }
  };
  button.onblur = () => (button.textContent = words.copy);
  return html("div", classes("input"), shown, button);
}

function pairs(kind, items) {
  const pair = ([name, value]) => html("div", {}, html("dt", {}, name), html("dd", {}, value));
  return html("dl", classes(kind), ...items.map(pair));
}

const paragraph = (parts) =>
  html("div", classes("paragraph"), ...parts.map(([kind, content]) => PARTS[kind](content)));

function card({ tone, lead, headline }, paragraphs) {
  const heading = html("h2", {}, html("b", {}, lead), " ", ...sentence(headline));
  return html("section", classes("verdict", tone), heading, ...paragraphs.map(paragraph));
}

/** A warning. Folded, it shows only its first words, after the line that it is about. */
function warning({ tone, lead, headline, summary, isFolded }) {
  const [, line] = summary.flat().find(([kind]) => kind === "code") ?? [];
  const title = html("summary", {}, line && isFolded ? `${line.place}: ${lead}` : lead);
  const body = [PARTS.sentence(headline), ...summary.map(paragraph)];
  const fold = html("details", isFolded ? {} : { open: "" }, title, ...body);
  return html("section", classes("verdict", tone), fold);
}

/** Shows the report with its finding of this `number`, from 1. */
function showReport({ findings }, number) {
  const finding = findings[number - 1];
  if (finding.game) {
    $("summary").replaceChildren(card(finding, finding.summary));
    $("details").replaceChildren(html("section", {}, ...finding.details.map(paragraph)));
  } else {
    $("summary").replaceChildren(card(finding, [...finding.summary, ...finding.details]));
    $("details").replaceChildren();
  }
  [...$("faults").children].forEach((tab, index) => (tab.ariaCurrent = index === number - 1));
}

/** Adds what stays, whichever finding is shown. */
function addReport({ warnings, findings, closing }) {
  $("warnings").append(...warnings.map(warning));
  $("closing").append(...closing.map(PARTS.sentence));
  const tab = (finding, index) => html("a", { href: linkTo({ fault: index + 1 }) }, finding.tab);
  if (findings.length > 1) $("faults").append(...findings.map(tab));
}
