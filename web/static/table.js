// The table page: draws what the server sends for this seat, and sends back what is clicked.

import { connect } from "./connection.js";
import { Decision } from "./decision.js";
import { byId, drawBoard, fill, make } from "./dom.js";
import { drawLog } from "./log.js";
import { drawPanels } from "./panels.js";
import { remember } from "./recent.js";
import { markTargets } from "./targets.js";

const token = location.hash.slice(1);
const address = `/api/seats/${encodeURIComponent(token || "none")}`;
let table = null;
let decision = null;
// The rest of a hinted move that asks in stages.
let hints = [];
let isUsingKeys = false;

const send = connect(
  () => address + ((table ? !table.is_live : location.search === "?replay") ? "?replay" : ""),
  (message) => ({ table: show, hint: showHint, refused: showRefusal, closed: () => remember(token) })[message.type]?.(message),
  (trouble) => {
    if (trouble || !byId("connection").hidden) setBusy(false);
    byId("connection").hidden = !trouble;
    fill(byId("connection"), trouble);
  },
);
const act = (type, more = {}) => send({ type, turn: table.turn, ...more });
const look = (at) => act("look", { at });
const tell = (text) => fill(byId("message"), text);

// Until the server answers, a second click is a slip.
const setBusy = (isBusy) => byId("decision").setAttribute("aria-busy", isBusy);

function play(option) {
  if (byId("decision").getAttribute("aria-busy") === "true") return;
  setBusy(true);
  hints = option.label === hints[0] ? hints.slice(1) : [];
  act("move", { option: option.label });
}

function showRefusal({ reason }) {
  setBusy(false);
  tell(reason);
}

function showHint({ turn, options }) {
  if (turn !== table.turn || !decision) return;
  hints = options;
  tell(hints.length ? `Hint: ${[decision.showHint(hints[0]), ...hints.slice(1)].join(", then ")}.` : "The bot has no hint.");
  drawDecision();
}

function show(next) {
  const earlier = table;
  const isNewMoment = ["turn", "moment", "is_live"].some((key) => next[key] !== earlier?.[key]);
  table = next;
  if (isNewMoment || next.notice !== earlier.notice) tell(next.notice);
  if (isNewMoment) {
    setBusy(false);
    if (table.is_handed_over && table.seat !== earlier?.seat) drawCurtain();
    decision = table.decision && new Decision(table.decision, play, drawDecision, tell);
    if (table.decision?.options.some((each) => each.label === hints[0])) decision.showHint(hints[0]);
    else hints = [];
    drawTable();
  }
  if (!earlier) remember(token, table.title + (table.has_seat && table.seats.length > 1 ? `, as ${table.seats[table.seat].name}` : ""));
  if (table.is_live) history.replaceState(null, "", `/table#${token}`);
  drawControls();
  drawDecision();
  document.body.dataset.turn = table.turn;
}

function drawCurtain() {
  fill(byId("curtain").querySelector("h2"), `Pass the screen to ${table.seats[table.seat].name}`);
  byId("curtain").showModal();
}

function drawTable() {
  const abilities = table.abilities.map(({ name, text }) => make("li", {}, make("strong", {}, name), `: ${text}`));
  const paragraphs = [...table.briefing, ...table.variants.map((each) => `Variant: ${each}`)].map((each) => make("p", {}, each));
  document.title = (decision ? "● " : "") + table.title;
  fill(byId("title"), table.title);
  const pieces = () => [...byId("board").querySelectorAll(".piece")];
  const key = (piece) => `${piece.dataset.place} ${piece.textContent}`;
  const earlier = byId("board").firstChild && new Set(pieces().map(key));
  const actor = table.panels.find((each) => each.is_focus)?.title.name;
  fill(byId("board"), drawBoard(table.board));
  const size = byId("board").querySelector("svg")?.viewBox.baseVal;
  byId("table").classList.toggle("upright", table.panels.length > 0 && size?.height > size?.width * 1.25);
  for (const piece of pieces()) {
    piece.classList.toggle("fresh", Boolean(earlier) && !earlier.has(key(piece)));
    piece.classList.toggle("acting", piece.dataset.name === actor);
  }
  fill(byId("panels"), drawPanels(table.panels));
  fill(byId("about").querySelector("div"), paragraphs, abilities.length && make("ul", {}, abilities));
  byId("about").hidden = !paragraphs.length && !abilities.length;
  drawLog(table.log);
}

