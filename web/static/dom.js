// Builds elements. Strings only ever become text.

export const byId = (id) => document.getElementById(id);
let glossary = new Map();

// From now on, names that the rules spell as code are shown in these words.
export const learnWords = (words) => (glossary = new Map(Object.entries(words)));
export const said = (text) => text.replace(/[\p{L}\p{N}_]+(\(?)/gu, (word, bracket) => glossary.get(word) ?? (bracket ? said(word.slice(0, -1)) + bracket : word));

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
  // A finding quotes the source as it is.
  const worded = (each) => (typeof each === "string" && element.tagName !== "PRE" ? said(each) : each);
  element.replaceChildren(...children.flat(Infinity).filter(Boolean).map(worded));
}

export const button = (text, click, attributes = {}) => make("button", { type: "button", click, "data-key": text, ...attributes }, text);

// The server writes these pictures, with a ruleset's words as escaped text.
export function picture(source) {
  const svg = document.importNode(new DOMParser().parseFromString(source, "image/svg+xml").documentElement, true);
  for (const each of svg.querySelectorAll("text, title")) each.textContent = said(each.textContent);
  return svg;
}

export function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}
