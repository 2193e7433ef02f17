// Players, pieces and piles, with their cards.

import { make } from "./dom.js";

const FEW_CARDS = 1;
const noteLines = (note) => (note ?? "").split("; ").filter(Boolean);
const classes = (...names) => names.filter(Boolean).join(" ");
const labels = new WeakMap();

export const labelOf = (element) => labels.get(element);

// One that `isInFull` is there to be read, and not clicked.
export function card(label, place, others = [], isInFull = false) {
  const colour = label.colour?.toLowerCase();
  // Where only its colour would tell a card from another, the colour is written out.
  const hasTwin = others.some((each) => each.name === label.name && each.note === label.note && each.colour !== label.colour);
  const lines = [...noteLines(label.note), ...(hasTwin && colour ? [colour] : [])];
  const look = classes("card", label.is_hidden && "hidden", label.count > 1 && "several", label.text.length < 4 && "short");
  const element = make(
    isInFull ? "div" : "button",
    { class: look, "data-name": !isInFull && label.name, "data-place": place, "data-colour": colour },
    make("strong", {}, label.text),
    lines.length && make("small", {}, lines.join("; ")),
  );
  labels.set(element, label);
  return element;
}

const nameButton = (text, name) => make("button", { class: "name", "data-name": name }, text);

export function pile({ heading, items, size, place, holder }, cards, isInFull = false) {
  const stack = size && make("div", { class: "card hidden several short" }, make("strong", {}, String(size)));
  return make(
    "div",
    { class: classes("pile", items.every((each) => each.is_hidden && !each.note) && "closed") },
    make("h3", {}, holder && !isInFull ? nameButton(heading, holder) : heading),
    make("div", { class: "cards" }, stack, items.map((each) => card(each, place, cards, isInFull))),
  );
}

export const chips = (notes) => notes.length && make("ul", { class: "stats" }, notes.flatMap(noteLines).map((line) => make("li", {}, line)));
export const captionsIn = (panel) => panel.rows.filter((each) => !each.heading).flatMap((each) => each.items.map((item) => item.text));
export const cardsIn = (panels) => panels.flatMap((panel) => panel.rows).flatMap((each) => each.items);

export function drawPanel(panel, cards, { isInFull = false } = {}) {
  const { title, rows, is_focus, is_last } = panel;
  const [captions, piles] = [captionsIn(panel), rows.filter((each) => each.heading)];
  return make(
    "div",
    { class: classes("panel", !isInFull && "box", is_focus && "focus", !title.text && (is_last ? "heaps" : "shared")), "data-colour": title.colour?.toLowerCase() },
    title.text && !isInFull && make("h2", {}, nameButton(title.text, title.name)),
    title.note && chips([title.note]),
    captions.length && make("div", { class: "captions" }, captions.map((each) => make("p", {}, each))),
    piles.length && make("div", { class: "piles" }, piles.map((each) => pile(each, cards, isInFull))),
  );
}

// Open heaps, such as discards, go last, so that they do not push the players out of sight.
export function drawPanels(panels) {
  const isHeap = (panel, each) => !panel.title.text && each.place !== "/table" && each.items.length > FEW_CARDS;
  const heaps = panels.flatMap((panel) => panel.rows.filter((each) => isHeap(panel, each)));
  const rest = panels.map((panel) => ({ ...panel, rows: panel.rows.filter((each) => !isHeap(panel, each)) }));
  const shown = [...rest, { title: {}, rows: heaps, is_last: true }].filter((each) => each.title.text || each.rows.length);
  return shown.map((each) => drawPanel(each, cardsIn(panels)));
}
