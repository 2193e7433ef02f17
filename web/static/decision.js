// The decision in hand. An action and things on the table narrow its options down, until one is left.

import { make } from "./dom.js";
import { isPickedBy, markTargets } from "./targets.js";

const MOST_BUTTONS = 24;

export class Decision {
  constructor(decision, play, redraw, explain) {
    Object.assign(this, decision, { play, redraw, explain, hinted: null });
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

  get left() {
    const fits = (option, element) => option.targets.some((target) => isPickedBy(element, target));
    const own = this.options.filter((each) => this.action === null || each.action === this.action);
    return own.filter((option) => this.chosen.every((element) => fits(option, element)));
  }

  titleOf(option) {
    const title = this.actions.find((each) => each.name === option.action)?.title;
    return !title || title === option.words ? option.words : `${title}: ${option.words}`;
  }

  // Gives the words for it.
  showHint(label) {
    const option = this.options.find((each) => each.label === label);
    Object.assign(this, { hinted: label, action: option.action, chosen: [] });
    return this.titleOf(option);
  }

  pickAction({ name, title, reason }) {
    if (reason !== null) return this.explain(`${title}: ${reason}`);
    const own = this.options.filter((each) => each.action === name);
    if (own.length === 1 && own[0].words === title) return this.play(own[0]);
    if (this.action === name) this.reset();
    else Object.assign(this, { action: name, chosen: [] });
    this.redraw();
  }

  mark() {
    const { left } = this;
    const isChosen = (element) => this.chosen.some((each) => isPickedBy(element, { place: null, ...each.dataset }));
    const optionsOf = (element) =>
      isChosen(element) ? [] : left.filter((option) => option.targets.some((each) => isPickedBy(element, each)));
    markTargets(optionsOf, isChosen, this.hinted, (element, options) => {
      if (options.length === 1) return this.play(options[0]);
      this.chosen.push(element);
      this.redraw();
    });
  }

  draw() {
    const { left } = this;
    const isListed = this.action !== null || this.chosen.length || !this.actions.length;
    const buttons = make("div", { class: "buttons options" }, isListed && left.map((each) => this.optionButton(each)));
    const summary = make("summary", {}, `Click a highlighted place, or list all ${left.length}`);
    const cancel = () => (this.reset(), this.redraw());
    return [
      make("h2", {}, this.prompt),
      this.picked.length && make("p", {}, `So far: ${this.picked.join(", ")}`),
      this.actions.length && make("div", { class: "buttons actions" }, this.actions.map((each) => this.actionButton(each))),
      isListed && (left.length > MOST_BUTTONS && left[0].targets.length ? make("details", {}, summary, buttons) : buttons),
      this.isNarrowed && make("button", { class: "quiet", click: cancel, "data-key": "cancel" }, "Cancel (Esc)"),
    ];
  }

  actionButton(action) {
    const isRefused = action.reason !== null;
    const attributes = {
      "aria-disabled": isRefused && "true",
      "aria-pressed": !isRefused && String(action.name !== null && action.name === this.action),
      "data-key": action.name ?? action.title,
      title: action.reason,
      click: () => this.pickAction(action),
    };
    return make("button", attributes, action.title);
  }

  optionButton(option) {
    const words = this.action === null ? this.titleOf(option) : option.words;
    const look = { class: option.label === this.hinted && "hinted", "data-key": option.label };
    const details = option.details && make("small", {}, option.details);
    return make("button", { ...look, click: () => this.play(option) }, words, option.has_more && " …", details);
  }
}
