"""Expressions in words: as things, and as what holds or does not."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace

from ...dsl import operators as ops
from ...dsl.model.ruleset import Ruleset
from ...dsl.model.types import FLAG
from ...dsl.operators import BUILTINS
from ...dsl.syntax.tree import Node
from ...dsl.wording import identifier, listed, plural, with_article
from .english import bare, is_clause, owned, predicate, relative, several, the, with_its_objects, words

_THINGS = {
    "add": "{0} plus {1}",
    "subtract": "{0} minus {1}",
    "multiply": "{0} times {1}",
    "divide": "{0} divided by {1}, rounded down",
    "divide_up": "{0} divided by {1}, rounded up",
    "counted": "{0} {1}",
    "item": "it",
    "modulo": "the remainder of {0} divided by {1}",
    "negate": "minus {0}",
    "range": "{0} to {1}",
    "in": "{0} in {1}",
    "next_to": "{0} next to {1}",
    "except": "{0} other than {1}",
    "otherwise": "{0} (or else {1})",
    "spare": "{0} in the supply",
    "all": "all {0}",
    "cast": "{0}",
    "index": "the entry for {1} in {0}",
    "entry": "{1} for {0}",
    "true": "yes",
    "false": "no",
    "none": "none",
    "team": "the team",
    "any_amount": "any number of",
}
# What is said of each item goes in {1}.
_OF_EACH = {
    "highest": "{0} with the highest {1}",
    "lowest": "{0} with the lowest {1}",
    "sorted": "{0} in order of {1}",
    "grouped": "{0} grouped by {1}",
}
_COMPARISONS = {"<": "less than", "<=": "at most", ">": "more than", ">=": "at least"}
_OPPOSITES = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_CONDITIONS = {"and", "or", "not", "any", "no", "has", "any_has", "no_has", "every_has", "compare"}
_NEGATIVE = {"is_not": "is", "is_not_in": "is_in", "not_in_play": "in_play", "no": "any", "no_has": "any_has"}


class Vocabulary:
    """What sort of thing each of a game's names is."""

    def __init__(self, ruleset: Ruleset) -> None:
        components = ruleset.components
        self.kinds = components.kinds
        self.rows = {identifier(row.name): row for row in components.rows if row.kind.name != "Pile"}
        owners = (*components.kinds.values(), *components.records.values())
        fields = [each for owner in owners for each in owner.members.values()]
        values = [each for each in ruleset.routines.values() if each.role == "value"]
        self.members = {each.name for each in fields} | {each.name for each in values if len(each.parameters) == 1}
        self.members |= {"zone", "zones", "place", "holder", "type"}
        self.flags = {each.name for each in (*fields, *components.shared.values()) if each.type is FLAG}
        self.flags |= {each.name for each in values if each.result is FLAG}
        self.about_no_thing = {
            each.name for each in values if each.parameters and not each.parameters[0].type.holds_things
        }
        self.shared = {*components.shared, *(each.name for each in values if not each.parameters)}
        self.procedures = {name for name, each in ruleset.routines.items() if each.role != "value"}
        settings = (each for each in components.shared.values() if each.role == "printed")
        self.numbers = {each.name: each.values.get(0) for each in settings if each.type.present.form == "number"}


