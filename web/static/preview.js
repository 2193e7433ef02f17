// Shows the chosen set-up, and follows its files while they are being edited.

import { byId, drawBoard, fill, make } from "./dom.js";
import { post } from "./requests.js";

const POLL_MS = 700;
const findings = (texts) => texts.map((text) => make("pre", { class: "finding" }, text));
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
      stamp = preview.stamp ?? null;
      const warnings = show(preview, isEditable);
      onLoad(preview.errors.length ? null : preview);
      if (isEditable && !preview.errors.length) lint(wish, warnings);
    }
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  } while (isEditable || stamp === null);
}

function show(preview, isEditable) {
  const warnings = make("div", { role: "status" }, isEditable && make("p", { class: "faint" }, "Checking…"));
  const pane = byId("preview");
  pane.removeAttribute("aria-busy");
  if (preview.errors.length) fill(pane, make("h2", {}, "This cannot be played yet"), findings(preview.errors));
  else {
    const rate = preview.win_rate && make("p", { class: "faint" }, `Bots win ${preview.win_rate} of their games.`);
    const paragraphs = preview.briefing.map((text) => make("p", {}, text));
    const board = drawBoard(preview.board) ?? make("p", { class: "faint" }, "This game has no board.");
    fill(pane, make("h2", {}, preview.title), warnings, paragraphs, rate, board);
  }
  return warnings;
}

async function lint(wish, place) {
  const found = await post("/api/findings", wish).catch((error) => [error.message]);
  const allClear = make("p", { class: "faint" }, "No mistakes found. This page follows the files as you save them.");
  fill(place, found.length ? findings(found) : allClear);
}
