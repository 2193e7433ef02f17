// Shows the chosen set-up, and follows its files while they are being edited.

import { BoardView } from "./board.js";
import { byId, fill, make } from "./dom.js";
import { post } from "./requests.js";

const POLL_MS = 700;
const findings = (texts) => texts.map((text) => make("pre", { class: "finding" }, text));
const place = make("div");
// An author needs the name as it is typed.
const board = new BoardView(place, ({ dataset }) => [dataset.place, dataset.name].filter(Boolean).join(": "));
let latest = 0;

// `onLoad` gets each preview that differs from the last, or null if there is none.
export async function watch(wish, isEditable, onLoad) {
  const own = ++latest;
  let stamp = null;
  byId("preview").setAttribute("aria-busy", "true");
  do {
    const preview = await post("/api/preview", { ...wish, stamp }).catch((error) => ({ errors: [error.message] }));
    if (own !== latest) return;
    if (preview.errors) {
      const warnings = show(preview, wish, isEditable);
      if (stamp === null && board.svg) board.zoom(0);
      stamp = preview.stamp ?? null;
      onLoad(preview.errors.length ? null : preview);
      if (isEditable && !preview.errors.length) lint(wish, warnings);
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  } while (isEditable || stamp === null);
}

function show(preview, wish, isEditable) {
  const warnings = make("div", { role: "status" }, isEditable && make("p", { class: "faint" }, "Checking…"));
  const pane = byId("preview");
  pane.removeAttribute("aria-busy");
  if (preview.errors.length) fill(pane, make("h2", {}, "This cannot be played yet"), findings(preview.errors));
  else {
    const rate = preview.win_rate && make("p", { class: "faint" }, `Bots win ${preview.win_rate} of their games.`);
    const paragraphs = preview.briefing.map((text) => make("p", {}, text));
    const printout = (what, text) => make("a", { class: "button", target: "_blank", href: `/static/wait.html?${what}&${new URLSearchParams({ wish: JSON.stringify(wish) })}` }, text);
    const tools = make("div", { class: "buttons" }, printout("report", "Simulate"), preview.has_a_sheet && printout("sheet", "Print the sheet"));
    fill(pane, make("h2", {}, preview.title), paragraphs, rate, tools, preview.board && place, warnings);
    if (preview.board) board.show(preview.board);
  }
  return warnings;
}

// A finding is marked on each zone that its message names.
function markOnTheMap(found) {
  const messages = found.map((text) => text.split("\n")[0].replace(/^.*?\]: /, ""));
  const words = (text) => ` ${text.replace(/[^\p{L}\p{N}]+/gu, " ").trim()} `;
  const longestFirst = board.zones().sort((a, b) => b.dataset.name.length - a.dataset.name.length);
  for (const message of messages) {
    let rest = words(message);
    for (const zone of longestFirst.filter((each) => each.dataset.name.length > 1)) {
      if (!rest.includes(words(zone.dataset.name))) continue;
      rest = rest.replaceAll(words(zone.dataset.name), " ");
      zone.classList.add("found");
      const title = zone.querySelector("title") ?? zone.appendChild(document.createElementNS(zone.namespaceURI, "title"));
      title.textContent += `\n${message}`;
    }
  }
}

async function lint(wish, warnings) {
  const found = await post("/api/findings", wish).catch((error) => [error.message]);
  const allClear = make("p", { class: "faint" }, "No mistakes found. This page follows the files as you save them.");
  fill(warnings, found.length ? findings(found) : allClear);
  if (warnings.isConnected) markOnTheMap(found);
}

addEventListener("keydown", (event) => place.contains(event.target) && !event.ctrlKey && !event.metaKey && board.obeyKey(event.key));
