// The decision in hand. An action and things on the table narrow its options down, until one is left.

import { button, make, picture } from "./dom.js";
import { isPickedBy, markTargets } from "./targets.js";

const MOST_BUTTONS = 24;
const MOST_PICTURES = 4;
const MOST_FOR_A_THING = 6;
const capitalised = (text) => text.replace(/^./, (each) => each.toUpperCase());
const picks = (option, thing) => option.targets.some((target) => isPickedBy(thing, target));

export class Decision {
  // `hands` has `play`, `redraw` and `explain`. `face` is the drawing of a tile that is waiting to be laid.
  constructor(decision, face, hands) {
    Object.assign(this, decision, hands, { face, hinted: null });
    this.open = this.actions.filter((each) => each.reason === null);
    this.reset();
  }

  reset() {
    this.action = this.open.length === 1 ? this.open[0].name : null;
    this.chosen = [];
  }

  get isNarrowed() {
    return this.chosen.length > 0 || (this.action !== null && this.open.length > 1);
  }

  // Whether a click on a place can mean only one sort of thing.
  get isAimed() {
    return this.action !== null || !this.actions.length;
  }

  get left() {
    const own = this.options.filter((each) => this.action === null || each.action === this.action);
    return own.filter((option) => this.chosen.every((thing) => picks(option, thing)));
  }

  actionTitle(name) {
    return this.actions.find((each) => each.name === name)?.title;
  }

  titleOf(option) {
    const title = this.actionTitle(option.action);
    return !title || title === option.words ? option.words : `${title}: ${option.words}`;
  }

  // Gives the words for it.
  showHint(label) {
    const option = this.options.find((each) => each.label === label);
    this.reset();
    this.hinted = label;
    if (this.titleOf(option) !== option.words) this.action = option.action;
    return this.titleOf(option);
  }

  narrow(action, thing) {
    this.action = action;
    this.chosen = thing ? [...this.chosen, { name: thing.name, place: thing.place }] : [];
    this.redraw(true);
  }

  pickAction({ name, title, reason }) {
    if (reason !== null) return this.explain(`${title}: ${reason}`);
    const own = this.options.filter((each) => each.action === name);
    if (own.length === 1 && own[0].words === title) this.play(own[0]);
    else this.narrow(name);
  }

  optionsOf(thing, left = this.left) {
    return this.isChosen(thing) ? [] : left.filter((option) => picks(option, thing));
  }

  isChosen(thing) {
    return this.chosen.some((each) => isPickedBy(thing, each));
  }

  mark() {
    const { left } = this;
    markTargets((thing) => this.optionsOf(thing, left), (thing) => this.isChosen(thing), this.hinted);
  }

  // All that can be done with a thing. An action with many ways gets one button, which goes on to the rest of it.
  buttonsFor(thing) {
    return [...Map.groupBy(this.optionsOf(thing), (each) => each.action)].flatMap(([action, options]) =>
      options.length > MOST_FOR_A_THING
        ? button(`${this.actionTitle(action) ?? "Choose"}: ${thing.name} …`, () => this.narrow(action, thing))
        : options.map((each) => this.optionButton(each, each.action ? this.titleOf(each) : `Choose ${each.words}`)),
    );
  }

  draw() {
    const { left } = this;
    const isListed = this.isAimed || this.chosen.length > 0;
    const words = (option) => (this.action === null || (!this.isNarrowed && left.length <= MOST_FOR_A_THING) ? this.titleOf(option) : option.words);
    const buttons = make("div", { class: "buttons options" }, isListed && left.map((each) => this.optionButton(each, words(each))));
    const summary = make("summary", {}, `Pick an outlined place, or list all ${left.length}`);
    const others = this.isNarrowed ? [] : this.actions.filter((each) => this.action === null || each.name !== this.action);
    return [
      isListed && (left.length > (this.face ? MOST_PICTURES : MOST_BUTTONS) && left[0].targets.length ? make("details", {}, summary, buttons) : buttons),
      others.length && make("div", { class: "buttons actions" }, others.map((each) => this.actionButton(each))),
    ];
  }

  get heading() {
    const title = this.action !== null && this.actionTitle(this.action);
    if (this.isNarrowed) return [title, ...this.chosen.map((each) => each.name)].filter(Boolean).join(": ");
    return title && this.left.length > MOST_FOR_A_THING ? `${this.prompt} ${title}` : this.prompt;
  }

  actionButton(action) {
    const isHinted = this.options.some((each) => each.label === this.hinted && each.action === action.name);
    const look = { "aria-disabled": action.reason !== null && "true", class: isHinted && "hinted", title: action.reason };
    return button(capitalised(action.title), () => this.pickAction(action), { ...look, "data-key": action.name ?? action.title });
  }

  optionButton(option, words) {
    const isDone = this.is_several && !option.targets.length && option.label === "done";
    const look = { class: [option.label === this.hinted && "hinted", isDone && "primary", option.details.length > 80 && "wordy"].filter(Boolean).join(" "), "data-key": option.label };
    const turned = this.face && option.quarters !== null && picture(this.face);
    if (turned) turned.style.rotate = `${option.quarters / 4}turn`, turned.setAttribute("aria-hidden", "true");
    const details = option.details && make("small", {}, option.details);
    return make("button", { ...look, click: () => this.play(option) }, turned, isDone || option.label === "no" ? capitalised(words) : words, option.has_more && " …", details);
  }
}
