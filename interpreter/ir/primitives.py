"""What the IR can ask of an engine, beyond the language's own operators. They are declared in the same way.

In the Python, `S` is the machine and `s` its store.
"""

from __future__ import annotations

from ...dsl.limits import COLLECTION_SIZE
from ...dsl.operators import CHANCE, CHANGES, FAILS, LINEAR, READS, declare
from .nodes import SETS

# Arithmetic that is known to stay within bounds, and other plain values

PLUS = declare("plus(a: number, b: number): number", 0, "({0} + {1})")
MINUS = declare("minus(a: number, b: number): number", 0, "({0} - {1})")
TIMES = declare("times(a: number, b: number): number", 0, "({0} * {1})")
QUOTIENT = declare("quotient(a: number, b: number): number", 0, "({0} // {1})")
REMAINDER = declare("remainder(a: number, b: number): number", 0, "({0} % {1})")
SCALED = declare(
    "scaled(a: number, factor: number, times: number): number", FAILS, "checked({0} * {1} ** min({2}, 64))"
)
SHIFTED = declare("shifted(a: number, by: number, times: number): number", FAILS, "checked({0} + {1} * {2})")
NONZERO = declare("nonzero(a: number): flag", 0, "({0} != 0)")
BETWEEN = declare("between(first: number, id: T, end: number): flag", 0, "({0} <= {1} < {2})")
TUPLE = declare("tuple(*parts: T): T", 0, "({all})")
ALL_BUT_LAST = declare("all_but_last(items: list of T): list of T", 0, "{0}[:-1]")
IN_ORDER = declare("in_order(items: list of T, picked: list of T): list of T", LINEAR, "in_order({0}, {1})")
ASCENDING = declare("ascending(ids: list of T): list of T", LINEAR, "tuple(sorted({0}))")
# For a few short lists, which are quicker to compare than to hash.
FEW_UNIQUE = declare("few_unique(lists: list of T): list of T", 0, "few_unique({0})")
SLOTS = declare("slots(first: number, end: number): list of T", READS, "tuple(s[{0}:{1}])")

# A set of things met so far, and a list that grows while a loop goes through it


SET_OF = declare("set_of(first: T): T", SETS, "{{{0}}}")
IS_IN = declare("is_in(item: T, set: T): flag", SETS, "({0} in {1})")
ADD_TO = declare("add_to(set: T, item: T)", SETS, "{0}.add({1})")

# Counting steps and memory

SPEND = declare("spend(steps: number)", SETS | FAILS, "S.steps -= {0}\nif S.steps < 0: audit(S)")
# For what cannot run up much of a debt before the next `spend`.
OWE = declare("owe(steps: number)", SETS, "S.steps -= {0}")
SETTLE_STEPS = declare("settle_steps()", SETS | FAILS, "if S.steps < 0: audit(S)")
SIZE_OF = declare("size_of(value: T): number", 0, "size_of({0})")
SIZE_OF_LISTS = declare("size_of_lists(lists: list of T): number", 0, "(len({0}) + sum(map(len, {0})))")
BOUNDED = declare(
    "bounded(items: list of T): list of T",
    FAILS,
    f"({{t}} if len({{t}} := {{0}}) <= {COLLECTION_SIZE} else too_many())",
)
BOUNDED_RECORDS = declare(
    "bounded_records(items: list of T, each: number): list of T",
    FAILS,
    f"({{t}} if len({{t}} := {{0}}) * {{1}} <= {COLLECTION_SIZE} else too_many())",
)
BOUNDED_DEEPLY = declare("bounded_deeply(value: T): T", FAILS | SETS, "sized_deeply(S, {0})")
BOUNDED_LISTS = declare("bounded_lists(lists: list of T): list of T", FAILS | SETS, "sized_lists(S, {0})")
WORDS = declare("words(values: T, message: number, is_logged: flag): T", FAILS | SETS, "words(S, {0}, {1}, {2})")

# Pieces and grants

