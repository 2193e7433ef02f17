// What has happened, with its dice and cards. What is new stays marked until the seat moves again.

import { byId, fill, make } from "./dom.js";

// Which of a die's nine places have a pip.
const PIPS = { 1: "4", 2: "08", 3: "048", 4: "0268", 5: "02468", 6: "023568" };
const MOST_READ_OUT = 6;
let shown = null;

function die(face) {
  const pips = typeof face === "number" && PIPS[face];
  const places = pips && [..."012345678"].map((at) => make("i", { class: pips.includes(at) && "pip" }));
  const look = { class: pips ? "die" : "die named", role: "img", "aria-label": `die: ${face}` };
  return make("span", { ...look, "data-colour": String(face).toLowerCase() }, places || String(face));
}

// A card's name is drawn as a small card, where it stands in the sentence.
function withCards(text, [card, ...others] = []) {
  if (!card) return text;
  const escaped = card.text.replace(/[^\p{L}\p{N} ]/gu, (each) => `\\u{${each.codePointAt(0).toString(16)}}`);
  const at = [...text.matchAll(new RegExp(`(?<![\\p{L}\\p{N}])${escaped}(?![\\p{L}\\p{N}])`, "gu"))].at(-1)?.index;
  if (at === undefined) return withCards(text, others);
  const drawn = make("span", { class: "mini", "data-colour": card.colour?.toLowerCase() }, card.text);
  return [withCards(text.slice(0, at), others), drawn, withCards(text.slice(at + card.text.length), others)];
}

export function drawLog(lines, news) {
  const key = JSON.stringify([lines, news]);
  if (key === shown) return;
  const old = lines.length - news;
  const items = lines.map(({ text, dice, cards }, at) =>
    make("li", { class: at >= old && "new" }, withCards(/[.!?]$/.test(text) ? text : `${text}.`, cards), dice.length && make("span", { class: "dice" }, dice.map(die))),
  );
  fill(byId("log"), items.length ? items : make("li", { class: "faint" }, "Nothing has happened yet."));
  fill(byId("expand"), "Log", news && make("small", {}, `${news} new`));
  fill(byId("news"), lines.slice(old).slice(-MOST_READ_OUT).map((each) => each.text).join(". "));
  showTheNews();
  shown = key;
}

// From the first new line, if they do not all fit.
function showTheNews() {
  const log = byId("log");
  log.scrollTop = log.querySelector(".new")?.offsetTop ?? log.scrollHeight;
  byId("history").classList.toggle("overflowing", log.scrollHeight - log.scrollTop > log.clientHeight + 8);
}

new ResizeObserver(showTheNews).observe(byId("log"));
byId("expand").addEventListener("click", ({ currentTarget }) => currentTarget.setAttribute("aria-expanded", byId("history").classList.toggle("expanded")));
