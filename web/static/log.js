// What has happened, with the dice that it tells of.

import { byId, fill, make } from "./dom.js";

// Which of a die's nine places have a pip.
const PIPS = { 1: "4", 2: "08", 3: "048", 4: "0268", 5: "02468", 6: "023568" };
let shown = [];

function die(face) {
  const pips = typeof face === "number" && PIPS[face];
  const places = pips && [..."012345678"].map((at) => make("i", { class: pips.includes(at) && "pip" }));
  const look = { class: pips ? "die" : "die named", role: "img", "aria-label": `die: ${face}` };
  return make("span", { ...look, "data-colour": String(face).toLowerCase() }, places || String(face));
}

// The log is sent from some way back, so what is new is whatever follows the longest overlap.
function countOfOld(texts) {
  for (let skipped = 0; skipped < shown.length; skipped++) {
    if (shown.slice(skipped).every((text, at) => text === texts[at])) return shown.length - skipped;
  }
  return shown.length ? texts.length : 0;
}

export function drawLog(lines) {
  const texts = lines.map((each) => each.text);
  if (String(texts) === String(shown) && shown.length) return;
  const old = countOfOld(texts);
  const items = lines.map(({ text, dice }, at) =>
    make(
      "li",
      { class: at >= old && "new" },
      /[.!?]$/.test(text) ? text : `${text}.`,
      dice.length && make("div", { class: "dice" }, dice.map(die)),
    ),
  );
  fill(byId("log"), items.length ? items : make("li", { class: "faint" }, "Nothing has happened yet."));
  fill(byId("news"), texts.slice(old).slice(-6).join(". "));
  showTheEnd();
  shown = texts;
}

const showTheEnd = () => (byId("log").scrollTop = byId("log").scrollHeight);
new ResizeObserver(showTheEnd).observe(byId("log"));
