"""Values as a printed page gives them, where play gives them as they are typed."""

from __future__ import annotations

import re
from collections import Counter
from typing import Any

from ..dsl.model.ruleset import Ruleset
from ..dsl.model.types import Field, Row, Type
from ..dsl.wording import counted, in_words, listed, spoken, with_article

_MOST_IN_ORDER = 4


class Values:
    def __init__(self, ruleset: Ruleset) -> None:
        self.rows, self.terms = ruleset.components.rows, ruleset.terms

    def heading(self, field: Field) -> str:
        return next(iter(self.terms.other_names(field.name)), spoken(field.name).strip())

    def name(self, row: Row) -> str:
        if row.kind.is_phrase:
            # The brackets of YAML are no part of the sentence.
            return re.sub(r"[\[\]{}]", "", row.name)
        return in_words(row.name).strip() if row.kind.name in ("Ability", "Action", "Pile") else spoken(row.name)

    def cell(self, value: Any, field: Field) -> str:
        """For a table or a card. What is missing, false or empty is left blank."""
        type = field.type.present
        if value is None or value is False or value == ():
            return ""
        if field.notation and type.form == "number":
            return re.sub(r"\d+", str(value), field.notation, count=1)
        # Two numbers are a range, which can be a single one.
        if field.notation and type.is_collection and len(value) == 2 and "/" not in field.notation:
            return "–".join(map(str, dict.fromkeys(value)))
        if type.is_collection and type.item.form == "number":
            return "/".join(map(str, value))
        is_of_words = type.is_collection and type.form != "counts" and type.item.form == "thing"
        # A short list of types may go by position, as a line for each level does.
        is_in_order = type.form == "list" and type.item.form == "row" and len(value) <= _MOST_IN_ORDER
        if is_in_order or (is_of_words and not type.item.is_piece):
            return ", ".join(self.text(each, type.item) for each in value)
        return self.text(value, type, with_articles=False)

    def text(self, value: Any, type: Type, with_articles: bool = True) -> str:
        type = type.present
        if value is None:
            return "none"
        if type.form in ("thing", "row", "pile"):
            return self.name(self.rows[int(value)])
        if type.form == "flag":
            return "yes" if value else "no"
        if type.form == "record":
            members = zip(value, type.record.members.values(), strict=True)
            # What is as it usually is goes without saying.
            cells = ((each, self.cell(part, each)) for part, each in members if part != each.values.get(0) or part == 0)
            return ", ".join(self.heading(each) + f" {it}" * (each.type.form != "flag") for each, it in cells if it)
        if type.form == "map":
            entries = (f"{self.text(key, type.parts[0])}: {self.text(item, type.item, False)}" for key, item in value)
            return "; ".join(entries) or "nothing"
        return self._several(value, type, with_articles) if type.is_collection else str(value)

    def _several(self, items: Any, type: Type, with_articles: bool) -> str:
        if type.form == "counts" and type.item.form == "thing":
            names = [f"{times} {self.name(self.rows[each])}" for each, times in Counter[int](items).items()]
        elif type.item.is_piece or type.item.form == "row":
            rows = Counter(self.rows[int(each)] for each in items)
            names = [self.so_many(row, times, with_articles) for row, times in rows.items()]
        else:
            names = [self.text(each, type.item, with_articles) for each in items]
        return listed(names) or "nothing"

    def so_many(self, row: Row, times: int, with_articles: bool = True) -> str:
        if times != 1:
            return counted(times, row.name, row.plural) if row.name[-1].isalpha() else f"{times} × {row.name}"
        return with_article(row.name) if with_articles and row.copies > 1 and row.plural != row.name else row.name
