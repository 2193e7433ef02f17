// Who sits where, and what can be done about it.

import { button, byId, fill, make } from "./dom.js";

export const nameOf = ({ name, nickname }) => (nickname ? `${name} (${nickname})` : name);
export const isAway = (seat) => seat.who === "human" && !seat.is_here;

function sitter(seat, isShown) {
  return seat.who !== "human" ? "bot" : isShown ? "you" : seat.is_here ? "here" : "away";
}

export function drawSeats(table, act) {
  const chip = (seat, at) => make("li", { "aria-current": at === table.deciding && "true" }, nameOf(seat), make("small", {}, sitter(seat, at === table.seat)));
  fill(byId("seats"), table.seats.map(chip));
  // A name may be half typed.
  if (byId("sitters").contains(document.activeElement) && document.activeElement.matches("input")) return;
  const row = (seat, at) => {
    const rename = ({ target }) => act("name", { seat: at, name: target.value });
    const field = seat.is_mine && make("input", { value: seat.nickname, maxlength: 24, placeholder: "Your name", "aria-label": `Who plays ${seat.name}`, change: rename });
    const standIn = table.has_seat && isAway(seat) && button("Let a bot play", () => act("seat_a_bot", { seat: at }));
    return make("li", {}, make("span", {}, make("strong", {}, seat.is_mine ? seat.name : nameOf(seat)), ` ${sitter(seat, seat.is_mine)}`), field, standIn);
  };
  fill(byId("sitters"), table.seats.map(row));
}
