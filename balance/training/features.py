"""Derives from a ruleset the lines that a strategy could have. Those that do not check are dropped afterwards."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ...dsl.model.call_graph import call_graph_of
from ...dsl.model.code import Call, Choose, Read, walk
from ...dsl.model.rules import Action
from ...dsl.model.ruleset import Ruleset
from ...dsl.model.types import FLAG, NUMBER, Kind, Type
from ...dsl.wording import identifier, with_article

GAP = "learnt_gap"
HELPER = f"""# The steps to the nearest of some zones.
value {GAP}(zone: optional Zone, targets: list of Zone): number
  if zone is none
    return 99
  return min(distance(zone, target) for each target in targets) otherwise 99
"""
# With more rows than this, a line for each would take too long to learn and to read.
_MOST_ROWS, _MOST_FEATURES = 64, 2_000
# Each number under this has a line of its own, since the best is often neither the least nor the most.
_FEW = 5


@dataclass(frozen=True)
class Feature:
    """What a line is about, and either an amount or a condition. With neither, it counts for every option."""

    topic: str
    amount: str = ""
    condition: str = ""
    # It names one row, so it may matter though no sample game had that row on offer.
    is_of_a_row: bool = False

    @property
    def is_bare(self) -> bool:
        return not (self.amount or self.condition)

    def line(self, verb: str, weight: str) -> str:
        amount = f"{weight} * {self.amount}" if self.amount else weight
        return f"  {verb} {self.topic} by {amount}" + f" when {self.condition}" * bool(self.condition)


def features_of(ruleset: Ruleset) -> list[Feature]:
    found = dict.fromkeys(_Deriver(ruleset).features())
    # The plainest are kept first.
    kept = set(
        sorted(found, key=lambda each: (not each.is_of_a_row, len(each.amount + each.condition)))[:_MOST_FEATURES]
    )
    return [each for each in found if each in kept or each.is_bare]


class _Deriver:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset, self.components, self.zone = ruleset, ruleset.components, ruleset.components.kinds["Zone"]
        aside = call_graph_of(ruleset).outside_play
        # Not those of a hand-written strategy, which is to be done without.
        self.values = [each for each in ruleset.routines.values() if each.role == "value" and each not in aside]
        pieces = self.components.kinds["Piece"]
        self.families = [each.name for each in pieces.children if self.components.things(each)]

    def features(self) -> Iterator[Feature]:
        for action in self.ruleset.actions.values():
            yield Feature(action.name)
            # A later stage would have to be played to be looked at.
            for each in (each for each in action.parameters if each.stage == 0):
                yield from self._about(action.name, each.local.name, each.local.type, action.me.type)
            yield from self._circumstances(action.name, action.me.type)
            yield from self._asked_by(action)
        for routine in self.ruleset.all_routines:
            for choice in (each for each in walk(routine.body) if isinstance(each, Choose)):
                topic = f"{'yes' if choice.form == 'confirm' else choice.local.name} in {routine.name}"
                if choice.form in ("confirm", "maybe", "some"):
                    yield Feature(topic)
                if choice.form != "confirm":
                    yield from self._about(topic, "it", choice.candidates.type.item, None)

    def _about(self, topic: str, name: str, type: Type, actor: Type | None) -> Iterator[Feature]:
        yield from self._of_value(topic, name, type)
        if type == NUMBER:
            yield from (Feature(topic, condition=f"{name} is {each}") for each in range(_FEW))
        if type.form not in ("thing", "row"):
            return
        yield from self._rows(topic, name, type)
        for member, its in self._members(type.kind):
            yield from self._of_value(topic, f"{name}.{member}", its)
        for each in self.values:
            if actor and [its.type for its in each.parameters] == [actor, type]:
                yield from self._of_value(topic, f"{each.name}(me, {name})", each.result)
        if type.kind is self.zone:
            yield from (Feature(topic, f"count({each} in {name})") for each in self.families)
            if actor and actor.is_piece:
                for targets in self._targets():
                    yield Feature(topic, condition=f"{GAP}({name}, {targets}) < {GAP}(me.zone, {targets})")

    def _of_value(self, topic: str, text: str, type: Type) -> Iterator[Feature]:
        if type == FLAG:
            yield Feature(topic, condition=text)
        elif type.present == NUMBER:
            yield Feature(topic, text if type == NUMBER else f"({text} otherwise 0)")
        elif type.is_collection:
            yield Feature(topic, f"count({text})")

    def _members(self, kind: Kind) -> Iterator[tuple[str, Type]]:
        yield from ((each.name, each.type) for owner in kind.lineage for each in owner.members.values())
        owners = [each.type for each in kind.lineage]
        yield from (
            (each.name, each.result)
            for each in self.values
            if len(each.parameters) == 1 and each.parameters[0].type in owners
        )

    def _rows(self, topic: str, name: str, type: Type) -> Iterator[Feature]:
        kind = type.kind
        # What a mission names would keep the strategy from loading with any other.
        of_the_mission = [*self.components.from_mission.values(), *([self.zone] if self.ruleset.mission else [])]
        rows = [each for each in kind.all_rows if each.copies and not set(each.kind.lineage) & set(of_the_mission)]
        if 1 < len(rows) <= _MOST_ROWS and kind.name != "Player":
            for written in (identifier(each.name) for each in rows):
                row = with_article(written) if type.form == "thing" and kind.is_piece else written
                yield Feature(topic, condition=f"{name} is {row}", is_of_a_row=True)

    def _asked_by(self, action: Action) -> Iterator[Feature]:
        """What the action itself asks of a value about its parameters, and what that would be for a rival."""
        known = {action.me, *(each.local for each in action.parameters if each.stage == 0)}
        for call in (
            each for each in walk(action.effect.body) if isinstance(each, Call) and each.routine in self.values
        ):
            names = {each.local for each in walk([call]) if isinstance(each, Read)}
            if names <= known and names - {action.me} and "\n" not in call.span.text:
                for text in dict.fromkeys((call.span.text, re.sub(r"\bme\b", "opponent(me)", call.span.text))):
                    yield from self._of_value(action.name, f"({text})" if " is " in text else text, call.type)

    def _circumstances(self, topic: str, actor: Type) -> Iterator[Feature]:
        tracked = (each for each in actor.kind.all_members.values() if each.role == "tracked")
        for each in (each for each in tracked if each.type in (NUMBER, FLAG)):
            yield from self._of_value(topic, f"me.{each.name}", each.type)
        if actor.is_piece:
            yield from (
                Feature(topic, condition=f"any {each} in me.zone") for each in self.families if each != actor.kind.name
            )

    def _targets(self) -> Iterator[str]:
        yield from (f"{each}.zone" for each in self.families)
        named = [(each.name, each.type) for each in self.components.shared.values() if each.role != "pile"]
        for name, type in (*named, *((each.name, each.result) for each in self.values if not each.parameters)):
            if type.is_collection and type.item == self.zone.type:
                yield name
