// The page's data, and the only ways in which elements are made. Text is never parsed as markup.

const $ = (id) => document.getElementById(id);
const page = JSON.parse($("data").textContent);
const { words } = page;

const clamp = (least, value, most) => Math.max(least, Math.min(most, value));
const count = (length) => Array.from({ length }, (_, index) => index);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** A `class` attribute, from those of `names` that are set. */
const classes = (...names) => ({ class: names.filter(Boolean).join(" ") });

/** The attributes that name a control which has no words on it. */
const labelled = (label) => ({ "aria-label": label, title: label });

/** A button that is `disabled` would lose the focus, and the next key would go to the page. */
const setIdle = (button, isIdle) => button.setAttribute("aria-disabled", isIdle);

/** `text`, with each "(row, column)" and whatever clings to it kept on one line, and given `attributes`. */
function prose(text, attributes = {}) {
  return text.split(/(\(\d+, \d+\)[^\s(]*)/).map((piece) => {
    const [, place, row, col, rest] = /^(\((\d+), (\d+)\))(.*)/.exec(piece) ?? [];
    if (!place) return piece;
    const cell = { "data-row": row - 1, "data-col": col - 1 };
    const link = html("span", { class: "place", ...cell, ...attributes }, place);
    return html("span", { class: "unbroken" }, link, rest);
  });
}
