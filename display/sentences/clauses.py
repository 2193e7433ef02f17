"""Conditions as what holds, or does not."""

from __future__ import annotations

import re

from ...dsl import operators as ops
from ...dsl.model import code
from ...dsl.model.code import Expression, Operation
from ...dsl.wording import listed, with_article
from .english import IT, Noun, as_a_clause, common, so_many, verb_for, with_its_objects, words
from .nouns import LONGEST, Nouns, bare, is_operation, operands
from .vocabulary import is_standard, library_wording

_ORDERINGS = {ops.LESS: "less than", ops.AT_MOST: "at most", ops.MORE: "more than", ops.AT_LEAST: "at least"}
_OPPOSITES = {ops.LESS: ops.AT_LEAST, ops.AT_MOST: ops.MORE, ops.EQUAL: ops.UNEQUAL, ops.EXISTS: ops.MISSING}
# Private characters stand for the item of a `where` until it is known how the clause starts.
_ITEM, _ITS = "\ue002", "\ue003"


class Speaker(Nouns):
    def relative(self, test: code.Lambda, is_plural: bool, is_denied: bool = False) -> str:
        """What follows "the doors": "that are closed"."""
        said = self._about(test, is_plural, is_denied)
        if not said.startswith((_ITEM, _ITS)):
            return f"for which {self.calling(test.local, IT).clause(test.body, is_denied)}"
        said = re.sub(f"(^|(?<= and )|(?<= or )){_ITS}", "whose", re.sub(f"^{_ITEM}", "that", said))
        said = re.sub(f"((?<= and )|(?<= or )){_ITEM} ", "", said)
        return _with_pronouns(said, is_plural)

    def _about(self, test: code.Lambda, is_plural: bool, is_denied: bool) -> str:
        # An item of a `where` further out must not be taken for this one.
        outer = {local: IT for local, name in self.names.items() if isinstance(name, Noun) and name.text == _ITEM}
        inner = Speaker(self.vocabulary, {**self.names, **outer}, self.depth)
        item = Noun(_ITEM, is_plural, _ITS)
        said = inner.calling(test.local, item).clause(test.body, is_denied)
        held = re.fullmatch(f"there (?:is|are) ([^{_ITEM}{_ITS}]+ (?:in|on) (?:{_ITEM}|{_ITS} \\w+))", said)
        return item.does(f"have {held[1]}") if held else said

    def clause(self, condition: Expression, is_denied: bool = False) -> str:
        condition, speaker = self.resolved(condition)
        return speaker._clause(condition, is_denied)

    def _clause(self, condition: Expression, is_denied: bool) -> str:
        if isinstance(condition, Operation):
            return self._tested(condition, is_denied)
        if isinstance(condition, code.IsKind):
            return self.noun(condition.subject).does(f"be {with_article(common(condition.kind.name))}", is_denied)
        if isinstance(condition, code.Member) and condition.subject:
            return self.noun(condition.subject).does(verb_for(condition.field.name), is_denied)
        if isinstance(condition, code.Call):
            return self._asked(condition, is_denied)
        if isinstance(condition, code.Constant):
            return "always" if bool(condition.value) != is_denied else "never"
        assert isinstance(condition, code.Member | code.Read)
        return as_a_clause((condition.field if isinstance(condition, code.Member) else condition.local).name, is_denied)

    def _asked(self, called: code.Call, is_denied: bool) -> str:
        routine, given = called.routine, called.arguments
        if wording := library_wording("conditions", routine):
            return self.noun(given[0]).does(self.worded(wording, given), is_denied)
        if (inner := self.spelt_out(called)) and len(spelt := inner[1].clause(inner[0], is_denied)) <= LONGEST:
            return spelt
        if given:
            subject, *objects = map(self.noun, given)
            said = subject.does(verb_for(routine.name), is_denied)
            said = with_its_objects(said, listed(map(str, objects)), "with") if objects else said
        else:
            said = as_a_clause(routine.name, is_denied)
        # The last word of its name leads the reader to its definition.
        last = words(routine.name).split(" ")[-1]
        before, found, after = said.rpartition(last) if not given[1:] else said.partition(last)
        return before + self.vocabulary.name(routine, last) + after if found and not is_standard(routine) else said

    def _tested(self, test: Operation, is_denied: bool) -> str:
        operator, given = test.operator, test.operands
        if operator is ops.NOT:
            return self.clause(given[0], not is_denied)
        if operator in (ops.AND, ops.OR):
            return self._joined(test, is_denied)
        if operator is ops.IF:
            then, otherwise = (self.clause(each, is_denied) for each in given[1:])
            return f"{then} if {self.clause(given[0])}, or else {otherwise}"
        if operator is ops.ANY:
            return self._any(given[0], is_denied)
        if operator is ops.CONTAINS:
            return self._contained(given[0], given[1], is_denied)
        if operator in (ops.EXISTS, ops.MISSING):
            return self._exists(given[0], is_denied != (operator is ops.MISSING))
        if operator is ops.PART:
            name = list(given[0].type.present.record.members)[self.number(given[1]) or 0]
            return self.noun(given[0]).does(verb_for(name), is_denied)
        if operator is ops.OTHERWISE:
            return self.clause(given[0], is_denied)
        if operator not in ops.COMPARISONS:
            return self._operation(test).does("hold", is_denied)
        opposites = _OPPOSITES | {other: one for one, other in _OPPOSITES.items()}
        return self._compared(opposites[operator] if is_denied else operator, *given)

    def _joined(self, test: Operation, is_denied: bool) -> str:
        word = " and " if (test.operator is ops.AND) != is_denied else " or "
        parts = [self.clause(each, is_denied) for each in test.operands]
        other = " or " if word == " and " else " and "
        return word.join(f"({each})" if other in re.sub(r"\(.*\)", "", each) else each for each in parts)

    def _any(self, items: Expression, is_denied: bool) -> str:
        items, speaker = self.resolved(items)
        is_tested = isinstance(items, code.Query) and items.operator is ops.WHERE and not items.given
        if isinstance(items, code.Query) and is_tested and (said := speaker._quantified(items, is_denied)):
            return said
        if is_operation(items, ops.CONTENTS) and operands(items)[0].type.present.form == "pile":
            return speaker.noun(operands(items)[0]).does("be empty", not is_denied)
        if is_operation(items, ops.WITHOUT) and items.type.form == "counts":
            wanted, held = map(speaker.noun, operands(items))
            return held.does(f"include {wanted}", not is_denied)
        if isinstance(items, code.Member) and items.subject:
            name = self.vocabulary.values.heading(items.field)
            return speaker.noun(items.subject).does(f"have {'no' if is_denied else 'some'} {name}")
        said = speaker.items(items, "no" if is_denied else "a")
        return f"there {'are' if said.is_plural else 'is'} {said}".replace("there is one of", "there are any of")

    def _quantified(self, query: code.Query, is_denied: bool) -> str:
        """ "every gate is locked", where the test can be said of its item."""
        test, source = query.test, bare(query.source)
        if not source.type.is_collection and source.type.present.form != "pile":
            return self.calling(test.local, source).clause(test.body, is_denied)
        is_every = is_denied and is_operation(test.body, ops.NOT)
        is_a_filter = isinstance(test.body, code.IsKind) or (
            is_operation(test.body, ops.EQUAL) and is_operation(operands(test.body)[0], ops.ROW_OF)
        )
        subject = self.items(source, "every" if is_every else "no" if is_denied else "a")
        said = self._about(test, subject.is_plural, is_every)
        if is_a_filter:
            return ""
        if said.startswith(_ITS) and not subject.is_plural and said.count(_ITS) == 1 and len(subject.text.split()) == 2:
            return f"{subject}'s{_with_pronouns(said[1:], False)}"
        if not said.startswith(_ITEM):
            return f"for {subject}, {_with_pronouns(said, False)}" if is_every else ""
        rest = re.sub(f"((?<= and )|(?<= or )){_ITEM} ", "", said.removeprefix(_ITEM))
        return subject.text + _with_pronouns(rest, subject.is_plural)

    def _contained(self, items: Expression, item: Expression, is_denied: bool) -> str:
        items, speaker = self.resolved(items)
        if is_operation(items, ops.RANGE):
            where = f"from {speaker.noun(items)}"
        elif isinstance(items, code.Constant) or is_operation(items, ops.LIST):
            where = " or ".join(speaker.noun(items).text.rsplit(" and ", 1))
        else:
            where = speaker._where(items) or speaker.items(items, "a").text
        return self.noun(item).does(f"be {where}", is_denied)

    def _exists(self, value: Expression, is_denied: bool) -> str:
        value, speaker = self.resolved(value)
        if is_operation(value, ops.PLACE, ops.ZONE):
            where = "in play" if is_operation(value, ops.PLACE) else "on the board"
            return speaker.noun(operands(value)[0]).does(f"be {where}", is_denied)
        if isinstance(value, code.Member) and value.subject:
            name = self.vocabulary.values.heading(value.field)
            return speaker.noun(value.subject).does(f"have {f'no {name}' if is_denied else with_article(name)}")
        if is_operation(value, ops.FIRST, ops.LAST) and not is_operation(bare(operands(value)[0]), ops.DRAW):
            return speaker._any(operands(value)[0], is_denied)
        said = re.sub("^(the|that|an?) ", "", whole := speaker.noun(value).text)
        if said == whole:
            return speaker.noun(value).does("exist", is_denied)
        return f"there is {f'no {said}' if is_denied else with_article(said)}"

    def _compared(self, operator: ops.Operator, left: Expression, right: Expression) -> str:
        (value, speaker), number = self.resolved(left), self.number(right)
        while isinstance(value, code.Call) and (inner := speaker.spelt_out(value)):
            if not is_operation(inner[1].resolved(inner[0])[0], ops.COUNT):
                break
            value, speaker = inner[1].resolved(inner[0])
        if isinstance(value, code.Call) and value.routine.role == "ability":
            return speaker.noun(value.arguments[0]).does(f"have {words(value.routine.name)}", operator is not ops.MORE)
        bound = {**_ORDERINGS, ops.LESS: "fewer than", ops.EQUAL: "exactly"}.get(operator)
        is_none = (operator, number) in ((ops.EQUAL, 0), (ops.AT_MOST, 0), (ops.LESS, 1))
        if is_operation(value, ops.COUNT) and number is not None and bound:
            items = operands(value)[0]
            if is_none or (operator, number) in ((ops.MORE, 0), (ops.AT_LEAST, 1)):
                return speaker._any(items, is_none)
            said = re.sub("^an? ", "", speaker.items(items, "a").text) if number == 1 else speaker.items(items, "").text
            return f"there {'is' if number == 1 else 'are'} {bound} {number} {said.removeprefix('one ')}"
        if number is not None and bound and (held := self.holding(left)):
            return held[0].does(f"have {f'no {held[1]}' if is_none else so_many(f'{bound} {number}', held[1])}")
        if is_operation(value, ops.ZONE, ops.PLACE) and operator not in _ORDERINGS:
            return speaker.noun(operands(value)[0]).does(f"be {self.located(right)}", operator is ops.UNEQUAL)
        subject, other = self.noun(left), self.noun(right)
        if operator in _ORDERINGS:
            return subject.does(f"be {_ORDERINGS[operator]} {other}")
        return subject.does(f"be {other}", operator is ops.UNEQUAL)


def _with_pronouns(said: str, is_plural: bool) -> str:
    said = re.sub(f"{_ITEM}(?= (?:are|have|do|can))", "they" if is_plural else "it", said)
    return said.replace(_ITEM, "them" if is_plural else "it").replace(_ITS, "their" if is_plural else "its")