_MOVES = READS | CHANGES | FAILS
PUT_AS = declare(
    "put_as(pieces: list of T, place: Place, face_down: flag, under: flag, order: number)",
    _MOVES,
    "put(s, {0}, {1}, {2}, {3}, {4})",
)
DRAW_EXACTLY = declare(
    "draw_exactly(deck: pile of T, amount: number, place: Place, end: number, face_down: flag): list of T",
    _MOVES | CHANCE,
    "draw_exactly(S, {all})",
)
ZONE_OF = declare("zone_of(place: optional Place): optional Zone", READS, "zone_of(s, {0})")
SPARE_AMONG = declare("spare_among(pieces: list of T): list of T", READS, "spare_among(s, {0})")
FITTING = declare("fitting(piece: Piece, rows: list of T): list of T", READS | LINEAR, "fitting(s, {0}, {1})")
UNAWARE = declare("unaware(piece: Piece): number", READS, "unaware(s, {0})")
PICK = declare("pick(faces: list of T, type: T): T", READS | CHANCE | FAILS, "random(S, {0}, {1})")
MIX = declare("mix(items: list of T, type: T): list of T", READS | CHANCE | FAILS, "shuffled(S, {0}, {1})")
RAY_OF = declare("ray_of(start: Zone, heading: Direction, with_edges: flag): list of T", 0, "ray_of({0}, {1}, {2})")
TIMES_GRANTED = declare(
    "times_granted(grants: list of T, ability: T, owner: T): number", LINEAR, "times_granted({all})"
)
GRANTEES = declare(
    "grantees(holders: list of T, grants: list of T, ability: T, ids: T): list of T", LINEAR, "with_grantees({all})"
)
REVOKED = declare("revoked(grants: list of T, ability: T, owners: list of T): list of T", LINEAR, "revoked({all})")
EXPIRED = declare("expired(grants: list of T, moment: number, actor: T): list of T", LINEAR, "expired({all})")
IN_TURN = declare("in_turn(waiting: list of T, active: number): list of T", LINEAR, "in_turn({0}, {1}, players)")

# Decisions. `among` holds, for each value, the list that it was picked from, which its label may depend on.

DISTINCT = declare(
    "distinct(seat: number, items: list of T, type: T): list of T", READS | LINEAR | FAILS, "distinct(S, {all})"
)
PLAIN_MOVE = declare("plain_move(stage: number, key: T): Move", 0, "M{0}[{1}]")
MOVE_AMONG = declare("move_among(stage: number, values: T, among: T): Move", 0, "M{0}.among({1}, {2})")
ONE_AMONG = declare(
    "one_among(stage: number, value: T, among: T): Move",
    0,
    "(M{0}[{1}] if {2}.__class__ is tuple else M{0}.among(({1},), ({2},)))",
)
OR_DECLINE = declare("or_decline(moves: list of Move): list of Move", 0, "or_decline({0})")
ACTION_OF = declare("action_of(move: Move): number", 0, "{0}.action")
VALUES_OF = declare("values_of(move: Move): T", 0, "{0}.values")
_OFFERS = READS | SETS | FAILS
_CHOICE = "stage: number, seat: number, items: list of T"
PICK_ONE = declare(f"pick_one({_CHOICE}): list of Move", _OFFERS, "pick_one(S, {all})")
PICK_MAYBE = declare(f"pick_maybe({_CHOICE}): list of Move", _OFFERS, "pick_maybe(S, {all})")
# The next step of a longer choice, or none when it is complete. A test is a function's number and its first arguments.
_STEP = f"{_CHOICE}, picked: list of T"
ARRANGE = declare(f"arrange({_STEP}): optional list of Move", _OFFERS, "arrange(S, {all})")
SHARE = declare(f"share({_STEP}, amount: number, cap: T, given: T): optional list of Move", _OFFERS, "share(S, {all})")
PICK_SOME = declare(
    f"pick_some({_STEP}, least: number, most: number, test: T, given: T): optional list of Move",
    _OFFERS,
    "pick_some(S, {all})",
)
IS_OPEN = declare("is_open(moves: list of Move): flag", 0, "(len({0}) > 1 or {0}.__class__ is MustAsk)")
FORCED = declare("forced(move: Move, seat: number)", READS | SETS, "if S.forced is not None: forced(S, {0}, {1})")
OFFER = declare(
    "offer(moves: list of Move, seat: number, asked: T)", SETS, "S.moves = {0}; S.player = {1}; S.asked = {2}"
)
UNVEIL = declare("unveil(move: Move): Move", READS | CHANGES | CHANCE, "unveil(S, {0})")
ANSWERS = declare("answers(sealed: list of T): T", 0, "to_map([each[2:4] for each in {0}])")
IS_PAUSED = declare("is_paused(result: T): flag", 0, "({0} is PAUSED)")

# The log, the end, faults and coverage

