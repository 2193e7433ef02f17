// The things on the table that can be clicked: which an option picks, and how a finger or the arrows find them.

import { middleOf, said } from "./dom.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const FINGER_PX = 40;
const main = document.querySelector("main");
const onTheBoard = () => [...main.querySelectorAll(".board .target")];

// A panel or a zone has no place of its own, and fits by its name alone.
export const isPickedBy = (thing, { name, place }) => thing.name === name && (!place || (thing.place ?? place) === place);

// `optionsOf` gives the options that a thing could lead to.
export function markTargets(optionsOf, isChosen, hinted) {
  for (const element of main.querySelectorAll("[data-name]")) {
    const options = optionsOf(element.dataset);
    element.classList.toggle("target", options.length > 0);
    element.classList.toggle("chosen", isChosen(element.dataset));
    element.classList.toggle("hinted", options.some((each) => each.label === hinted));
    if (element.matches("button")) continue;
    const marks = { role: "button", tabindex: -1, "aria-label": said(element.dataset.name) };
    for (const [name, value] of Object.entries(marks)) options.length ? element.setAttribute(name, value) : element.removeAttribute(name);
  }
  // One stop for Tab; the arrow keys go on from there.
  onTheBoard()[0]?.setAttribute("tabindex", "0");
}

function isSmall(element) {
  const { width, height } = element.getBoundingClientRect();
  return Math.min(width, height) < FINGER_PX;
}

// A finger that lands beside a small target meant it.
function smallTargetNear({ clientX, clientY }) {
  const away = (element) => Math.hypot(...middleOf(element).map((each, axis) => each - [clientX, clientY][axis]));
  return onTheBoard().filter((each) => isSmall(each) && away(each) < FINGER_PX / 2).sort((a, b) => away(a) - away(b))[0];
}

function nearest(from, [right, down]) {
  const [x, y] = middleOf(from);
  const ways = onTheBoard().map((element) => {
    const [toX, toY] = middleOf(element);
    const ahead = (toX - x) * right + (toY - y) * down;
    return { element, ahead, cost: ahead + 3 * Math.abs((toX - x) * down + (toY - y) * right) };
  });
  return ways.filter((each) => each.ahead > 1).sort((a, b) => a.cost - b.cost)[0]?.element;
}

// `onPick` gets the thing, the zone that it lies in, and whether the aim was sure.
export function listenToTheTable(onPick) {
  let isTouch = false;
  main.addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"));
  main.addEventListener("click", (event) => {
    const under = event.target.closest(".frame") ? document.elementsFromPoint(event.clientX, event.clientY) : [];
    const zone = under.map((each) => each.closest(".zone")).find(Boolean);
    let element = event.target.closest("[data-name]") ?? zone;
    if (isTouch && under.length && !(element && (element.matches(".target") || isSmall(element)))) element = smallTargetNear(event) ?? element;
    if (element) onPick(element, element.matches(".piece") && zone, !(isTouch && isSmall(element)));
  });
  main.addEventListener("keydown", (event) => {
    if (!event.target.matches(".board .target")) return;
    if (event.key in ARROWS) nearest(event.target, ARROWS[event.key])?.focus();
    else if (event.key === "Enter" || event.key === " ") onPick(event.target, null, true);
    else return;
    event.preventDefault();
  });
}
