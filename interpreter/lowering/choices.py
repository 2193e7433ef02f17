"""Choices inside an effect. Subsets, orders and shares are asked one item at a time."""

from __future__ import annotations

from collections.abc import Sequence

from ...dsl import operators as ops
from ...dsl.model import code
from ...dsl.model.types import NOTHING, NUMBER, Type, list_of, optional
from ...dsl.operators import Operator
from ..ir import primitives as does
from ..ir.building import (
    NOOP,
    TRUE,
    ZERO,
    apply,
    assign,
    at,
    block,
    do,
    for_each,
    forever,
    get,
    let,
    load,
    negated,
    number,
    opaque,
    returning,
    seq,
    store,
    test,
    when,
)
from ..ir.image import PICKS, Site, Stage
from ..ir.nodes import MOVE, MOVES, OPAQUE, Ask, Checkpoint, Const, Node, Var
from .endings import check_endings
from .expressions import NULL, looked_up
from .messages import values_of
from .scope import Scope, lowers, packed, scope_of
from .statements import looping
from .unit import LOOKS


def ask(scope: Scope, move: Var, moves: Node, seat: Node, asked: Node, types: Sequence[Type]) -> Node:
    """Waits for one of the moves, which pick values of these types, and sets the variable to it."""
    unveiled = assign(move, apply(does.UNVEIL, MOVE, get(move))) if scope.unit.needs_unveiling(types) else NOOP
    return seq(do(does.OFFER, moves, seat, asked), assign(move, Ask(MOVE)), unveiled)


def picked_by(move: Var, position: int, type: Type) -> Node:
    return looked_up(apply(does.VALUES_OF, OPAQUE, get(move)), type, number(position))


def checkpoint(*statements: Node) -> Node:
    return Checkpoint(NOTHING, None, (seq(*statements),))


class _Asking:
    """One asking of a choice: its seat, its moves, and the move that answers it."""

    def __init__(self, scope: Scope, choice: code.Choose) -> None:
        unit = scope.unit
        self.scope, self.choice, self.item = scope, choice, choice.candidates.type.item
        self.site = number(
            unit.numbered(
                unit.image.sites,
                Site(
                    scope.origin.rule,
                    choice.prompt,
                    item=self.item,
                    choice=choice,
                    is_secret=choice in scope.secret_choices,
                ),
            )
        )
        self.seat, self.moves, self.move = (
            Var("seat", NUMBER),
            Var("moves", optional(MOVES)),
            Var("move", MOVE, changes=True),
        )

    def listed(self, method: Operator, *more: Node) -> Node:
        scope, unit = self.scope, self.scope.unit
        stage = number(unit.numbered(unit.image.stages, Stage((self.item,))))
        moves = apply(method, self.moves.type, stage, get(self.seat), scope.value(self.choice.candidates), *more)
        return seq(let(self.seat, scope.seat(self.choice.seat)), let(self.moves, moves))

    @property
    def has_moves(self) -> Node:
        return test(ops.ANY, get(self.moves))

    @property
    def _piece(self) -> Node:
        """The piece that its controller decides for, where the rules have a name for it."""
        inside = list(code.walk([self.choice.seat]))
        members, name = [each for each in inside if isinstance(each, code.Member)], inside[-1]
        is_its_own = len(members) == 1 and members[0].field.name == "controller"
        return (
            self.scope.value(name)
            if is_its_own and isinstance(name, code.Read) and name.type.present.is_piece
            else NULL
        )

    def answered(self, picked: Node) -> Node:
        """A forced choice is not asked, unless that would give a secret away."""
        scope, choice, moves = self.scope, self.choice, get(self.moves)
        in_reach = [scope.names[each] for each in choice.in_reach] if choice in scope.unit.ruleset.preferences else []
        asked = packed(self.site, NULL, values_of(scope, choice.prompt), picked, packed(*in_reach), self._piece)
        asking = ask(scope, self.move, moves, get(self.seat), asked, [self.item])
        forced = do(does.FORCED, get(self.move), get(self.seat)) if choice.is_stepwise else NOOP
        is_open = TRUE if choice in scope.secret_choices else test(does.IS_OPEN, moves)
        return seq(let(self.move, looked_up(moves, MOVE, ZERO)), when(is_open, asking, forced))

    @property
    def when_empty(self) -> Node:
        return do(does.NO_OPTIONS) if self.choice.otherwise is None else NOOP


