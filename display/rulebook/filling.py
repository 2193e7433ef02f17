"""Fills in an author's prose from the game, as it comes out of the box."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Any

from ...dsl.diagnostics import Diagnostic, RuleError
from ...dsl.giving_way import home_of
from ...dsl.model.prose import Blank, Insert, Passage
from ...dsl.sources import printable
from ...dsl.wording import counted
from ...interpreter.game import Game
from ...interpreter.runtime.machine import Machine
from ..sentences.markup import capitalised, escaped
from ..values import Values


class Filler:
    def __init__(self, game: Game, inserted: Callable[[Insert], str], warnings: list[Diagnostic]) -> None:
        self.engine, self.values, self.inserted, self.warnings = game.engine, Values(game.ruleset), inserted, warnings

    def filled(self, passages: list[Passage]) -> Iterator[tuple[int, str]]:
        """Each passage that applies, with its level."""
        skipping = None
        for passage in passages:
            if skipping is not None and passage.level > skipping:
                continue
            texts = self._texts(passage)
            skipping = None if texts else passage.level
            ending = passage.span.text[len(passage.span.text.rstrip()) :]
            is_listed = re.match(r" *([-*+|]|\d+[.)])", passage.span.text)
            # The blank line after a list must stay, though its last item goes.
            yield (
                passage.level if texts else 99,
                ("\n" if is_listed else "\n\n").join(texts) + (ending if texts else ending[1:]),
            )

    def _texts(self, passage: Passage) -> list[str]:
        misfit = passage.misfit
        try:
            if not misfit and (passage.condition is None or self._value(passage.condition)):
                given = [(each,) for each in self._value(passage.items)] if passage.items else [()]
                return [self._text(passage, each).rstrip() for each in given]
        except RuleError as error:
            if not home_of(passage.span.source):
                raise
            misfit = error.diagnostic.message
        if misfit:
            message = "This passage is left out, since it does not fit this mission or variant."
            self.warnings.append(Diagnostic("left-out", message, passage.span, misfit, severity="warning"))
        return []

    def _value(self, expression: Any, *given: Any) -> Any:
        return self.engine.evaluate(Machine(self.engine.starting_store).looker(), expression, *given)

    def _text(self, passage: Passage, given: tuple[Any, ...]) -> str:
        text = ""
        for part in passage.parts:
            if isinstance(part, str):
                # HTML in prose is text, in every format.
                text += (
                    printable(part)
                    if part.lstrip().startswith(("`", "~~~", "\\"))
                    else printable(part).replace("<", "\\<")
                )
            elif isinstance(part, Insert):
                text += self.inserted(part)
            else:
                said = escaped(self._said(part, self._value(part.value, *given)))
                type = part.slot.type.present
                # A zone's name and a symbol keep their letters.
                is_exact = type.is_thing("Zone") or (type.form == "text" and len(said) < 3)
                starts_a_sentence = re.fullmatch(r"(?:[\s#>*_|+-]|\d+[.)])*", text) and not is_exact
                said = re.sub(r"^[-+]|(?<=^\d)[.)]", r"\\\g<0>", said) if re.fullmatch(r"[\W\d]*", text) else said
                text += capitalised(said) if starts_a_sentence else said
        return text

    def _said(self, blank: Blank, value: Any) -> str:
        slot = blank.slot
        return counted(value, slot.singular, slot.plural) if slot.singular else self.values.text(value, slot.type)
