// Marks what the last move changed, and slides pieces and cards from where they were.

import { middleOf } from "./dom.js";

const SLIDE_MS = 450;
const all = () => [...document.querySelectorAll("main :is(.piece, .zone, .card[data-name])")];
const keyOf = (element) => [element.dataset.name, element.dataset.place, element.closest(".board") && (element.querySelector("title") ?? element).textContent, element.matches(".zone") && element.childElementCount].join("\n");
let marked = new Set();

// Gives the things on the board that have just changed.
export function withMotion(redraw) {
  const earlier = all().map((each) => ({ key: keyOf(each), name: each.dataset.name, at: each.checkVisibility() && middleOf(each) }));
  redraw();
  const [known, now] = [new Set(earlier.map((each) => each.key)), new Set(all().map(keyOf))];
  const gone = earlier.filter((each) => each.at && !now.has(each.key));
  const fresh = earlier.length ? all().filter((each) => !known.has(keyOf(each))) : [];
  const onTheBoard = fresh.filter((each) => each.closest(".board"));
  // The free places round a new tile are new too.
  const drawn = onTheBoard.filter((each) => each.matches(".piece") || each.querySelector("polygon, text"));
  if (drawn.length) marked = new Set(drawn.map(keyOf));
  for (const each of all()) each.classList.toggle("fresh", marked.has(keyOf(each)));
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) fresh.filter((each) => !each.matches(".zone")).forEach((each) => slide(each, gone));
  return drawn;
}

function slide(element, gone) {
  const [x, y] = middleOf(element);
  const away = ({ at }) => Math.hypot(at[0] - x, at[1] - y);
  const [from] = gone.filter((each) => each.name === element.dataset.name).sort((a, b) => away(a) - away(b));
  const unit = element.getScreenCTM?.()?.a || 1;
  const start = from ? { translate: `${(from.at[0] - x) / unit}px ${(from.at[1] - y) / unit}px` } : { opacity: 0 };
  element.animate([{ ...start, offset: 0 }], { duration: SLIDE_MS, easing: "ease-out" });
}