def _single(scope: Scope, choice: code.Choose) -> Node:
    asking, result = _Asking(scope, choice), Var(choice.local.name, optional(choice.local.type), changes=True)
    listed = asking.listed(does.PICK_MAYBE if choice.form == "maybe" else does.PICK_ONE)
    answered = seq(asking.answered(opaque(())), assign(result, picked_by(asking.move, 0, result.type)))
    chosen = scope.declare(choice.local)
    is_chosen = get(chosen) if choice.form == "confirm" else test(ops.EXISTS, get(chosen))
    return seq(
        let(result, NULL),
        checkpoint(listed, when(asking.has_moves, answered, asking.when_empty)),
        let(chosen, get(result)),
        when(is_chosen, scope.branch(choice.chosen), scope.branch(choice.otherwise or [])),
    )


def _as_function(scope: Scope, test: code.Lambda | None) -> list[Node]:
    """A condition that the runtime tries on many values: its function's number, and the names that it reads."""
    if test is None:
        return [NULL, NULL]
    inside = list(code.walk([test]))
    own = {each.local for each in inside if isinstance(each, code.Lambda | code.Let)}
    outer = list(dict.fromkeys(each.local for each in inside if isinstance(each, code.Read) and each.local not in own))
    locals = [*outer, test.local]

    def write(parameters: list[Var]) -> Node:
        return returning(scope_of(scope.unit, scope.origin, locals, parameters).value(test.body))

    parameters = [Var(each.name, each.type) for each in locals]
    callee = scope.unit.function(test, scope.origin, parameters, test.body.type, LOOKS, write)
    return [opaque(callee), packed(*(scope.names[each] for each in outer))]


def _stepwise(scope: Scope, choice: code.Choose) -> Node:
    inner, picked = looping(scope), Var(PICKS, list_of(choice.local.type.item), changes=True)
    asking = _Asking(inner, choice)
    method, bounds = {
        "some": (does.PICK_SOME, [choice.least, choice.most]),
        "share": (does.SHARE, [choice.most]),
    }.get(choice.form, (does.ARRANGE, []))
    more = [*inner.values(each for each in bounds if each), *(_as_function(inner, choice.test) if bounds else [])]

    def rounds(leave: Node) -> Node:
        values = apply(does.VALUES_OF, picked.type, get(asking.move))
        is_over = seq(when(test(ops.EXISTS, get(asking.moves)), asking.when_empty), leave)
        step = checkpoint(
            asking.listed(method, get(picked), *more),
            when(negated(asking.has_moves), is_over),
            asking.answered(get(picked)),
            when(negated(test(ops.ANY, values)), leave),
            assign(picked, apply(does.BOUNDED, picked.type, apply(ops.CONCATENATE, picked.type, get(picked), values))),
        )
        return at(inner.origin, forever(step))

    in_order = (
        get(picked)
        if choice.form == "arrange"
        else apply(does.IN_ORDER, picked.type, scope.value(choice.candidates), get(picked))
    )
    steps, chosen = block(rounds), scope.declare(choice.local)
    after = when(test(ops.ANY, get(chosen)), scope.branch(choice.chosen), scope.branch(choice.otherwise or []))
    return seq(let(picked, Const(picked.type, ())), steps, let(chosen, in_order), after)


def _sealed(scope: Scope, choice: code.Choose) -> Node:
    """The answers wait in the store, where a sample can replace those of other seats."""
    assert choice.each is not None and choice.choosers is not None
    unit, choosers, chooser = scope.unit, scope.value(choice.choosers), scope.declare(choice.each)
    asking, sealed = _Asking(scope, choice), load(unit.sealed, list_of(OPAQUE))
    value = picked_by(asking.move, 0, asking.item)
    answer = packed(asking.site, get(asking.seat), get(chooser), value, scope.value(choice.candidates))
    each = checkpoint(
        asking.listed(does.PICK_ONE),
        when(negated(asking.has_moves), do(does.NO_OPTIONS)),
        asking.answered(opaque(())),
        store(unit.sealed, apply(ops.CONCATENATE, sealed.type, sealed, packed(answer, type=sealed.type))),
    )
    return seq(
        for_each(chooser, choosers, each),
        let(scope.declare(choice.local), apply(does.ANSWERS, choice.local.type, sealed)),
        store(unit.sealed, Const(sealed.type, ())),
    )


@lowers(code.Choose)
def _choose(scope: Scope, choice: code.Choose) -> Node:
    write = _sealed if choice.form == "sealed" else _stepwise if choice.is_stepwise else _single
    return seq(check_endings(scope.unit), write(scope, choice))
