// Makes the things on the table that an option picks into buttons.

import { byId } from "./dom.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const MARKS = ["role", "tabindex", "aria-label", "aria-pressed"];
const handlers = new WeakMap();

// A panel or a zone has no place of its own, and fits by its name alone.
export const isPickedBy = (element, { name, place }) =>
  element.dataset.name === name && (place === null || (element.dataset.place ?? place) === place);

const named = () => [...byId("table").querySelectorAll("[data-name]")];
const all = () => [...byId("table").querySelectorAll(".target")];

// `optionsOf` gives the options that an element could lead to.
export function markTargets(optionsOf, isChosen, hinted, onPick) {
  for (const element of named()) {
    const options = optionsOf(element);
    element.classList.toggle("target", options.length > 0);
    element.classList.toggle("chosen", isChosen(element));
    element.classList.toggle("hinted", options.some((each) => each.label === hinted));
    MARKS.forEach((mark) => element.removeAttribute(mark));
    handlers.set(element, options.length ? () => onPick(element, options) : null);
    if (!options.length) continue;
    element.setAttribute("role", "button");
    element.setAttribute("tabindex", "-1");
    element.setAttribute("aria-label", options.length === 1 ? options[0].label : element.dataset.name);
  }
  // One stop for Tab; the arrow keys go on from there.
  all()[0]?.setAttribute("tabindex", "0");
}

// A click on a piece that cannot be picked goes to the zone under it.
function targetAt({ target, clientX, clientY }) {
  const under = [target, ...document.elementsFromPoint(clientX, clientY)];
  return under.map((each) => each.closest(".target")).find(Boolean);
}

function nearest(from, [right, down]) {
  const middle = (element) => {
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const [x, y] = middle(from);
  const ways = all().map((element) => {
    const [toX, toY] = middle(element);
    const ahead = (toX - x) * right + (toY - y) * down;
    return { element, ahead, cost: ahead + 3 * Math.abs((toX - x) * down + (toY - y) * right) };
  });
  return ways.filter((each) => each.ahead > 1).sort((a, b) => a.cost - b.cost)[0]?.element;
}

byId("table").addEventListener("click", (event) => handlers.get(targetAt(event))?.());
byId("table").addEventListener("keydown", (event) => {
  if (!event.target.classList.contains("target")) return;
  if (event.key in ARROWS) nearest(event.target, ARROWS[event.key])?.focus();
  else if (event.key === "Enter" || event.key === " ") handlers.get(event.target)();
  else return;
  event.preventDefault();
});