function drawControls() {
  const seats = table.seats.map(({ name, who, is_here }, seat) => {
    const sitter = who !== "human" ? "bot" : seat === table.seat ? "you" : is_here ? "" : "away";
    return make("li", { "aria-current": seat === table.deciding && "true" }, name, sitter && make("small", {}, sitter));
  });
  fill(byId("seats"), seats);
  byId("hint").disabled = !decision;
  byId("undo").disabled = !table.can_undo || table.undo !== null;
  byId("replay").disabled = !table.moments || !table.is_live;
  byId("download").setAttribute("aria-disabled", table.why_no_record !== null);
  byId("download").title = table.why_no_record ?? "";
  byId("pace-field").hidden = table.seats.every((each) => each.who === "human");
  byId("pace").value = table.pace;
  byId("stepper").hidden = table.is_live;
  fill(byId("moment"), `Replay: after ${table.moment} of ${table.moments} decisions`);
  Object.assign(byId("slider"), { max: table.moments, value: table.moment });
}

function undoQuestion({ asker, waiting_for, is_mine, is_for_me }) {
  const answer = (agrees, text) => make("button", { click: () => act("consent", { agrees }), "data-key": text }, text);
  const question = is_for_me ? "Do you agree?" : `Waiting for ${waiting_for} to agree.`;
  const buttons = is_for_me ? [answer(true, "Agree"), answer(false, "Refuse")] : is_mine && answer(false, "Withdraw");
  return make("div", { class: "question", role: "alert" }, make("p", {}, `${asker} asks to undo their last decision. ${question}`), make("div", { class: "buttons" }, buttons));
}

function waitingFor() {
  if (table.outcome) return [make("h2", { id: "verdict" }, table.outcome.verdict), table.outcome.standings.map((each) => make("p", {}, each))];
  const { name, who } = table.seats[table.deciding];
  return make("h2", {}, !table.is_live ? `${name} is to decide.` : who === "human" ? `Waiting for ${name}…` : `${name} is thinking…`);
}

function drawDecision() {
  const box = byId("decision");
  const focused = document.activeElement;
  const back = make("button", { class: "quiet", click: () => act("undo"), "data-key": "back" }, "Choose another action");
  const fault = table.fault && make("pre", { class: "finding" }, `The rules went wrong.\n${table.fault}`);
  fill(box, table.undo && undoQuestion(table.undo), fault, decision ? decision.draw() : waitingFor(), decision?.is_staged && back);
  box.classList.toggle("mine", Boolean(decision));
  if (decision) decision.mark();
  else markTargets(() => [], () => false);
  // Drawing replaces the element that had the focus.
  if (isUsingKeys && (document.activeElement === document.body || (focused.dataset.name && !focused.matches(".target")))) {
    const buttons = [...box.querySelectorAll("button:not([aria-disabled])")];
    const same = buttons.find((each) => each.dataset.key === focused.dataset.key);
    (box.querySelector(":scope > .options button") ?? (box.querySelector("details") && document.querySelector(".target")) ?? same ?? buttons[0])?.focus();
  }
}

const clicks = {
  hint: () => (tell("Thinking…"), act("hint")),
  undo: () => act("undo"),
  replay: () => look(0),
  back: () => look(table.moment - 1),
  forward: () => look(table.moment + 1),
  live: () => look(null),
  download: () => (table.why_no_record ? tell(table.why_no_record) : make("a", { href: `${address}/record`, download: "" }).click()),
};
for (const [id, onClick] of Object.entries(clicks)) byId(id).addEventListener("click", () => table && onClick());
byId("slider").addEventListener("input", ({ target }) => look(Number(target.value)));
byId("pace").addEventListener("change", ({ target }) => act("pace", { pace: target.value }));
addEventListener("hashchange", () => location.reload());
addEventListener("pointerdown", () => (isUsingKeys = false));
addEventListener("keydown", (event) => {
  isUsingKeys = true;
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("select") || byId("curtain").open) return;
  if (event.key === "Escape" && decision) decision.reset(), drawDecision();
  byId({ h: "hint", u: "undo" }[event.key])?.click();
});
