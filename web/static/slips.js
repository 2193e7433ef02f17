// A double click, a double tap and a held key each count once, whatever has come to lie under them.

const QUICK_MS = 350;
const NEAR_PX = 16;
let last = { timeStamp: -Infinity };

function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("click", (event) => {
  // A key gives a click with no detail, and a label passes its click on to its input.
  if (!event.detail || event.target.closest(".repeats, label, input, select")) return;
  const isNear = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < NEAR_PX;
  if (event.detail > 1 || (isNear && event.timeStamp - last.timeStamp < QUICK_MS)) swallow(event);
  else last = event;
}, true);

addEventListener("keydown", (event) => {
  if (event.repeat && ["Enter", " ", "u"].includes(event.key) && !event.target.closest(".repeats, input")) swallow(event);
}, true);
