// What stands beside the choices: the seat's own cards, and what it has left to spend.

import { button, byId, fill, make } from "./dom.js";
import { inspectHeap } from "./inspector.js";
import { captionsIn, card, cardsIn, chips, pile } from "./panels.js";

const LARGEST_SPREAD = 4;
const LONGEST_CHIP = 34;

export function drawHand({ panels, decision }) {
  // A piece that is acting comes before its player.
  const own = panels.filter((each) => each.is_focus).reverse();
  const shared = panels.filter((each) => !each.title.text).flatMap(captionsIn).filter((each) => each.length <= LONGEST_CHIP);
  fill(byId("means"), chips([...own.map((each) => each.title.note).filter(Boolean), ...shared]));
  const wanted = new Set(decision?.options.flatMap((each) => each.targets.map((target) => target.place)));
  const rows = own.flatMap((each) => each.rows).filter((each) => each.heading && (each.items.length || each.size));
  const isHeld = (row) => wanted.has(row.place) || row.is_private;
  const spread = (row) => (isHeld(row) || row.items.length <= LARGEST_SPREAD ? pile(row, cardsIn(panels)) : heap(row));
  fill(byId("hand"), [...rows.filter(isHeld), ...rows.filter((each) => !isHeld(each))].map(spread));
}

function heap({ heading, items, place }) {
  const open = () => inspectHeap(heading, items.map((each) => card(each, place, items, true)));
  const count = String(items.reduce((sum, each) => sum + each.count, 0));
  return make("div", { class: "pile" }, make("h3", {}, heading), button(count, open, { class: "card several short", "aria-label": `${heading}: ${count}` }));
}
