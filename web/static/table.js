// The table page: draws what the server sends for this seat, and sends back what is clicked.

import "./slips.js";
import { BoardView } from "./board.js";
import { connect } from "./connection.js";
import { Decision } from "./decision.js";
import { drawDock, giveRoomBack } from "./dock.js";
import { byId, fill, learnWords, make, said } from "./dom.js";
import { drawHand } from "./hand.js";
import { contentsOf, inspect } from "./inspector.js";
import { drawLinks } from "./links.js";
import { drawLog } from "./log.js";
import { withMotion } from "./motion.js";
import { drawPanels } from "./panels.js";
import { hostOf, keepHost, remember } from "./recent.js";
import { drawRules, fetchRules } from "./rules.js";
import { drawSeats, nameOf } from "./seats.js";
import { listenToTheTable, markTargets } from "./targets.js";

const token = location.hash.slice(1);
const address = `/api/seats/${encodeURIComponent(token || "none")}`;
const board = new BoardView(byId("board"));
const startsInReplay = location.search === "?replay";
let table = null;
let decision = null;
// The rest of a hinted move that asks in stages.
let hints = [];
let [isUsingKeys, isHalfMade, wantsAnother] = [false, false, false];

const send = connect(
  () => `${address}?handover${(table ? !table.is_live : startsInReplay) ? "&replay" : ""}`,
  (message) => ({ table: show, hint: showHint, why: showWhy, refused: showRefusal, closed: () => remember(token) })[message.type]?.(message),
  (trouble) => {
    if (trouble || !byId("connection").hidden) setBusy(false);
    byId("connection").hidden = !trouble;
    fill(byId("connection"), trouble);
  },
);
const act = (type, more = {}) => send({ type, turn: table.turn, ...more });
const look = (at) => act("look", { at });
const tell = (text) => fill(byId("message"), text);
const momentOf = (each) => each && [each.turn, each.moment, each.is_live, each.seat, each.draft.depth, !each.decision].join();

// Until the server answers, a second click is a slip.
const setBusy = (isBusy) => byId("decision").setAttribute("aria-busy", isBusy);

function step(type, more = {}) {
  if (byId("decision").getAttribute("aria-busy") === "true") return;
  setBusy(true);
  act(type, { depth: table.draft.depth, ...more });
}

function play(option) {
  hints = option.label === hints[0] ? hints.slice(1) : [];
  step("step", { option: option.label });
}

function leave() {
  hints = [];
  tell("");
  if (table.draft.depth) step("drop");
  decision?.reset();
  drawChoices();
}

function playAgain() {
  wantsAnother = true;
  table.next_game ? goToTheNextGame() : act("again");
}

function goToTheNextGame() {
  keepHost(hostOf(token)?.replace(/^[^.]*/, table.next_game.split(".")[0]));
  location.hash = table.next_game;
}

function showRefusal({ reason }) {
  setBusy(false);
  tell(reason);
}

function showWhy({ turn, reason }) {
  if (turn === table.turn) fill(byId(byId("inspector").open ? "why-not" : "message"), reason);
}

function showHint({ turn, depth, options }) {
  if (turn !== table.turn || depth !== table.draft.depth || !decision) return;
  hints = options;
  tell(hints.length ? `Hint: ${[decision.showHint(hints[0]), ...hints.slice(1)].join(", then ")}.` : "The bot has no hint.");
  drawChoices();
}

// Only a place can be played by one click, and only when that can mean one thing.
function pick(element, zone, isSure) {
  const [thing, isAPlace] = [element.dataset, element.matches(".zone, .edge")];
  const options = decision?.optionsOf(thing) ?? [];
  const buttons = decision ? [thing, zone && zone.dataset].filter(Boolean).flatMap((each) => decision.buttonsFor(each)) : [];
  tell("");
  if (isAPlace && isSure && options.length === 1 && decision.isAimed) return play(options[0]);
  if (!isAPlace || options.length) inspect(element, table, buttons);
  else if (!decision) tell([element.querySelector("title")?.textContent ?? thing.name, ...contentsOf(element)].join("\n"));
  if (!decision || buttons.length) return;
  const asked = zone && decision.left.some((each) => each.targets.some((target) => !target.place)) ? zone.dataset : thing;
  act("why", { action: decision.action, names: [...decision.chosen, asked].map((each) => each.name) });
}

function show(next) {
  const earlier = table;
  const isNewMoment = momentOf(next) !== momentOf(earlier);
  table = next;
  if (next.words) learnWords(next.words);
  if (wantsAnother && table.next_game) return goToTheNextGame();
  if (isNewMoment || next.notice !== earlier.notice) tell(next.notice);
  if (isNewMoment) {
    setBusy(false);
    // Its buttons were for the last moment, and its text may be another seat's secret.
    if (decision || table.seat !== earlier?.seat) byId("inspector").close();
    decision = table.decision && !table.draft.is_ready ? new Decision(table.decision, table.faces[0], { play, redraw: drawChoices, explain: tell }) : null;
    if (decision?.options.some((each) => each.label === hints[0])) decision.showHint(hints[0]);
    else hints = [];
    drawTable();
  }
  if (!earlier) arrive();
  if (table.is_live && location.search) history.replaceState(null, "", `/table#${token}`);
  drawControls();
  drawChoices();
  if (isNewMoment && decision && !table.draft.depth) giveRoomBack();
  drawCurtain();
  Object.assign(document.body.dataset, { turn: table.turn, depth: table.draft.depth });
}

