// A board in a frame: it fits at first, and zooms and pans by wheel, drag, pinch and keys.

import { button, fill, make, middleOf, picture, said } from "./dom.js";

const STEP = 1.4;
const LARGEST_FIT = 2.4;
const LARGEST = 5;
const FINGER_PX = 56;
const ROOM_FOR_A_KEY_PX = 200;
const DRAG_PX = 8;
const PANS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export class BoardView {
  // Pixels to a unit of the drawing, or null while it fits; and the point that is in the middle.
  scale = null;
  centre = [0, 0];
  svg = null;
  #pointers = new Map();
  #dragged = 0;

  constructor(place, nameOf = (element) => said(element.dataset.name)) {
    const label = "Board. Plus and minus zoom, 0 fits it, and the arrows pan.";
    this.frame = make("div", { class: "frame", tabindex: 0, role: "group", "aria-label": label });
    this.legend = make("ul", { class: "legend", hidden: "", tabindex: 0, "aria-label": "Key" });
    this.hover = make("p", { class: "hover", "aria-hidden": "true" });
    this.key = button("Key", () => this.key.setAttribute("aria-expanded", !this.legend.toggleAttribute("hidden")), { "aria-expanded": "false" });
    const tools = make(
      "div",
      { class: "tools repeats" },
      button("+", () => this.zoom(STEP), { "aria-label": "Zoom in" }),
      button("−", () => this.zoom(1 / STEP), { "aria-label": "Zoom out" }),
      button("Fit", () => this.zoom(0)),
      this.key,
    );
    place.classList.add("board");
    fill(place, this.frame, tools, this.legend, this.hover);
    this.#listen(nameOf);
    new ResizeObserver(() => this.#place()).observe(this.frame);
  }

  show(board) {
    const landmark = this.scale && this.#landmark();
    const isFirst = !this.svg;
    this.svg = picture(board.picture);
    const { width, height } = this.svg.viewBox.baseVal;
    this.size = [width, height];
    fill(this.frame, this.svg);
    fill(this.legend, board.keys.map((key) => make("li", {}, picture(key.picture), key.note)));
    this.key.hidden = !board.keys.length;
    this.#place();
    if (isFirst && !this.key.hidden && this.#room[1] - height * this.#fit > ROOM_FOR_A_KEY_PX) this.key.click();
    // A board that grows is drawn from a new corner.
    const same = landmark && this.zones().find((each) => each.dataset.name === landmark.name);
    if (same) this.pan(...middleOf(same).map((each, axis) => landmark.at[axis] - each));
  }

  zones() {
    return [...this.frame.querySelectorAll(".zone")];
  }

  #landmark() {
    const [x, y] = middleOf(this.frame);
    const marks = this.zones().map((each) => ({ name: each.dataset.name, at: middleOf(each) }));
    return marks.sort((a, b) => Math.hypot(a.at[0] - x, a.at[1] - y) - Math.hypot(b.at[0] - x, b.at[1] - y))[0];
  }

  get #room() {
    return [this.frame.clientWidth, this.frame.clientHeight];
  }

  get #fit() {
    return Math.min(...this.#room.map((each, axis) => each / this.size[axis]), LARGEST_FIT);
  }

  #place() {
    if (!this.svg || !(this.#fit > 0)) return;
    const extent = this.#room.map((each) => each / (this.scale ?? this.#fit));
    this.centre = this.size.map((whole, axis) => {
      const slack = Math.max(whole - extent[axis], 0) / 2;
      return Math.min(Math.max(this.centre[axis], whole / 2 - slack), whole / 2 + slack);
    });
    this.svg.setAttribute("viewBox", [...this.centre.map((each, axis) => each - extent[axis] / 2), ...extent].join(" "));
  }

  // The point of the screen stays where it is.
  zoom(factor, point = middleOf(this.frame)) {
    const before = this.scale ?? this.#fit;
    const after = Math.min(Math.max(before * factor, this.#fit), LARGEST);
    const middle = middleOf(this.frame);
    this.centre = this.centre.map((each, axis) => each + (point[axis] - middle[axis]) * (1 / before - 1 / after));
    this.scale = after > this.#fit ? after : null;
    this.#place();
  }

  pan(...pixels) {
    this.centre = this.centre.map((each, axis) => each - pixels[axis] / (this.scale ?? this.#fit));
    this.#place();
  }

  // Stays put if any of them can be seen.
  follow(elements) {
    const { left, right, top, bottom } = this.frame.getBoundingClientRect();
    const points = elements.map(middleOf);
    if (!this.scale || !points.length || points.some(([x, y]) => x > left && x < right && y > top && y < bottom)) return;
    this.pan(...middleOf(this.frame).map((each, axis) => each - points[0][axis]));
  }

  // If they are too small for a finger, and lie close enough together.
  closeInOn(elements) {
    const boxes = elements.map((each) => each.getBoundingClientRect());
    if (!boxes.length || !this.frame.clientWidth || !matchMedia("(pointer: coarse)").matches) return this.follow(elements);
    const spans = [["left", "right"], ["top", "bottom"]].map(([from, to]) => [Math.min(...boxes.map((each) => each[from])), Math.max(...boxes.map((each) => each[to]))]);
    const smallest = Math.min(...boxes.map((each) => Math.max(Math.min(each.width, each.height), FINGER_PX / 4)));
    const factor = Math.min(FINGER_PX / smallest, ...spans.map(([from, to], axis) => (this.#room[axis] * 0.9) / (to - from)));
    if (factor > 1 && factor < STEP) return this.follow(elements);
    if (factor > 1 || spans.some(([from, to], axis) => to - from > this.#room[axis])) this.zoom(factor);
    const points = elements.map(middleOf);
    this.pan(...middleOf(this.frame).map((each, axis) => each - (Math.min(...points.map((it) => it[axis])) + Math.max(...points.map((it) => it[axis]))) / 2));
  }

  #listen(nameOf) {
    const on = (type, listener, options) => this.frame.addEventListener(type, listener, options);
    on("wheel", (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.06 : 0.002)), [event.clientX, event.clientY]);
    }, { passive: false });
    on("pointerdown", (event) => {
      if (event.isPrimary) this.#pointers.clear(), (this.#dragged = 0);
      this.#pointers.set(event.pointerId, [event.clientX, event.clientY]);
    });
    on("pointermove", (event) => {
      const named = event.pointerType === "mouse" && event.target.closest("[data-name]");
      this.hover.textContent = named ? nameOf(named) : "";
      if (event.buttons && this.#pointers.has(event.pointerId)) this.#drag(event);
    });
    for (const type of ["pointerup", "pointercancel"]) on(type, (event) => this.#pointers.delete(event.pointerId));
    on("pointerleave", () => fill(this.hover));
    on("click", (event) => this.#dragged > DRAG_PX && event.detail && event.stopPropagation(), true);
    on("focusin", (event) => event.target.matches(".target:focus-visible") && this.follow([event.target]));
    on("keydown", (event) => {
      if (!(event.key in PANS) || (event.target !== this.frame && !event.shiftKey)) return;
      this.pan(...PANS[event.key].map((each) => each * 60));
      event.preventDefault();
      event.stopPropagation();
    });
  }

  obeyKey(key) {
    const factor = { "+": STEP, "=": STEP, "-": 1 / STEP, 0: 0 }[key];
    if (factor !== undefined && this.svg) this.zoom(factor);
  }

  #drag(event) {
    const [from, to] = [this.#pointers.get(event.pointerId), [event.clientX, event.clientY]];
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]) || 1;
    this.#pointers.set(event.pointerId, to);
    this.#dragged += other ? Infinity : apart(from, to);
    if (this.#dragged <= DRAG_PX) return;
    this.frame.setPointerCapture(event.pointerId);
    if (other) this.zoom(apart(to, other) / apart(from, other), other);
    this.pan(...to.map((each, axis) => (each - from[axis]) / (other ? 2 : 1)));
  }
}
