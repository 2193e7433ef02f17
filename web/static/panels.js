// Players, pieces and piles, with their cards.

import { make } from "./dom.js";

const FEW_CARDS = 1;
const noteLines = (note) => note.split("; ").filter(Boolean);

function card(label, place, others) {
  const colour = label.colour?.toLowerCase();
  // Where only its colour would tell a card from another, the colour is written out.
  const hasTwin = others.some((each) => each.name === label.name && each.note === label.note && each.colour !== label.colour);
  const lines = [...noteLines(label.note), ...(hasTwin && colour ? [colour] : [])];
  const isShort = label.text.length < 4;
  const classes = ["card", label.is_hidden && "hidden", label.count > 1 && "several", isShort && "short"];
  return make(
    "div",
    { class: classes.filter(Boolean).join(" "), "data-name": label.name, "data-place": place, "data-colour": colour },
    make("strong", {}, label.text),
    lines.length && make("small", {}, lines.map((line) => make("span", {}, line))),
  );
}

function row({ heading, items, size, place, holder }, cards) {
  if (!heading) return items.map((each) => make("p", { class: "caption" }, each.text));
  const stack = size && make("div", { class: "card hidden several short" }, make("strong", {}, String(size)));
  return make(
    "div",
    { class: "pile" },
    make("h3", { "data-name": holder || null }, heading),
    make("div", { class: "cards" }, stack, items.map((each) => card(each, place, cards))),
  );
}

// Open heaps, such as discards, go last, so that they do not push the players out of sight.
function withHeapsApart(panels) {
  const isHeap = (panel, each) => !panel.title.text && each.place !== "/table" && each.items.length > FEW_CARDS;
  const heaps = panels.flatMap((panel) => panel.rows.filter((each) => isHeap(panel, each)));
  const rest = panels.map((panel) => ({ ...panel, rows: panel.rows.filter((each) => !isHeap(panel, each)) }));
  return [...rest, { title: {}, rows: heaps, is_last: true }].filter((each) => each.title.text || each.rows.length);
}

export function drawPanels(panels) {
  const cards = panels.flatMap((panel) => panel.rows).flatMap((each) => each.items);
  return withHeapsApart(panels).map(({ title, rows, is_focus, is_last }) => {
    const captions = rows.filter((each) => !each.heading);
    const piles = rows.filter((each) => each.heading);
    return make(
      "section",
      { class: `box panel${is_focus ? " focus" : ""}${title.text ? "" : is_last ? " heaps" : " shared"}`, "data-colour": title.colour?.toLowerCase() },
      title.text && make("h2", { "data-name": title.name }, title.text),
      title.note && make("ul", { class: "stats" }, noteLines(title.note).map((line) => make("li", {}, line))),
      captions.length && make("div", { class: "captions" }, captions.map((each) => row(each))),
      piles.length && make("div", { class: "piles" }, piles.map((each) => row(each, cards))),
    );
  });
}
