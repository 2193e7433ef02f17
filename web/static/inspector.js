// Opens a card, a piece or a place: its text, and all that can be done with it. Looking never plays.

import { byId, fill, make, said } from "./dom.js";
import { drawPanel, labelOf } from "./panels.js";

const dialog = byId("inspector");
const titleOf = (element) => element.querySelector("title")?.textContent ?? element.textContent;

export function contentsOf(zone) {
  const pieces = [...document.querySelectorAll(".board .piece")].filter((each) => each.dataset.place === zone.dataset.name);
  return pieces.map((each) => titleOf(each).replace(` at ${said(zone.dataset.name)}`, ""));
}

function linesOf(element) {
  const label = labelOf(element);
  const text = label ? label.note : element.closest(".board") ? titleOf(element) : "";
  const lines = text.split("; ").filter((each) => each && said(each) !== said(element.dataset.name));
  return element.matches(".zone") ? [...lines, ...contentsOf(element)] : lines;
}

export function inspect(element, table, buttons) {
  const { name } = element.dataset;
  const panel = table.panels.find((each) => each.title.name === name);
  const lines = linesOf(element);
  const text = said([name, ...lines, panel?.title.note].join(" "));
  const abilities = table.abilities.filter((each) => text.includes(each.name) && !text.includes(each.text));
  fill(dialog.querySelector("h2"), labelOf(element)?.text ?? name);
  fill(
    dialog.querySelector(".text"),
    lines.map((each) => make("p", {}, each)),
    panel && drawPanel(panel, [], { isInFull: true }),
    abilities.map((each) => make("p", {}, make("strong", {}, each.name), `: ${each.text}`)),
  );
  fill(dialog.querySelector(".options"), buttons);
  fill(byId("why-not"));
  dialog.showModal();
}

// A heap that is too large to lay out.
export function inspectHeap(heading, cards) {
  fill(dialog.querySelector("h2"), heading);
  fill(dialog.querySelector(".text"), make("div", { class: "cards" }, cards));
  fill(dialog.querySelector(".options"));
  fill(byId("why-not"));
  dialog.showModal();
}

dialog.addEventListener("click", (event) => event.target.closest(".options button") && dialog.close(), true);
