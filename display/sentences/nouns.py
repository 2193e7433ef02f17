"""Expressions as things."""

from __future__ import annotations

import re
from dataclasses import dataclass, field, replace
from typing import Literal, Self

from ...dsl import operators as ops
from ...dsl.model import code
from ...dsl.model.code import Expression, Local, Operation
from ...dsl.model.types import FLAG, NUMBER, Type
from ...dsl.wording import listed, with_article
from .english import IT, THEY, Noun, common, is_counted, several, so_many, the, verb_for, with_its_objects, words
from .vocabulary import Vocabulary, is_standard, library_wording

Determiner = Literal["the", "a", "no", "every", "each", ""]
# A value is spelt out in place of its name if that takes no more than this, and lies no deeper.
LONGEST, _DEEPEST = 80, 3
_UNSAID = (ops.PRESENT, ops.CAST, ops.ONE_OR_NONE, ops.FLATTEN, ops.TO_SET, ops.TO_COUNTS, ops.TO_MAP, ops.ROW_OF)
_PHRASES = {
    ops.ADD: "{0} plus {1}",
    ops.SUBTRACT: "{0} minus {1}",
    ops.MULTIPLY: "{0} times {1}",
    ops.DIVIDE: "{0} divided by {1}, rounded down",
    ops.DIVIDE_UP: "{0} divided by {1}, rounded up",
    ops.MODULO: "the remainder of {0} divided by {1}",
    ops.RANGE: "{0} to {1}",
    ops.CONCATENATE: "{0} and {1}",
    ops.WITHOUT: "{0} less {1}",
    ops.REPEAT: "{1} {0}",
    ops.INDEX: "the one in place {1} of {0}",
    ops.KEYS: "those in {0}",
    ops.PLACE: "the place of {0}",
    ops.ZONES: "the zones under {0}",
    ops.HOLDER: "whoever has {0}",
}
_OF_EACH = {
    ops.HIGHEST: "with the highest",
    ops.LOWEST: "with the lowest",
    ops.SORTED: "in order of",
    ops.GROUPED: "grouped by",
}


def bare(value: Expression) -> Expression:
    """Without the conversions that the checker put round it."""
    while isinstance(value, Operation) and (
        value.operator in _UNSAID
        or (value.operator is ops.LIST and len(value.operands) == 1 and value.type.is_collection)
    ):
        value = value.operands[0]
    return value


def is_operation(value: Expression | None, *operators: ops.Operator) -> bool:
    return isinstance(value, Operation) and value.operator in operators


def operands(value: Expression) -> list[Expression]:
    return value.operands if isinstance(value, Operation | code.BoardQuery) else []