SAY = declare("say(entry: T)", SETS, "S.entries.append({0})")
SEATS = declare("seats(players: list of Player): number", LINEAR, "seats({0})")
SECRETS = declare("secrets(message: number, values: T): T", READS, "secrets(s, {0}, {1})")
SECRETS_AMONG = declare("secrets_among(things: list of T): T", READS | LINEAR, "secrets_among(s, {0})")
TOLD = declare("told(message: number, values: T): text", READS, "told(s, {0}, {1})")
ENDED_BY = declare("ended_by(message: number, values: T)", SETS, "S.ended_by = {0}, {1}")
WIN = declare("win(winners: list of Player, reason: text, is_tied: flag)", FAILS, "raise won({0}, players, {1}, {2})")
RANK = declare("rank(keys: list of T, lowest_first: T, reason: text)", FAILS, "raise ranked({all})")
IS_NONE = declare("is_none(written: text): T", FAILS, "missing({0})")
CONFLICT = declare("conflict(value: text, first: T, second: text)", FAILS, "conflict({all})")
BROKEN_INVARIANT = declare("broken_invariant(reason: text, found: text)", FAILS, "broken_invariant({0}, {1})")
SHORTAGE = declare("shortage(wanted: number, found: number, written: text)", FAILS, "shortage({all})")
NO_OPTIONS = declare("no_options()", FAILS, "no_options()")
NO_ACTIONS = declare("no_actions(site: number, actor: T)", READS | FAILS, "no_actions(S, {0}, {1})")
IS_SAMPLE = declare("is_sample(): flag", SETS, "S.is_sample")
REACHED = declare("reached(mark: number)", SETS, "reached[{0}] = None")

# For what is worked out on one seat's behalf. Each stops it, unless that seat could tell the answer.

_WATCHES = READS | FAILS
SEE_FIELD = declare("see_field(field: T, owner: T): T", _WATCHES, "see_field(S, {0}, {1})")
SEE_PIECE = declare("see_piece(thing: T): T", _WATCHES, "see_piece(S, {0})")
SEE_FACE = declare("see_face(thing: T, answers: T): T", _WATCHES, "see_face(S, {0}, {1})")
SEE_PLACE = declare("see_place(piece: Piece, question: T): Piece", _WATCHES, "see_place(S, {0}, {1})")
SEE_APART = declare("see_apart(values: T, type: T)", _WATCHES, "see_apart(S, {0}, {1})")
AS_SEEN = declare("as_seen(pieces: list of T): list of T", READS | LINEAR, "as_seen(s, {0}, S.player)")
IN_SEAT_ORDER = declare(
    "in_seat_order(pieces: list of T, seat: number): list of T", READS | LINEAR, "in_seat_order(s, {0}, {1})"
)

# What the optional passes add

IS_UNCHECKED = declare("is_unchecked(): flag", SETS, "S.unchecked")
SET_UNCHECKED = declare("set_unchecked(value: flag)", SETS, "S.unchecked = {0}")
START_LOOKING = declare("start_looking()", SETS, "S.memo = {{}}")
STOP_LOOKING = declare("stop_looking()", SETS, "S.memo = None")
IS_UNKNOWN = declare("is_unknown(result: T): flag", 0, "({0} is UNKNOWN)")
KEY = declare("key(function: number, *arguments: T): T", 0, "({all})")
RECALL = declare("recall(key: T): T", SETS, "(S.memo.get({0}, UNKNOWN) if S.memo else UNKNOWN)")
REMEMBER = declare("remember(key: T, result: T): T", SETS, "remember(S.memo, {0}, {1})")
HOLDS_NONE = declare("holds_none(wanted: T, items: list of T): flag", 0, "{0}.isdisjoint({1})")
GROUPS = declare("groups(key: T): T", SETS, "(S.memo and S.memo.get({0}) or groups(S.memo, {0}))")
GROUP_OF = declare("group_of(groups: T, zone: Zone): optional list of Zone", SETS, "{0}.get({1})")
KEEP_GROUP = declare("keep_group(groups: T, group: list of Zone)", SETS, "{0}.update(dict.fromkeys({1}, {1}))")
RECALL_FIXED = declare("recall_fixed(shelf: number, key: T): T", SETS, "K{0}.get({1}, UNKNOWN)")
REMEMBER_FIXED = declare("remember_fixed(shelf: number, key: T, result: T): T", SETS, "shelve(K{0}, {1}, {2})")
# For two things. `grid` is the ids that each can be.
_PAIR = "shelf: number, grid: T, first: T, second: T"
RECALL_PAIR = declare(f"recall_pair({_PAIR}): T", SETS, "K{0}.get(({2}, {3}), UNKNOWN)")
REMEMBER_PAIR = declare(f"remember_pair({_PAIR}, result: T): T", SETS, "shelve(K{0}, ({2}, {3}), {4})")
