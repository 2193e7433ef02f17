// The prompt and its buttons: a decision, a move to confirm, an undo to agree to, a wait, or the end.

import { button, byId, fill, make } from "./dom.js";
import { isAway, nameOf } from "./seats.js";

const SPARE_PX = 40;
const row = (...buttons) => make("div", { class: "buttons" }, buttons);

function undoQuestion({ asker, waiting_for, is_mine, is_for_me, is_on_one_screen }, act) {
  const answer = (agrees, text) => button(text, () => act("consent", { agrees }));
  const question = is_on_one_screen
    ? "That move may have shown a secret. Does everyone agree to undo it?"
    : `${asker} asks to undo their last move. ${is_for_me ? "Do you agree?" : `Waiting for ${waiting_for} to agree.`}`;
  return make("div", { class: "question", role: "alert" }, make("p", {}, question), row(is_for_me ? [answer(true, "Agree"), answer(false, "Refuse")] : is_mine && answer(false, "Withdraw")));
}

function theEnd({ outcome, next_game, has_seat, is_live }, playAgain) {
  const again = is_live && (has_seat || next_game) && button(next_game ? "Join the next game" : "Play again", playAgain, { class: "primary" });
  const scores = outcome.standings.length && make("ul", { class: "standings" }, outcome.standings.map((each) => make("li", {}, each)));
  return [outcome.verdict, [scores, row(again, make("a", { class: "button", href: "/" }, "Another game"))]];
}

function waiting(table, act) {
  const seat = table.seats[table.deciding];
  if (!table.is_live) return [`${nameOf(seat)} is to decide.`];
  if (table.pass_to !== null) return [`${nameOf(seat)} is next.`, row(button(`Pass the screen to ${nameOf(seat)}`, () => act("sit", { seat: null }), { class: "primary" }))];
  if (seat.who !== "human") return [`${nameOf(seat)} is thinking…`];
  const standIn = table.has_seat && isAway(seat) && button("Let a bot play for them", () => act("seat_a_bot", { seat: table.deciding }));
  return [`Waiting for ${nameOf(seat)}${isAway(seat) ? ", who is away" : ""}…`, standIn && row(standIn)];
}

function soFar({ so_far }) {
  return so_far.some((each) => each.asked) && make("ul", { class: "so-far" }, so_far.map(({ asked, answer }) => make("li", {}, asked && `${asked} `, make("strong", {}, answer))));
}

// `hands` has `act`, `step`, `leave` and `playAgain`.
export function drawDock(table, decision, hands) {
  const { act, step, leave } = hands;
  const { draft } = table;
  const [heading, body] = table.outcome
    ? theEnd(table, hands.playAgain)
    : draft.is_ready
      ? ["Is this right?", [soFar(draft), row(button("Confirm", () => step("confirm"), { class: "primary" }))]]
      : decision
        ? [decision.heading, [soFar(draft), decision.draw()]]
        : waiting(table, act);
  const isHalfMade = draft.depth > 0 || decision?.isNarrowed;
  const back = () => (decision?.isNarrowed ? leave() : step("back"));
  fill(
    byId("prompt"),
    make("h2", { id: table.outcome && "verdict" }, heading),
    isHalfMade && button("Back", back),
    draft.depth > 1 && button("Cancel", leave, { "aria-keyshortcuts": "Escape" }),
  );
  const hasAStandIn = table.seats.some((each) => each.is_mine && each.has_a_stand_in) && !table.outcome;
  fill(
    byId("choices"),
    table.undo && undoQuestion(table.undo, act),
    table.fault && make("pre", { class: "finding" }, `The rules went wrong.\n${table.fault}`),
    hasAStandIn && make("div", { class: "question" }, make("p", {}, "A bot is playing your seat."), row(button("Take it back", () => act("take_back")))),
    body,
  );
  byId("decision").classList.toggle("mine", Boolean(table.decision));
  return Boolean(isHalfMade);
}

let tallest = 0;
const holdHeight = (pixels) => byId("decision").style.setProperty("--tallest", `${(tallest = pixels)}px`);

// At the start of a move, the board gets back room that is well worth a jump.
export function giveRoomBack() {
  const held = tallest;
  holdHeight(0);
  const needed = byId("decision").offsetHeight;
  holdHeight(needed + SPARE_PX < held ? needed : Math.max(needed, held));
}

new ResizeObserver(() => {
  holdHeight(Math.max(tallest, byId("decision").offsetHeight));
}).observe(byId("decision"));
