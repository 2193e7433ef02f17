// The start page: a game, its mission and variants, and who sits where.

import "./slips.js";
import { button, byId, fill, make } from "./dom.js";
import { drawLinks } from "./links.js";
import { watch } from "./preview.js";
import { hostOf, keepHost, recentTables, remember } from "./recent.js";
import { post } from "./requests.js";

const SITTERS = { human: "Person", greedy: "Bot", mcts: "Bot that searches (slower)", random: "Bot that plays at random" };
const games = await (await fetch("/api/games")).json();
const option = (value, text) => make("option", { value }, text);
const chosenGame = () => games.find((each) => each.name === byId("game").value);
const seats = () => [...byId("seats").querySelectorAll("select")].map((each) => each.value);
const addressOf = (token) => `${location.origin}/table#${token}`;
let seatNames = [];
let isStarting = false;

function wish() {
  const variants = [...byId("variants").querySelectorAll(":checked")].map((each) => each.value);
  const players = Number(byId("players").value) || null;
  return { game: byId("game").value, mission: byId("mission").value, variants, players };
}

function showGame() {
  const { missions, variants, players } = chosenGame();
  const box = ({ name, is_chosen }) => Object.assign(make("input", { type: "checkbox", value: name }), { checked: is_chosen });
  const tick = (variant) => make("label", { class: "tick" }, box(variant), variant.title);
  fill(byId("mission"), option("", "The usual one"), missions.map((each) => option(each.name, each.title)));
  byId("mission").value = missions.find((each) => each.is_chosen)?.name ?? "";
  fill(byId("variants"), variants.map(tick));
  byId("mission-field").hidden = !missions.length;
  byId("variants-field").hidden = !variants.length;
  fill(byId("players"), players ? [option(players, String(players))] : []);
  fill(byId("seats"));
  refresh();
}

function refresh() {
  byId("start").disabled = true;
  complain("");
  watch(wish(), chosenGame().is_editable, (preview) => {
    byId("start").disabled = !preview;
    if (preview) showSeats(preview);
    // The number that was chosen may be what no longer fits.
    else byId("players").prepend(byId("players").querySelector("[value='']") ?? option("", "The fewest"));
  });
}

function showSeats(preview) {
  fill(byId("players"), preview.players.map((count) => option(count, String(count))));
  byId("players").value = preview.seats.length;
  if (String(seatNames) === String(preview.seats) && seats().length) return;
  const earlier = seats();
  seatNames = preview.seats;
  const rows = seatNames.map((name, seat) => {
    const select = make("select", { change: showSharing }, Object.entries(SITTERS).map((each) => option(...each)));
    select.value = earlier[seat] ?? (seat ? "greedy" : "human");
    return make("label", { class: "field" }, name, select);
  });
  fill(byId("seats"), rows);
  showSharing();
}

function showSharing() {
  byId("sharing-field").hidden = seats().filter((each) => each === "human").length < 2;
}

function complain(text) {
  byId("problem").hidden = !text;
  fill(byId("problem"), text);
}

// The history keeps the host's key for a reload. The address must not, since people pass that on.
async function showLinks(host) {
  fill(byId("links").querySelector("div"), await drawLinks(host));
  history.replaceState({ host }, "");
  byId("links").hidden = false;
  byId("links").focus();
}

async function start(event) {
  event.preventDefault();
  if (isStarting) return;
  isStarting = true;
  try {
    const isShared = !byId("sharing-field").hidden && byId("setup").elements.sharing.value === "links";
    const { links, host } = await post("/api/tables", { ...wish(), seats: seats(), on_one_screen: !isShared });
    keepHost(host);
    if (!isShared) return location.assign(addressOf(links[0].token));
    for (const { token, seats } of links.filter((each) => each.seats.length)) remember(token, `${chosenGame().title}, as ${seatNames[seats[0]]}`);
    await showLinks(host);
  } finally {
    isStarting = false;
  }
}

async function openRecord() {
  const [file] = byId("record").files;
  byId("record").value = "";
  const { links } = await post("/api/records", file);
  location.assign(`${location.origin}/table?replay#${links[0].token}`);
}

const orComplain = (act) => (event) => act(event).catch((error) => complain(error.message));
const recent = recentTables().map(({ token, title, time }) => {
  const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const links = hostOf(token) && button("Links", orComplain(() => showLinks(hostOf(token))));
  return make("li", {}, make("a", { href: addressOf(token) }, title), " ", make("span", { class: "faint" }, when), " ", links);
});
fill(byId("recent").querySelector("ul"), recent);
byId("recent").hidden = !recent.length;
fill(byId("game"), games.map((each) => option(each.name, each.title)));
byId("game").addEventListener("change", showGame);
for (const id of ["mission", "variants", "players"]) byId(id).addEventListener("change", refresh);
byId("setup").addEventListener("submit", orComplain(start));
byId("open").addEventListener("click", () => byId("record").click());
byId("record").addEventListener("change", orComplain(openRecord));
showGame();
showSharing();
if (history.state?.host) orComplain(showLinks)(history.state.host);