@dataclass(frozen=True)
class Speaker:
    """`names` are the locals, with what to call those that have a better name. `has_item`: "it" means something."""

    vocabulary: Vocabulary
    names: dict[str, str] = field(default_factory=dict[str, str])
    has_item: bool = False

    def about_item(self, name: str = "it") -> Speaker:
        return replace(self, names={**self.names, name: "it"}, has_item=name == "it")

    def thing(self, node: Node) -> str:
        kind = node.kind
        if kind in _THINGS:
            return _THINGS[kind].format(*map(self.thing, node.rest()))
        if kind in _OF_EACH:
            items, inner = self._named_item(node[0])
            return _OF_EACH[kind].format(items, re.sub("^(its|the) ", "", inner.thing(node[1])))
        if kind in _CONDITIONS or kind in _NEGATIVE or kind in _NEGATIVE.values():
            return f"whether {self.clause(node)}"
        return getattr(self, f"_{kind.lower()}")(node)

    def _number(self, node: Node) -> str:
        return node.text

    def _string(self, node: Node) -> str:
        return f"“{self.message(node)}”"

    def message(self, node: Node) -> str:
        """Each placeholder is named as well as its last name allows."""

        def named(found: re.Match[str]) -> str:
            code, _, noun = found[1].partition(":")
            *owners, name = re.findall(r"[^\W\d]\w*", code) or [code]
            if not re.fullmatch(r"[\w.]+", code):
                return "…" if not noun else f"so many {plural(noun.partition('/')[0])}"
            text = owned(self._word(owners[-1]), words(name)) if owners else self._word(name)
            return f"{text} of {plural(noun.partition('/')[0])}" if noun else text

        return re.sub(r"\b(an?|the|your|their) the ", r"\1 ", re.sub(r"\{([^{}]*)\}", named, node.string))

    def _name(self, node: Node) -> str:
        return self._word(node.text)

    def _word(self, name: str) -> str:
        vocabulary = self.vocabulary
        if name in self.names:
            return self.names[name] or the(name)
        if self.has_item and name in vocabulary.members and name not in vocabulary.shared:
            return f"its {words(name)}"
        if name in vocabulary.kinds:
            return f"the {several(name)}"
        if (row := vocabulary.rows.get(name)) and name not in vocabulary.shared:
            is_own_name = row.kind.is_piece or row.name != name
            return f"the {row.plural}" if row.copies > 1 else row.name if is_own_name else words(name)
        number = vocabulary.numbers.get(name)
        return the(name) + f" ({number})" * (number is not None)

    def one(self, node: Node) -> str:
        """A kind or a row, as one of them."""
        row = self.vocabulary.rows.get(node.text)
        is_sort = node.text in self.vocabulary.kinds or (row and row.kind.is_piece and row.copies > 1)
        return (
            with_article(row.name if row else words(node.text))
            if is_sort and node.text not in self.names
            else self.thing(node)
        )

    def _member(self, node: Node) -> str:
        if (
            node[0].text in self.vocabulary.kinds
            and self.vocabulary.kinds[node[0].text].is_enum
            and node[1].text in self.vocabulary.rows
        ):
            return words(node[1].text)
        return owned(self.thing(node[0]), words(node[1].text))

    def _bracketed(self, node: Node) -> str:
        is_sum = node[0].kind in ("add", "subtract", "conditional")
        return f"({self.thing(node[0])})" if is_sum else self.thing(node[0])

    def _list(self, node: Node) -> str:
        return listed(map(self.thing, node.rest())) or "nothing"

    _map = _list

    def _call(self, node: Node) -> str:
        # Among several, a sum is bracketed, or its words would run into the next.
        forms = ("({})" if each.kind in ("add", "subtract") and node.rest(2) else "{}" for each in node.rest(1))
        name, arguments = node[0].text, list(map(str.format, forms, map(self.thing, node.rest(1))))
        if name in BUILTINS and name not in self.vocabulary.members:
            phrase = BUILTINS[name].phrase
            parts = [listed(arguments)] if "{1}" not in phrase else arguments
            are_several = re.match(r"the [\w -]*?s\b(?!')", parts[0]) and "'s " not in parts[0].partition(" in ")[0]
            if BUILTINS[name] is ops.COUNT:
                return phrase.format(bare(parts[0])) if are_several else f"the size of {parts[0]}"
            return phrase.format(*parts).replace(" dice dice", " dice")
        if name in self.vocabulary.flags:
            return f"whether {self.clause(node)}"
        return with_its_objects(f"the {words(name)}", listed(arguments), "of" if len(arguments) == 1 else "for")

    def _each(self, node: Node) -> str:
        inner = replace(self, names={**self.names, node[1].text: ""})
        return f"{inner.thing(node[0])} for each {words(node[1].text)} among {self.thing(node[2])}"

    def _conditional(self, node: Node) -> str:
        return f"{self.thing(node[1])} if {self.clause(node[0])}, and otherwise {self.thing(node[2])}"

    def _is_binding(self, node: Node) -> bool:
        """In `card in hand where ...`, the first name is new."""
        name, vocabulary = node[0].text, self.vocabulary
        is_known = (
            name in self.names or name in vocabulary.shared or name in vocabulary.kinds or name in vocabulary.rows
        )
        return node[0].kind == "NAME" and not is_known

    def _named_item(self, node: Node) -> tuple[str, Speaker]:
        node = node[0] if node.kind == "bracketed" else node
        if node.kind == "in" and self._is_binding(node):
            return self.thing(node[1]), self.about_item(node[0].text)
        return self.thing(node), self.about_item()

    def _where(self, node: Node, is_denied: bool = False) -> str:
        items, inner = self._named_item(node[0])
        return f"{items} {relative(inner.clause(node[1], is_denied))}"

    def _through_edges(self, node: Node) -> str:
        return f"{self.thing(node[0])}, by way of {node.kind[-5:]} {relative(self.about_item().clause(node[1]))}"

    _through_zones = _through_edges

    def _draw(self, node: Node) -> str:
        into = f" into {self.thing(node[2])}" if node.maybe(2) else ""
        return f"{self.thing(node[0]) if node.maybe(0) else 'one'} drawn from {self.thing(node[1])}{into}"

    def _draw_bottom(self, node: Node) -> str:
        return self._draw(node).replace(" drawn from ", " drawn from the bottom of ", 1)

    def _draw_any(self, node: Node) -> str:
        return self._draw(node).replace(" drawn from ", " drawn at random from ", 1)

    def _types(self, node: Node) -> str:
        return f"the types of {words(node[0].text)}"

    def _some_copies(self, node: Node) -> str:
        return f"{self.thing(node[0])} {bare(self.thing(node[1]))} from the supply"

    def _one_copy(self, node: Node) -> str:
        return f"{self.one(node[0])} from the supply"

    def clause(self, node: Node, is_denied: bool = False) -> str:
        kind = _NEGATIVE.get(node.kind, node.kind)
        is_denied ^= kind != node.kind
        verb = "is not" if is_denied else "is"
        match kind:
            case "not":
                return self.clause(node[0], not is_denied)
            case "bracketed":
                return self.clause(node[0], is_denied)
            case "true" | "false":
                return "always" if (kind == "true") != is_denied else "never"
            case "and" | "or":
                return self._joined(node, is_denied)
            case "any":
                return self._any(node[0], is_denied)
            case "every_has" if not is_denied:
                items, inner = self._named_item(node[0])
                return f"for each of {items}, {inner.clause(node[1])}"
            case "any_has" | "every_has":
                is_every = kind == "every_has"
                return f"there are {'no ' * (is_denied != is_every)}{bare(self._where(node, is_every))}"
            case "has":
                return f"{self.thing(node[0])} {'does not have' if is_denied else 'has'} {bare(self.thing(node[1]))}"
            case "is":
                is_none = node[1].kind == "none" and node[0].kind == "NAME" and self.thing(node[0]).startswith("the ")
                if is_none:
                    return f"there is {with_article(words(node[0].text)) if is_denied else 'no ' + words(node[0].text)}"
                if node[1].text in self.vocabulary.flags or f"is_{node[1].text}" in self.vocabulary.flags:
                    return f"{self.thing(node[0])} {verb} {words(node[1].text)}"
                return f"{self.thing(node[0])} {verb} {self.one(node[1])}"
            case "is_in":
                return f"{self.thing(node[0])} {verb} among {self.thing(node[1])}"
            case "in_play":
                return f"{self.thing(node[0])} {verb} in play"
            case "compare":
                sign = _OPPOSITES[node[1].text] if is_denied else node[1].text
                amount = f"{_COMPARISONS[sign]} {self.thing(node[2])}"
                counted = re.fullmatch("the number of ([A-Z].*)", self.thing(node[0]))
                is_count = counted and node[0].kind == "call" and node[2].kind == "NUMBER" and node[2].number > 1
                return (
                    f"there are {amount.replace('less', 'fewer')} {counted[1]}"
                    if counted and is_count
                    else f"{self.thing(node[0])} is {amount}"
                )
            case "conditional":
                then, otherwise = (self.clause(each, is_denied) for each in node.rest(1))
                return f"{then} if {self.clause(node[0])}, and otherwise {otherwise}"
            case _:
                return self._flag(node, is_denied)

    def _joined(self, node: Node, is_denied: bool) -> str:
        def part(each: Node) -> str:
            inner = each[0] if each.kind == "not" else each
            inner = inner[0] if inner.kind == "bracketed" else inner
            is_mixed = inner.kind in ("and", "or") and (inner.kind != node.kind or each.kind == "not")
            return f"({self.clause(each, is_denied)})" if is_mixed else self.clause(each, is_denied)

        return (" and " if (node.kind == "and") != is_denied else " or ").join(map(part, node.rest()))

    def _any(self, node: Node, is_denied: bool) -> str:
        things = self.thing(node)
        if re.match(r"(the|all) [\w -]*?s\b(?!')", things) and node.kind != "member":
            return f"there are {'no ' * is_denied}{bare(things.removeprefix('all '))}"
        return f"there is {'nothing' if is_denied else 'something'} in {things}"

    def _flag(self, node: Node, is_denied: bool) -> str:
        if node.kind == "member":
            return f"{self.thing(node[0])} {predicate(node[1].text, is_denied)}"
        if node.kind == "call" and node[0].text in self.vocabulary.about_no_thing:
            given = listed(map(self.thing, node.rest(1)))
            return f"“{words(node[0].text)}” {'does not hold' if is_denied else 'holds'} for {given}"
        if node.kind == "call" and node[0].text not in BUILTINS:
            subject, *objects = map(self.thing, node.rest(1))
            said = predicate(node[0].text, is_denied)
            return f"{subject} {with_its_objects(said, listed(objects), 'for') if objects else said}"
        if node.kind == "NAME" and self.thing(node).startswith("its "):
            return f"it {predicate(node.text, is_denied)}"
        if node.kind == "NAME" and is_clause(node.text) and not is_denied:
            return f"the {words(node.text)}"
        name = f"“{words(node.text)}”" if node.kind == "NAME" else self.thing(node)
        return f"{name} {'does not hold' if is_denied else 'holds'}"
