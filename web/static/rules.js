// The goal with its progress, the mission, and the rulebook.

import { byId, fill, make } from "./dom.js";
import { captionsIn } from "./panels.js";

const dialog = byId("rules");
const TAGS = { list: "ul", numbered: "ol", strong: "strong", em: "em" };
let book = null;
let trouble = "";

function inline(part) {
  if (typeof part === "string") return part;
  return part.parts ? make(TAGS[part.is], {}, part.parts.map(inline)) : part.is === "break" ? make("br") : part.text;
}

function block(node) {
  if (node.is === "heading") return node.level > 1 && make(`h${Math.min(node.level + 1, 6)}`, {}, node.parts.map(inline));
  if (node.is === "paragraph") return make("p", {}, node.parts.map(inline));
  if (node.is === "quote") return make("blockquote", {}, node.nodes.map(block));
  if (node.is === "code") return make("pre", {}, node.text);
  if (node.items) return make(TAGS[node.is], { start: node.is === "numbered" && node.start }, node.items.map((each) => make("li", {}, each.map(block))));
  const row = (cells, at) => make("tr", {}, cells.map((each) => make(at ? "td" : "th", {}, each.map(inline))));
  return node.is === "table" && make("div", { class: "wide", tabindex: 0 }, make("table", {}, node.rows.map(row)));
}

// Gives the first words of the goal.
export async function fetchRules(address) {
  const answer = await fetch(address).then((each) => each.json()).catch(() => ({ reason: "The server could not give the rules." }));
  [book, trouble] = answer.reason ? [null, answer.reason] : [answer, ""];
  const goals = book?.mission.findIndex((each) => each.items) ?? -1;
  return goals >= 0 ? book.mission[goals].items.map((each) => each.map(block)) : book?.goal.slice(0, 2).filter((each, at) => !at || each.items).map(block);
}

export function drawRules(table) {
  const section = (title, parts) => parts?.length > 0 && [make("h3", {}, title), parts];
  const items = (lines) => lines.length && [make("ul", {}, lines.map((each) => make("li", {}, each)))];
  const wait = !book && make("p", { class: "faint" }, trouble || "Reading the rules…");
  fill(
    byId("this-game"),
    table.briefing.map((each) => make("p", { class: "story" }, each)),
    wait,
    !book?.mission.length && section("Goal", book?.goal.map(block)),
    section("How it stands", items(table.panels.filter((each) => !each.title.text).flatMap(captionsIn))),
    section("This mission", book?.mission.map(block)),
    section("Variants", items(table.variants)),
    section("Abilities in play", items(table.abilities.map(({ name, text }) => [make("strong", {}, name), `: ${text}`]))),
  );
  if (!book || !byId("rulebook").querySelector("h3")) fill(byId("rulebook"), book ? book.rulebook.map(block) : wait?.cloneNode(true));
}

for (const tab of dialog.querySelectorAll("[aria-controls]")) {
  tab.addEventListener("click", () => {
    for (const each of dialog.querySelectorAll("[aria-controls]")) {
      each.setAttribute("aria-pressed", each === tab);
      byId(each.getAttribute("aria-controls")).hidden = each !== tab;
    }
  });
}