async function arrive() {
  const own = table.seats.filter((each) => each.is_mine);
  remember(token, table.title + (own.length === 1 && table.seats.length > 1 ? `, as ${own[0].name}` : ""));
  const goal = await fetchRules(`${address}/rules`);
  fill(byId("aim"), goal?.length && [make("strong", {}, "Goal: "), goal]);
  if (byId("rules").open) drawRules(table);
}

function drawCurtain() {
  const curtain = byId("curtain");
  if (table.pass_to === null || table.seat !== null || !table.is_live || table.undo) return curtain.close();
  fill(curtain.querySelector("h2"), `Pass the screen to ${nameOf(table.seats[table.pass_to])}`);
  if (!curtain.open) curtain.showModal();
}

function drawTable() {
  fill(byId("title"), table.title);
  document.body.classList.toggle("boardless", !table.board);
  // The seat's own cards are beside its choices.
  const others = table.panels.filter((each) => !each.is_focus);
  document.body.classList.toggle("bare", !others.length);
  const changed = withMotion(() => {
    if (table.board) board.show(table.board);
    fill(byId("panels"), drawPanels(others));
    drawHand(table);
  });
  const actor = table.panels.findLast((each) => each.is_focus)?.title.name;
  const acting = [...board.frame.querySelectorAll(".piece")].filter((each) => each.dataset.name === actor);
  acting.forEach((each) => each.classList.add("acting"));
  board.follow(decision && acting.length ? acting : changed);
  drawLog(table.log, table.news);
  byId("aim").hidden = table.can_undo || !table.has_seat || !table.is_live;
  if (byId("rules").open) drawRules(table);
}

function drawControls() {
  const isAwaited = table.decision || table.undo?.is_for_me;
  document.title = (isAwaited ? "● Your turn: " : "") + said(table.title);
  drawSeats(table, act);
  byId("hint").disabled = !decision;
  byId("undo").disabled = !table.can_undo || table.undo !== null;
  byId("replay").disabled = !table.moments || !table.is_live;
  byId("pace-field").hidden = table.seats.every((each) => each.who === "human");
  byId("pace").value = table.pace;
  byId("stepper").hidden = table.is_live;
  fill(byId("moment"), `Replay: after ${table.moment} of ${table.moments} decisions`);
  Object.assign(byId("slider"), { max: table.moments, value: table.moment });
}

function drawChoices(hasJustNarrowed = false) {
  const focused = document.activeElement;
  isHalfMade = drawDock(table, decision, { act, step, leave, playAgain });
  // So that the browser's own Back leaves the action, and not the table.
  if (isHalfMade && !history.state?.isHalfMade) history.pushState({ isHalfMade }, "");
  if (decision) decision.mark();
  else markTargets(() => [], () => false);
  if (hasJustNarrowed) board.closeInOn([...board.frame.querySelectorAll(".target")]);
  // Drawing replaces the element that had the focus.
  if (isUsingKeys && (document.activeElement === document.body || focused.matches(".board [data-name]:not(.target)"))) {
    const buttons = [...byId("choices").querySelectorAll("button:not([aria-disabled])")].filter((each) => each.checkVisibility());
    const same = buttons.find((each) => each.dataset.key === focused.dataset.key);
    (same ?? (byId("choices").querySelector("details") && document.querySelector(".target")) ?? buttons[0])?.focus();
  }
}

function openMenu() {
  const { why_no_record, record_has_secrets } = table;
  const warning = "The game is still on, so its record holds every hidden card, a bot's hand too, and the dice to come.";
  fill(byId("about-the-record"), why_no_record ?? (record_has_secrets && warning));
  byId("download").disabled = why_no_record !== null;
  byId("menu").showModal();
  if (hostOf(token)) drawLinks(hostOf(token)).then((links) => fill(byId("links"), make("h3", {}, "Links"), links), () => fill(byId("links")));
}

const clicks = {
  hint: () => (tell("Thinking…"), act("hint")),
  undo: () => act("undo"),
  goal: () => (drawRules(table), byId("rules").showModal()),
  more: openMenu,
  replay: () => (byId("menu").close(), look(0)),
  back: () => look(table.moment - 1),
  forward: () => look(table.moment + 1),
  live: () => look(null),
  message: () => tell(""),
  sit: () => act("sit", { seat: table.pass_to }),
  download: () => make("a", { href: `${address}/record`, download: "" }).click(),
};
for (const [id, onClick] of Object.entries(clicks)) byId(id).addEventListener("click", () => table && onClick());
for (const tab of byId("tabs").children) {
  tab.addEventListener("click", () => {
    document.body.dataset.tab = tab.value;
    for (const each of byId("tabs").children) each.setAttribute("aria-pressed", each === tab);
  });
}
for (const dialog of document.querySelectorAll("dialog:not(#curtain)")) {
  dialog.addEventListener("click", ({ target }) => (target === dialog || target.closest(".close")) && dialog.close());
}
listenToTheTable(pick);
byId("curtain").addEventListener("close", () => table && drawCurtain());
byId("slider").addEventListener("input", ({ target }) => look(Number(target.value)));
byId("pace").addEventListener("change", ({ target }) => act("pace", { pace: target.value }));
addEventListener("hashchange", () => location.reload());
addEventListener("popstate", () => location.hash.slice(1) === token && !history.state && (isHalfMade ? leave() : history.back()));
addEventListener("pointerdown", () => (isUsingKeys = false));
addEventListener("keydown", (event) => {
  isUsingKeys = true;
  if (!table || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  if (event.key === "Escape") leave();
  board.obeyKey(event.key);
  byId({ g: "goal", h: "hint", u: "undo" }[event.key])?.click();
});
