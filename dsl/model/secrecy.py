"""What a game can keep from a seat. Play, views, samples and lint all go by this."""

from __future__ import annotations

from collections.abc import Iterable

from .. import operators as ops
from .code import (
    Assign,
    Call,
    Choose,
    Code,
    Constant,
    Effect,
    Everything,
    Expression,
    ForEach,
    Let,
    Local,
    Member,
    Operation,
    Read,
    Routine,
    Say,
    walk,
)
from .rules import Action
from .ruleset import Ruleset
from .types import Field, Kind, Row, Type

_NAMING = ("thing", "row")


def is_secret(field: Field) -> bool:
    return field.seen_by != "everyone"


def is_face_down(code: Code) -> bool:
    """Whether it is a `put` or a `draw` that lays its pieces face down."""
    if not (isinstance(code, Effect | Operation) and code.operator in (ops.PUT, ops.DRAW)):
        return False
    return isinstance(flag := code.operands[-1], Constant) and bool(flag.value)


class Secrecy:
    def __init__(self, ruleset: Ruleset) -> None:
        effects, fields = ruleset.every(Effect), ruleset.components.fields
        moves = filter(is_face_down, [*effects, *ruleset.every(Operation)])
        face_down = [kind for each in moves for kind in _kinds_moved(each)]
        in_secret_piles = [each.type.kind for each in fields if each.role == "pile" and each.values and is_secret(each)]
        # The pieces that some seat may at some time not know.
        self.hideable = {piece for kind in {*in_secret_piles, *face_down} for piece in kind.ids}
        self.has_face_down = bool(face_down)
        self.has_shuffles = any(each.shuffled for each in fields) or any(
            each.operator is ops.SHUFFLE for each in effects
        )
        # Whether one seat can know a piece or a field that another does not.
        self.has_private_knowledge = any(each.seen_by in ("owner", "others") for each in fields) or any(
            each.operator in ops.REVEALS and not isinstance(each.operands[1], Everything) for each in effects
        )
        self.has_clues = any(each.operator is ops.CLUE for each in effects)
        self.has_private_words = any(each.form == "sealed" for each in ruleset.every(Choose)) or any(
            each.audience for each in ruleset.every(Say)
        )
        self.hides_anything = bool(self.hideable) or self.has_private_words or any(map(is_secret, fields))
        self._ruleset, self._can_hide, self._secretive = ruleset, dict[Type, bool](), dict[Routine, bool]()

    def can_hide(self, type: Type) -> bool:
        """Whether a value of this type can name a piece that some seat does not know."""
        if type not in self._can_hide:
            self._can_hide[type] = any(not self.hideable.isdisjoint(kind.ids) for kind in type.kinds())
        return self._can_hide[type]

    def may_be_secret(self, type: Type) -> bool:
        """Whether a value of unknown origin can be, or hold, a piece that some seat does not know."""
        if type.form in ("thing", "pile"):
            return self.can_hide(type.kind.type)
        return any(map(self.may_be_secret, type.inner))

    def secret_choices(self, routine: Routine) -> set[Choose]:
        """Those whose options may depend on a secret. Making one for a player, unasked, would give it away."""
        found: set[Choose] = set()
        tainted = {each for each in routine.parameters if self.may_be_secret(each.type)}
        for each in walk(routine.body) if self.has_private_knowledge else ():
            if isinstance(each, Let | ForEach):
                if self._reads_secrets([each.value if isinstance(each, Let) else each.source], tainted):
                    tainted.add(each.local)
            elif isinstance(each, Assign) and isinstance(each.target, Read):
                # It may be set under a condition that is secret, whatever it is set to.
                tainted.add(each.target.local)
            elif isinstance(each, Choose) and self._reads_secrets(
                [each.candidates, each.least, each.most, each.test], tainted
            ):
                tainted.add(each.local)
                found.add(each)
        return found

    def is_secretly_open(self, actions: Iterable[Action]) -> bool:
        """Whether it may be a secret that one of them can be taken. Not asking would then give that away."""
        roots: list[Code] = []
        for action in actions:
            roots += [*action.parameters, *action.gates, *action.prohibitions]
            roots += action.ability.holding.body if action.ability else ()
        return self.has_private_knowledge and self._reads_secrets(roots, set())

    def can_tell(self, roots: Iterable[Code], reach: Iterable[Code]) -> bool:
        """Whether what the code does may depend on a secret. `reach` is all that it can lead to."""
        if self.has_private_knowledge:
            return self._reads_secrets(roots, set())
        return any(isinstance(each, Member) and is_secret(each.field) for each in reach)

    def reads_a_secret(self, value: Expression) -> bool:
        return self._reads_secrets([value], set())

    def _reads_secrets(self, roots: Iterable[Code | None], tainted: set[Local]) -> bool:
        return any((isinstance(each, Read) and each.local in tainted) or self._tells(each) for each in walk(roots))

    def _tells(self, code: Code) -> bool:
        if isinstance(code, Member) and is_secret(code.field):
            return True
        # Pieces found in public places are public, unless the game ever lays one face down.
        is_remembered = isinstance(code, Member) and code.field.role != "pile"
        is_suspect = is_remembered or isinstance(code, Everything) or self.has_face_down
        if is_suspect and isinstance(code, Expression) and self.may_be_secret(code.type):
            return True
        if not isinstance(code, Call) or code.routine in self._ruleset.published:
            return False
        if (routine := code.routine) not in self._secretive:
            self._secretive[routine] = True
            inner = [*routine.body, *self._ruleset.modifiers.get(routine, ())]
            self._secretive[routine] = self._reads_secrets(inner, set())
        return self._secretive[routine]


def rows_moved(code: Code, ruleset: Ruleset) -> list[Row]:
    """Those that a `put` or a `draw` names, or else all that it could move."""
    named = [each for each in walk(code.children()[:1]) if isinstance(each, Constant) and each.type.form in _NAMING]
    rows = [row for kind in _kinds_moved(code) for row in kind.all_rows]
    return [row for each in named if (row := ruleset.components.rows[int(each.value)]) in rows] or rows


def _kinds_moved(code: Code) -> list[Kind]:
    assert isinstance(code, Effect | Operation)
    moved = code.operands[0].type
    return [moved.kind] if moved.form == "pile" else moved.kinds()