@dataclass(frozen=True)
class Nouns:
    """`names` says what to call a local: by a noun, or by what it stands for."""

    vocabulary: Vocabulary
    names: dict[Local, Noun | tuple[Expression, Self]] = field(
        default_factory=dict[Local, "Noun | tuple[Expression, Self]"]
    )
    depth: int = 0

    def clause(self, condition: Expression, is_denied: bool = False) -> str:
        raise NotImplementedError

    def relative(self, test: code.Lambda, is_plural: bool, is_denied: bool = False) -> str:
        raise NotImplementedError

    def calling(self, local: Local, name: Noun | Expression) -> Self:
        return replace(self, names={**self.names, local: name if isinstance(name, Noun) else (name, self)})

    def inside(self, called: code.Call) -> Self:
        given = {local: (value, self) for local, value in zip(called.routine.parameters, called.arguments, strict=True)}
        return replace(self, names=dict(given), depth=self.depth + 1)

    def resolved(self, value: Expression) -> tuple[Expression, Self]:
        """What a name stands for, and the speaker who knows that expression's own names."""
        value = bare(value)
        meaning = self.names.get(value.local) if isinstance(value, code.Read) else None
        return meaning[1].resolved(meaning[0]) if isinstance(meaning, tuple) else (value, self)

    def spelt_out(self, called: code.Call) -> tuple[Expression, Self] | None:
        formula = self.vocabulary.formula(called.routine)
        is_open = formula and self.depth < _DEEPEST and not is_standard(called.routine)
        return (formula, self.inside(called)) if formula and is_open else None

    def number(self, value: Expression) -> int | None:
        """If the rules or the data fix it."""
        value, _ = self.resolved(value)
        if isinstance(value, code.Member) and value.subject is None and value.field.role == "printed":
            return value.field.values.get(0) if value.type.present == NUMBER else None
        return value.value if isinstance(value, code.Constant) and value.type == NUMBER else None

    def amount(self, value: Expression, unit: str) -> str:
        number = self.number(value)
        return f"{unit} equal to {self.noun(value)}" if number is None else so_many(str(number), unit)

    def worded(self, wording: str, arguments: list[Expression]) -> str:
        def part(found: re.Match[str]) -> str:
            value = arguments[int(found[1])]
            return self.amount(value, found[2]) if found[2] else self.noun(value).text

        return re.sub(r"the ([\w ]+?) of you\b", r"your \1", re.sub(r"\{(\d)(?::(\w+))?\}", part, wording))

    def message(self, message: code.Message) -> str:
        values = iter(message.arguments)

        def part(each: str | code.Slot) -> str:
            if isinstance(each, str):
                return each
            return self.amount(next(values), each.plural) if each.singular else self.noun(next(values)).text

        return re.sub(r"\b(an?|the|your|their) (?:the|a|an) ", r"\1 ", "".join(map(part, message.parts)))

    def noun(self, value: Expression) -> Noun:
        value, speaker = self.resolved(value)
        return speaker._noun(value)

    def _noun(self, value: Expression) -> Noun:
        if (number := self.number(value)) is not None:
            return Noun(str(number))
        if isinstance(value, code.Read):
            known = self.names.get(value.local)
            return known if isinstance(known, Noun) else _local(value.local)
        if isinstance(value, code.Constant):
            return self._constant(value)
        if value.type == FLAG:
            return Noun(f"whether {self.clause(value)}")
        if isinstance(value, code.Member):
            return self._member(value)
        if isinstance(value, code.Call):
            return self._value(value)
        if self._described(value, "the") is not None:
            return self.items(value, "the")
        if isinstance(value, code.Query):
            return self._of_each(value)
        assert isinstance(value, Operation | code.BoardQuery)
        return self._operation(value)

    def _constant(self, constant: code.Constant) -> Noun:
        type, value, values = constant.type.present, constant.value, self.vocabulary.values
        if value is None or value == ():
            return Noun("nothing")
        if type.form == "pile":
            return the(values.text(value, type))
        if type.form in ("thing", "row"):
            row = values.rows[int(value)]
            if type.form == "row":
                return Noun(with_article(row.name) if row.plural != row.name else row.name)
            is_common = row.name == row.kind.name or (type.is_thing("Zone") and re.fullmatch("[a-z_ ]{3,}", row.name))
            return Noun("the " * bool(is_common) + values.name(row))
        if type.is_collection and type.item.form == "row" and len(value) == len(type.item.kind.all_rows) > 2:
            return Noun(f"the types of {common(type.item.kind.name)}", True)
        return Noun(
            f"“{value}”" if type.form == "text" else values.text(value, type), type.is_collection and len(value) > 1
        )

    def _member(self, member: code.Member) -> Noun:
        name = self.vocabulary.values.heading(member.field)
        if member.subject:
            return self.noun(member.subject).own(name)
        return Noun(wording) if (wording := library_wording("values", member.field)) else the(name)

    def _value(self, called: code.Call) -> Noun:
        routine, is_many = called.routine, called.type.present.is_collection
        if wording := library_wording("values", routine):
            return Noun(self.worded(wording, called.arguments), is_many)
        if (inner := self.spelt_out(called)) and len((spelt := inner[1].noun(inner[0])).text) <= LONGEST:
            return spelt
        name = words(routine.name) if is_standard(routine) else self.vocabulary.name(routine, words(routine.name))
        given = [self.noun(each) for each in called.arguments]
        if len(given) == 1 and with_its_objects(words(routine.name), "", "of").endswith(" of "):
            return Noun(given[0].own(name).text, is_many)
        joint = with_its_objects(words(routine.name), "", "for").removeprefix(words(routine.name))
        return Noun(f"the {name}" + f"{joint}{listed(map(str, given))}" * bool(given), is_many)

    def _of_each(self, query: code.Query) -> Noun:
        body, item = bare(query.test.body), query.test.local
        if isinstance(body, code.Read) and body.local is item:
            return self.noun(query.source)
        said = self.calling(item, IT).noun(body).text
        if re.fullmatch(r"its [^ ]+( [^ ]+)?", said):
            return Noun(self.noun(query.source).own(several(said.removeprefix("its "))).text, True)
        each = Noun(f"that {_sort_of(item.type)}")
        return Noun(f"{self.calling(item, each).noun(body)}, for {self.items(query.source, 'each')}", True)

    def _operation(self, value: Operation | code.BoardQuery) -> Noun:
        operator, given, is_many = value.operator, value.operands, value.type.present.is_collection
        if operator is ops.IF:
            return Noun(f"{self.noun(given[1])} if {self.clause(given[0])}, or else {self.noun(given[2])}", is_many)
        if operator is ops.OTHERWISE:
            is_evident = self.number(given[1]) == 0 or value.span is given[0].span
            return (
                self.noun(given[0]) if is_evident else Noun(f"{self.noun(given[0])} (if none, {self.noun(given[1])})")
            )
        if operator is ops.LIST:
            return Noun(listed(self.noun(each).text for each in given) or "nothing", len(given) > 1)
        if operator is ops.PART:
            return self.noun(given[0]).own(
                words(list(given[0].type.present.record.members)[self.number(given[1]) or 0])
            )
        if operator is ops.ZONE:
            return self.noun(given[0]).own("zone")
        if operator in (ops.LOOKUP, ops.OCCURRENCES):
            return self._entry(value)
        if operator is ops.COUNT:
            counted = self.items(given[0], "").text
            return Noun(f"the {'size' if counted.startswith('the ') else 'number'} of {counted}")
        if operator in ops.OF_SEVERAL.values():
            word = "lower" if operator is ops.MIN_OF else "higher"
            return Noun(
                f"the {word[:-1] + 'st' if given[2:] else word} of {listed(self.noun(each).text for each in given)}"
            )
        if operator in (ops.FIRST, ops.LAST, ops.RANDOM):
            return self._one_of(operator, bare(given[0]))
        if operator is ops.TAKE and isinstance(given[1], code.Everything) and given[1].scope == "spare":
            return self._from_the_supply(given[0], given[1])
        if operator is ops.DRAW:
            return Noun(self.drawn(value), self.number(given[1]) != 1)
        if operator is ops.ROLL:
            return Noun("a die roll" if self.number(given[0]) == 1 else f"a roll of {self.amount(given[0], 'dice')}")
        if operator is ops.SUM and is_operation(bare(given[0]), ops.ROLL):
            return self.noun(given[0])
        if operator is ops.SUBTRACT and self.number(given[0]) == 0:
            return Noun(f"minus {self.noun(given[1])}")
        if operator is ops.REPEAT:
            return Noun(f"{self.noun(given[1])} {re.sub('^(1|an?) ', '', self.noun(given[0]).text)}", True)
        phrase = _PHRASES.get(operator) or operator.phrase or words(operator.name)
        parts = [self._operand(each, operator) for each in given]
        return Noun(
            phrase.format(*parts) + (self.by_way_of(value) if isinstance(value, code.BoardQuery) else ""), is_many
        )

    def _operand(self, value: Expression, outer: ops.Operator) -> str:
        """Brackets keep a sum's words from running into those around it."""
        inner, speaker = self.resolved(value)
        while isinstance(inner, code.Call) and (opened := speaker.spelt_out(inner)):
            inner, speaker = opened[1].resolved(opened[0])
        said = self.noun(value).text
        is_a_sum = (
            is_operation(inner, ops.ADD, ops.SUBTRACT) and outer is not ops.ADD and re.search(" plus | minus ", said)
        )
        is_a_pair = is_operation(inner, *ops.OF_SEVERAL.values())
        return f"({said})" if is_a_sum or is_a_pair or ", " in said else said

    def _entry(self, value: Operation | code.BoardQuery) -> Noun:
        whole, key = self.noun(value.operands[0]), self.noun(value.operands[1])
        if value.operator is ops.LOOKUP:
            return Noun(f"{whole} for {key}")
        return Noun(f"the {key.text.removeprefix('the ')} in {whole}")

    def _one_of(self, operator: ops.Operator, items: Expression) -> Noun:
        if is_operation(items, ops.DRAW):
            return self.noun(items)
        if (
            is_operation(items, ops.CONTENTS)
            and operands(items)[0].type.present.form == "pile"
            and operator is not ops.RANDOM
        ):
            end = "bottom" if operator is ops.FIRST else "top"
            return Noun(f"the {end} {_sort_of(items.type.item)} of {self.noun(operands(items)[0])}")
        one = self.items(items, "a").text
        if operator is ops.RANDOM:
            return Noun(f"{one}, picked at random")
        word = "first" if operator is ops.FIRST else "last"
        if isinstance(items, code.Query) and items.operator in (ops.HIGHEST, ops.LOWEST):
            return Noun(re.sub("^an? ", "the ", one))
        return Noun(re.sub("^(an? |one (?=of))", f"the {word} ", one))

    def _from_the_supply(self, amount: Expression, things: code.Everything) -> Noun:
        one, many = self._sort(things)
        number = self.number(amount)
        said = (
            with_article(one)
            if number == 1
            else f"{number} {many}"
            if number is not None
            else self.amount(amount, many)
        )
        return Noun(f"{said} from the supply", number != 1)

    def drawn(self, draw: Operation | code.BoardQuery) -> str:
        pile, amount, _, end, _ = draw.operands
        sort = _sort_of(draw.type.item)
        how = ("from", "from the bottom of", "at random from")[self.number(end) or 0]
        cards = with_article(sort) if self.number(amount) == 1 else self.amount(amount, several(sort))
        return f"{cards} {how} {self.noun(pile)}"

    def by_way_of(self, question: code.BoardQuery) -> str:
        tests = (("across borders", question.edges), ("through zones", question.zones))
        return "".join(f" {way} {self.relative(test, True)}" for way, test in tests if test)

    def items(self, value: Expression, determiner: Determiner) -> Noun:
        """A collection, as "the cards in your hand", "a card in your hand", "no cards in your hand" and so on."""
        value, speaker = self.resolved(value)
        is_many = determiner in ("the", "no", "")
        if isinstance(value, code.Call) and (inner := speaker.spelt_out(value)):
            spelt = inner[1].items(inner[0], determiner)
            if len(spelt.text) <= LONGEST:
                return spelt
        if (said := speaker._described(value, determiner)) is not None:
            return Noun(with_article(said) if determiner == "a" else f"{determiner} {said}".strip(), is_many)
        whole = speaker._noun(value)
        if determiner == "the":
            return whole
        if is_many and whole.text.startswith("the ") and whole.is_plural:
            return Noun(f"{determiner} {whole.text.removeprefix('the ')}".strip(), True)
        start = {"a": "one of ", "no": "none of ", "every": "each of ", "each": "each of ", "": ""}[determiner]
        return Noun(start + whole.text, is_many)

    def _sort(self, things: code.Everything) -> tuple[str, str]:
        """One of them, and several."""
        row, speaker = self.resolved(things.row) if things.row else (None, self)
        if isinstance(row, code.Constant):
            its = self.vocabulary.values.rows[int(row.value)]
            return its.name, its.plural
        one, like = _sort_of(things.kind.type), f" of {speaker.noun(row)}" if row else ""
        return (f"copy{like}", f"copies{like}") if like else (one, several(one))

    def _described(self, value: Expression, determiner: Determiner) -> str | None:
        """With no determiner. None if the collection has no noun of its own."""
        is_many = determiner in ("the", "no", "")
        if isinstance(value, code.Everything):
            return self._sort(value)[is_many] + " in the supply" * (value.scope == "spare")
        if where := self._where(value):
            sort = _sort_of(value.type.item)
            return f"{several(sort) if is_many else sort} {where}"
        if not isinstance(value, code.Query) or value.operator is ops.EACH:
            return None
        if value.operator is ops.WHERE:
            return self._kept(value, determiner)
        key = re.sub("^(its|the) ", "", self.calling(value.test.local, IT).noun(value.test.body).text)
        order = f"{_OF_EACH[value.operator]} {key}"
        order = re.sub("^in order of minus (?:its )?(.*)", r"in falling order of \1", order)
        return f"{self._head(value.source, determiner)} {order}"

    def _head(self, source: Expression, determiner: Determiner) -> str:
        said = self.items(source, determiner).text
        sort = _sort_of(source.type.item)
        found = re.fullmatch(r"(?:the|an?|no|every|each) (?!of )(.*)", said)
        if found or not determiner:
            return found[1] if found else said
        return f"{several(sort) if determiner in ('the', 'no') else sort} among {self.noun(source)}"

    def _where(self, value: Expression) -> str:
        value, speaker = self.resolved(value)
        if is_operation(value, ops.CONTENTS, ops.CONTENTS_OF_ALL):
            return speaker.located(operands(value)[0])
        if isinstance(value, code.BoardQuery) and value.operator in (ops.NEIGHBOURS, ops.BORDERS):
            word = "next to" if value.operator is ops.NEIGHBOURS else "round"
            return f"{word} {speaker.noun(value.operands[0])}{speaker.by_way_of(value)}"
        is_touching = isinstance(value, code.Member) and value.field.name == "next to"
        return (
            f"next to {speaker.noun(value.subject)}"
            if isinstance(value, code.Member) and value.subject and is_touching
            else ""
        )

    def located(self, place: Expression) -> str:
        said = self.noun(place).text
        return f"{'on' if bare(place).type.present.is_piece or said == 'the table' else 'in'} {said}"

    def _kept(self, query: code.Query, determiner: Determiner) -> str:
        test, item, is_many = query.test.body, query.test.local, determiner in ("the", "no", "")
        speaker = self.calling(query.given.local, query.given.value) if query.given else self
        if is_operation(test, ops.EXISTS) and isinstance(operands(test)[0], code.Read):
            return self._head(query.source, determiner)
        if query.given and is_operation(test, ops.CONTAINS):
            where = self._where(query.given.value) or f"among {self.noun(query.given.value)}"
            return f"{self._head(query.source, determiner)} {where}"
        if query.given:
            return f"{self._head(query.source, determiner)} other than {self.noun(query.given.value)}"
        sort = None
        if isinstance(test, code.IsKind) and isinstance(test.subject, code.Read):
            sort = code.Everything(test.span, query.type, test.kind)
        elif is_operation(test, ops.EQUAL) and is_operation(row := operands(test)[0], ops.ROW_OF):
            is_of_the_item = isinstance(piece := operands(row)[0], code.Read) and piece.local is item
            sort = (
                code.Everything(test.span, query.type, query.type.item.kind, operands(test)[1])
                if is_of_the_item
                else None
            )
        is_a_flag = isinstance(test, code.Member) and isinstance(test.subject, code.Read) and test.subject.local is item
        if isinstance(test, code.Member) and is_a_flag and isinstance(query.source, code.Everything):
            # "The zones that are gates" are "the gates", and "the doors that are closed" are "the closed doors".
            verb = verb_for(test.field.name)
            if found := re.fullmatch(r"be an? (.+)", verb):
                return several(found[1]) if is_many else found[1]
            if found := re.fullmatch(r"be (\w+)", verb):
                return f"{found[1]} {self._head(query.source, determiner)}"
        if sort:
            return f"{self._sort(sort)[is_many]} {self._where(query.source) or f'among {self.noun(query.source)}'}"
        return f"{self._head(query.source, determiner)} {speaker.relative(query.test, is_many)}"

    def holding(self, value: Expression) -> tuple[Noun, str] | None:
        """For a number that someone has so many of: who, and of what."""
        value, speaker = self.resolved(value)
        if is_operation(value, ops.OCCURRENCES):
            (counts, owner), key = speaker.resolved(operands(value)[0]), speaker.resolved(operands(value)[1])[0]
            if isinstance(counts, code.Member) and counts.subject and isinstance(key, code.Constant):
                return owner.noun(counts.subject), self.vocabulary.values.text(key.value, key.type)
        if not (isinstance(value, code.Member) and value.subject and value.type.present == NUMBER):
            return None
        unit = self.vocabulary.values.heading(value.field)
        return (speaker.noun(value.subject), unit) if is_counted(unit) else None


def _sort_of(type: Type) -> str:
    type = type.present
    if type.form == "row":
        return f"type of {common(type.kind.name)}"
    if type.is_thing("Edge"):
        return "border"
    return common(type.of.name) if type.of else "group" if type.is_collection else type.form


def _local(local: Local) -> Noun:
    if local.name in ("it", "me", "owner"):
        return THEY if local.type.is_collection else Noun(f"the {_sort_of(local.type)}")
    return Noun(the(local.name).text, local.type.present.is_collection and the(local.name).is_plural)
