// Builds elements. Strings only ever become text.

export const byId = (id) => document.getElementById(id);

export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== null && value !== undefined && value !== false) element.setAttribute(name, value);
  }
  fill(element, ...children);
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
}

// The server writes these pictures, with a ruleset's words as escaped text.
function picture(source) {
  return document.importNode(new DOMParser().parseFromString(source, "image/svg+xml").documentElement, true);
}

export function drawBoard(board) {
  if (!board) return null;
  const svg = picture(board.picture);
  const { width, height } = svg.viewBox.baseVal;
  svg.style.setProperty("--width", width);
  svg.style.setProperty("--height", height);
  const keys = board.keys.map((key) => make("li", {}, picture(key.picture), key.note));
  return make("figure", { class: "board" }, svg, keys.length && make("ul", { class: "legend" }, keys));
}
