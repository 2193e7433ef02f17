"""Every operator, effect and built-in function, each declared once for the checker, lint, the compiler and the docs.

The model holds these rows, so other files ask `operator is ops.ADD`, or about a trait, and never compare a spelling.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from operator import eq, ge, gt, le, lt, ne
from typing import Any

# Traits, as bits. What has none of the first four is pure.
READS = 1  # It reads the state of play.
CHANGES = 2
CHANCE = 4
FAILS = 8  # It can stop the game with a fault.
LINEAR = 16  # It goes through the collections that it is given.
GROWS = 32  # Its result can be longer than what it is given, so its size is checked.
COMPARES = 64  # Its answer tells which of the things given are the same.
SELECTS = 128  # It gives some of the items that it is given, and no others.
OF_THE_BOARD = 256


@dataclass(frozen=True, eq=False)
class Operator:
    """Types are written as in the language, with T for any type.

    `python` is what the Python engine runs: `{0}` is an operand, `{0!h}` the first use of one that is needed again,
    and `{t}` a temporary. An operator with none is lowered to branches, loops and slots.
    """

    name: str
    parameters: tuple[tuple[str, str], ...]
    result: str
    traits: int
    python: str
    description: str
    # How a rulebook says a call of it.
    phrase: str

    @property
    def signature(self) -> str:
        return f"{self.name}({', '.join(name for name, _ in self.parameters)})"

    @property
    def is_variadic(self) -> bool:
        return bool(self.parameters) and self.parameters[-1][0].startswith("*")

    def has(self, traits: int) -> bool:
        return bool(self.traits & traits)

    def __repr__(self) -> str:
        return self.name

    def __reduce__(self) -> tuple[Any, ...]:
        return named, (self.name,)


OPERATORS: dict[str, Operator] = {}
# Those that a ruleset calls by name.
BUILTINS: dict[str, Operator] = {}


def named(name: str) -> Operator:
    return OPERATORS[name]


def declare(signature: str, traits: int = 0, python: str = "", description: str = "", phrase: str = "") -> Operator:
    head, _, result = signature.partition("): ")
    name, _, parameters = head.removesuffix(")").partition("(")
    pairs = tuple((each.split(": ")[0], each.split(": ")[1]) for each in parameters.split(", ") if each)
    assert name not in OPERATORS, name
    operator = OPERATORS[name] = Operator(name, pairs, result or "nothing", traits, python, description, phrase)
    if description:
        BUILTINS[name] = operator
    return operator


# Numbers and conditions

_CHECKED = "({t} if -9223372036854775807 <= ({t} := %s) <= 9223372036854775807 else overflow())"
ADD = declare("add(a: number, b: number): number", FAILS, _CHECKED % "{0} + {1}")
SUBTRACT = declare("subtract(a: number, b: number): number", FAILS, _CHECKED % "{0} - {1}")
MULTIPLY = declare("multiply(a: number, b: number): number", FAILS, _CHECKED % "{0} * {1}")
DIVIDE = declare("divide(a: number, b: number): number", FAILS, "({0} // ({1} or by_zero()))")
DIVIDE_UP = declare("divide_up(a: number, b: number): number", FAILS, "(-(-{0} // ({1} or by_zero())))")
MODULO = declare("modulo(a: number, b: number): number", FAILS, "({0} % ({1} or by_zero()))")
LESS = declare("<(a: T, b: T): flag", LINEAR, "({0} < {1})")
AT_MOST = declare("<=(a: T, b: T): flag", LINEAR, "({0} <= {1})")
MORE = declare(">(a: T, b: T): flag", LINEAR, "({0} > {1})")
AT_LEAST = declare(">=(a: T, b: T): flag", LINEAR, "({0} >= {1})")
EQUAL = declare("==(a: T, b: T): flag", LINEAR | COMPARES, "({0} == {1})")
UNEQUAL = declare("!=(a: T, b: T): flag", LINEAR | COMPARES, "({0} != {1})")
MIN_OF = declare("min_of(*values: T): T", LINEAR, "min({all})")
MAX_OF = declare("max_of(*values: T): T", LINEAR, "max({all})")
AND = declare("and(a: flag, b: flag): flag")
OR = declare("or(a: flag, b: flag): flag")
NOT = declare("not(a: flag): flag", 0, "(not {0})")
IF = declare("if(condition: flag, then: T, otherwise: T): T")
ORDERINGS = (LESS, AT_MOST, MORE, AT_LEAST)
COMPARISONS = (*ORDERINGS, EQUAL, UNEQUAL)
# For values that are known before play.
HOLDS: dict[Operator, Callable[..., Any]] = {LESS: lt, AT_MOST: le, MORE: gt, AT_LEAST: ge, EQUAL: eq, UNEQUAL: ne}

# What may be none

EXISTS = declare("exists(value: optional T): flag", 0, "({0} is not None)")
MISSING = declare("missing(value: optional T): flag", 0, "({0} is None)")
OTHERWISE = declare("otherwise(value: optional T, fallback: T): T")
PRESENT = declare("present(value: optional T): T", FAILS | SELECTS)
CAST = declare("cast(value: T): optional T", SELECTS)
ONE_OR_NONE = declare("one_or_none(value: optional T): list of T", SELECTS, "(() if {0!h} is None else ({0},))")

# Collections and records

LIST = declare("list(*items: T): T", SELECTS | GROWS, "({all})")
PART = declare("part(record: T, at: number): T", 0, "{0}[{1}]")
RANGE = declare("range(first: number, last: number): list of number", FAILS, "numbers(S, {0}, {1})")
ANY = declare("any(items: list of T): flag", 0, "(not not {0})")
CONTAINS = declare("contains(items: list of T, item: T): flag", LINEAR | COMPARES, "({1} in {0})")
OCCURRENCES = declare("occurrences(items: list of T, item: T): number", LINEAR | COMPARES, "{0}.count({1})")
INDEX = declare(
    "index(items: list of T, at: number): optional T", SELECTS, "({0}[{1} - 1] if 0 < {1} <= len({0}) else None)"
)
CONCATENATE = declare("concatenate(a: list of T, b: list of T): list of T", GROWS, "({0} + {1})")
WITHOUT = declare("without(items: list of T, unwanted: list of T): list of T", LINEAR | COMPARES, "without({0}, {1})")
TO_SET = declare("to_set(items: list of T): list of T", LINEAR | COMPARES, "tuple(sorted(set({0})))")
TO_COUNTS = declare("to_counts(items: list of T): list of T", LINEAR, "tuple(sorted({0}))")
# What brings a list into each form of collection that has an order of its own.
IN_FORM = {"set": TO_SET, "counts": TO_COUNTS}
REPEAT = declare("repeated(items: list of T, times: number): list of T", FAILS, "repeated({0}, {1})")
WITH_COUNT = declare(
    "with_count(items: list of T, item: T, times: number): list of T", LINEAR | GROWS | FAILS, "with_count({all})"
)
TO_MAP = declare("to_map(entries: list of T): T", LINEAR, "to_map({0})")
WITH_ENTRY = declare("with_entry(map: T, key: T, value: T): T", LINEAR | GROWS | COMPARES, "to_map((*{0}, ({1}, {2})))")
KEYS = declare("keys(map: T): list of T", LINEAR, "tuple(dict({0}))")
LOOKUP = declare("lookup(map: T, key: T): optional T", LINEAR | COMPARES, "lookup({0}, {1})")

# Queries, which try an expression on each item. The last four finish a list of (key, item).

WHERE = declare("where(items: list of T): list of T", SELECTS)
EACH = declare("each(items: list of T): list of T")
HIGHEST = declare("highest(pairs: list of T): list of T", LINEAR | SELECTS, "best_by({0}, max)")
LOWEST = declare("lowest(pairs: list of T): list of T", LINEAR | SELECTS, "best_by({0}, min)")
SORTED = declare("sorted(pairs: list of T): list of T", LINEAR | SELECTS, "sorted_by({0})")
GROUPED = declare("grouped(pairs: list of T): list of list of T", LINEAR | SELECTS, "grouped_by({0})")

# Where pieces are, and who holds what

ROW_OF = declare("row_of(piece: T): T")
CONTENTS = declare("contents(place: T): list of T", READS)
CONTENTS_OF_ALL = declare("contents_of_all(places: list of T): list of T", READS)
PLACE = declare("place(piece: Piece): optional Place", READS)
ZONE = declare("zone(piece: Piece): optional Zone", READS)
ZONES = declare("zones(piece: Piece): list of Zone", READS, "zones_of(s, {0})")
HOLDER = declare("holder(piece: Piece): optional T", READS)
GRANTED = declare("granted(ability: Ability, owner: T): number", READS)
WITH_GRANTEES = declare("with_grantees(holders: list of T, ability: number): list of T", READS)
FETCH = declare("fetch(row: T, amount: number, place: Place): list of T", READS | FAILS, "fetch(s, {0}, {1}, {2})")
WHEREABOUTS = (PLACE, ZONE, ZONES, HOLDER)

# Effects

_MOVES = READS | CHANGES | FAILS
# Where in its pile a draw takes each piece from.
TOP, BOTTOM, ANYWHERE = range(3)
DRAW = declare(
    "draw(deck: pile of T, amount: number, place: Place, end: number, face_down: flag): list of T",
    _MOVES | CHANCE,
    "draw(S, {all})",
)
PUT = declare("put(pieces: list of T, place: Place, face_down: flag)", _MOVES)
PUT_UNDER = declare("put_under(pieces: list of T, pile: Place)", _MOVES)
PUT_ACROSS = declare("put_across(pieces: list of T, zones: list of Zone)", _MOVES, "put_across(s, {0}, {1})")
REMOVE = declare("remove(pieces: list of T)", READS | CHANGES, "remove(s, {0})")
SWAP = declare("swap(first: Piece, second: Piece)", _MOVES, "swap(s, {0}, {1})")
SHUFFLE = declare("shuffle(pile: Place)", READS | CHANGES, "shuffle(s, {0})")
REVEAL = declare("reveal(pieces: list of T, players: list of Player)", READS | CHANGES, "reveal(s, {0}, {1})")
CLUE = declare(
    "clue(pieces: list of T, players: list of Player, groups: list of list of T)", READS | CHANGES, "clue(s, {all})"
)
REVOKE = declare("revoke(ability: Ability, owners: list of T)", READS | CHANGES)
PUTS = (PUT, PUT_UNDER, PUT_ACROSS)
REVEALS = (REVEAL, CLUE)

# Built-in functions: numbers and lists

COUNT = declare("count(items: list of T): number", 0, "len({0})", "How many items there are.", "the number of {0}")
SUM = declare(
    "sum(numbers: list of number): number",
    LINEAR | FAILS,
    _CHECKED % "sum({0})",
    "Their total; 0 for none.",
    "the total of {0}",
)
ABS = declare("abs(amount: number): number", 0, "abs({0})", "The amount without its sign.", "the size of {0}")
MIN = declare(
    "min(items: list of T): optional T",
    LINEAR,
    "(min({0}) if {0!h} else None)",
    "The lowest number or earliest enum member. Also `min(a, b)`.",
    "the lowest of {0}",
)
MAX = declare(
    "max(items: list of T): optional T",
    LINEAR,
    "(max({0}) if {0!h} else None)",
    "The highest number or latest enum member. Also `max(a, b)`.",
    "the highest of {0}",
)
FIRST = declare(
    "first(items: list of T): optional T",
    SELECTS,
    "({0}[0] if {0!h} else None)",
    "The first item. Of a pile, the bottom one.",
    "the first of {0}",
)
LAST = declare(
    "last(items: list of T): optional T",
    SELECTS,
    "({0}[-1] if {0!h} else None)",
    "The last item. Of a pile, the top one.",
    "the last of {0}",
)
UNIQUE = declare(
    "unique(items: list of T): list of T",
    LINEAR | SELECTS | COMPARES,
    "unique({0})",
    "The items without repeats.",
    "{0} (each once)",
)
TAKE = declare(
    "take(amount: number, items: list of T): list of T",
    LINEAR | SELECTS,
    "take({0}, {1})",
    "The first few items, or all if there are fewer.",
    "the first {0} of {1}",
)
DROP = declare(
    "drop(amount: number, items: list of T): list of T",
    LINEAR | SELECTS,
    "drop({0}, {1})",
    "All but the first few items.",
    "all but the first {0} of {1}",
)
REVERSED = declare(
    "reversed(items: list of T): list of T", LINEAR | SELECTS, "{0}[::-1]", "The items, last first.", "{0} (last first)"
)
FLATTEN = declare(
    "flatten(lists: list of list of T): list of T",
    LINEAR | GROWS,
    "flatten({0})",
    "The items of each list, one list after another.",
    "{0}",
)
HANDFULS = declare(
    "handfuls(amount: number, goods: counts of T): list of counts of T",
    LINEAR | GROWS | FAILS,
    "handfuls({0}, {1})",
    "Each different way to pick exactly so many of them.",
    "the ways to pick {0} of {1}",
)
TURNED = declare(
    "turned(rows: list of list of T, quarters: number): list of list of T",
    LINEAR | GROWS,
    "turned({0}, {1})",
    "A drawing, after so many quarter turns clockwise.",
    "{0} after {1} quarter turns",
)
POSITION = declare(
    "position(item: T, items: list of T): optional number",
    LINEAR | COMPARES,
    "position({0}, {1})",
    "Where the item first stands, counting from 1.",
    "the place of {0} among {1}",
)
STARTING_FROM = declare(
    "starting_from(item: T, items: list of T): list of T",
    LINEAR | COMPARES,
    "starting_from({0}, {1})",
    "The items as a ring, read from that one on.",
    "{1}, starting with {0}",
)
COULD_BE = declare(
    "could_be(piece: T): list of type of T",
    READS,
    "",
    "The rows that fit all that everyone has seen or been told of it.",
    "what {0} could be",
)
HOW_NEAR = declare(
    "how_near(condition: flag): number",
    0,
    "",
    "[How near it is to holding](#how-near-a-condition-is), from 0 to 100.",
    "how nearly {0}",
)
# The same for bots, which must tell small steps apart: from 0 to WHOLE.
NEARNESS, WHOLE = declare("nearness(condition: flag): number"), 1_000_000
# Those that may also be given several values in place of one list.
OF_SEVERAL = {MIN: MIN_OF, MAX: MAX_OF}

# Built-in functions: chance

ROLL = declare(
    "roll(dice: number): list of number",
    CHANCE | FAILS,
    "roll(S, {0})",
    "A list of that many six-sided dice, rolled. `sum` adds them up.",
    "a roll of {0} dice",
)
ROLL_DIE = declare(
    "roll_die(sides: number): number",
    CHANCE | FAILS,
    "roll_die(S, {0})",
    "Rolls one die, numbered from 1.",
    "a roll of a die with {0} sides",
)
SHUFFLED = declare(
    "shuffled(items: list of T): list of T",
    CHANCE | FAILS,
    "",
    "The items in a random order.",
    "{0} in a random order",
)
RANDOM = declare(
    "random(faces: list of T): T",
    CHANCE | FAILS,
    "",
    "One item by chance: a die with those faces.",
    "a random one of {0}",
)
PEEK = declare(
    "peek(deck: pile of T, amount: number): list of T",
    _MOVES | CHANCE,
    "peek(S, {0}, {1})",
    "The top pieces, top first. They stay, and nobody sees them.",
    "the top {1} of {0}",
)
# Those that run a pile's `when empty` rule.
FROM_A_PILE = (DRAW, PEEK)

# The board. The last two operands of a question that has Python say which edges and zones can be passed.

NEIGHBOURS = declare("neighbours(zone: Zone): list of Zone", OF_THE_BOARD)
BORDERS = declare("borders(zone: Zone): list of Edge", OF_THE_BOARD)
DISTANCE = declare(
    "distance(start: Zone, end: Zone): optional number",
    OF_THE_BOARD,
    "distance(S, {0}, {1}, {2}, {3})",
    "The fewest steps between them; none with no route.",
    "the distance from {0} to {1}",
)
STEPS_TOWARD = declare(
    "steps_toward(start: Zone, end: Zone): list of Zone",
    OF_THE_BOARD,
    "steps_toward(S, {0}, {1}, {2}, {3})",
    "The first step of every shortest route.",
    "the first steps from {0} toward {1}",
)
RAY = declare(
    "ray(start: Zone, heading: Direction): list of Zone",
    OF_THE_BOARD,
    "",
    "The zones in a straight line, nearest first.",
    "the zones in a line from {0} going {1}",
)
RAYS = declare(
    "rays(start: Zone): list of list of Zone",
    OF_THE_BOARD,
    "rays(S, {0}, {1}, {2})",
    "Every straight line that leaves any cell of the zone.",
    "the straight lines from {0}",
)
GROUP = declare(
    "group(start: Zone): list of Zone",
    OF_THE_BOARD,
    "",
    "The zone and all that can be reached from it.",
    "the zones connected to {0}",
)
SHAPES = declare(
    "shapes(zone: Zone, pattern: text): list of list of Zone",
    OF_THE_BOARD | FAILS,
    "shapes(S, {0}, {1}, {2}, {3})",
    'Each way to lay a shape such as "XX/XX" over the zone.',
    "the ways to lay {1} over {0}",
)
