"""Follows the rules from the start of a game, again and again, until nothing new turns out to be possible."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from functools import cache, reduce
from math import inf

from ...dsl import operators as ops
from ...dsl.model.code import (
    Assign,
    Call,
    Choose,
    Code,
    Constant,
    Effect,
    End,
    Expression,
    ForEach,
    Grant,
    If,
    Lambda,
    Let,
    Member,
    Operation,
    Repeat,
    Return,
    Routine,
    Say,
    Statement,
    Step,
    TakeAction,
    walk,
)
from ...dsl.model.rules import Action, Clause, Cost, Ending, Gate, Hint, Modifier, Objection, Requirement
from ...dsl.model.ruleset import Ruleset
from .expressions import Evaluator
from .facts import Facts, lasting
from .ledger import GRANTED, Ledger
from .operations import OPERATIONS
from .values import ANY_NUMBER, Possible, added, collection, flag, join, meet, multiplied, negated, within


def find_possible(ruleset: Ruleset) -> Ledger:
    ledger = Ledger(ruleset)
    flow = _Flow(ledger)
    for root in (*ruleset.entry_points, *ruleset.endings, *ruleset.invariants, *ruleset.commentary()):
        ledger.reach(root)
    for value in ruleset.published:
        ledger.call(value, [ledger.printed.anything(each.type) for each in value.parameters])
    for rule in ledger.pending():
        flow.follow(rule)
    return ledger


class _Flow(Evaluator):
    """A block gives the facts that hold after it, or None if it never runs off its end."""

    routine: Routine

    def __init__(self, ledger: Ledger) -> None:
        super().__init__(ledger)
        self._has_effect = cache(_has_effect)

    def follow(self, rule: Hashable) -> None:
        self.bound = {}
        if isinstance(rule, Routine):
            self._routine(rule)
        elif isinstance(rule, Action):
            self._action(rule)
        elif isinstance(rule, Ending):
            if self.value(rule.condition, {}).may_be(True):
                self._block([rule.end], {})
        elif isinstance(rule, Code):
            if isinstance(rule, Hint):
                self.bind(rule.local, self.printed.anything(rule.local.type))
            elif isinstance(rule, Objection):
                self.bind(rule.item, self.printed.anything(rule.item.type))
            self._look_at(rule, {})

    def _look_at(self, code: Code | None, facts: Facts) -> None:
        """Works out the expressions in something that has no effect of its own."""
        for each in code.children() if code else ():
            if isinstance(each, Expression):
                self.value(each, facts)
            elif isinstance(each, Lambda):
                self.apply(each, self.printed.anything(each.local.type), facts)
            elif not isinstance(each, Statement | Clause):
                self._look_at(each, facts)

    def _applies(self, clause: Clause, facts: Facts) -> Facts | None:
        ledger = self.ledger
        if ability := clause.ability:
            owners = self.printed.anything(ability.owner.type)
            held = ledger.call(ability.holding, [owners])
            if held.high <= 0 and not held.open:
                return None
            self.bind(ability.owner, owners)
        if clause.condition:
            if not self.value(clause.condition, facts).may_be(True):
                return None
            facts = self.narrower.assuming(clause.condition, True, facts)
        ledger.reached.add(clause)
        return facts

    def _routine(self, routine: Routine) -> None:
        ledger, self.routine = self.ledger, routine
        for listener in ledger.ruleset.listeners.get(routine, ()):
            if (facts := self._applies(listener, {})) is not None:
                given = [self.local(each, facts) for each in routine.parameters]
                owner = [self.local(listener.ability.owner, facts)] if listener.ability else []
                ledger.call(listener.routine, [*given, *owner])
                for parameter, own in zip(routine.parameters, listener.routine.parameters, strict=False):
                    if own in self.narrower.set_again:
                        ledger.grow(parameter, ledger.read(own))
        self._block(routine.body, {})

    def _give(self, result: Possible) -> None:
        routine = self.routine
        # A value that is only a constant is there to be replaced, like a setting.
        is_hook = len(routine.body) == 1 and all(isinstance(each, Return | Constant) for each in walk(routine.body))
        modifiers = self.ledger.ruleset.modifiers.get(routine, ())
        for modifier in sorted(modifiers, key=lambda each: each.order):
            if (facts := self._applies(modifier, {})) is not None:
                result = join(result, self._modified(result, modifier, facts))
        self.ledger.grow(routine, result.opened(is_hook and routine.role == "value"))

    def _modified(self, result: Possible, modifier: Modifier, facts: Facts) -> Possible:
        layer = modifier.layer
        self._look_at(modifier.reason, facts)
        if modifier.amount is None:
            return flag(layer == "allow", layer == "forbid")
        amount = self.value(modifier.amount, facts)
        if layer in ("set", "least", "most"):
            return amount
        if modifier.amount.type.is_collection:
            return collection(join(result.item, amount.item), 0, inf, open=amount.open)
        if layer == "multiply":
            return ANY_NUMBER
        total = multiplied(amount, Possible(1, inf if modifier.ability else 1))
        return added(result, total if layer == "add" else negated(total)).opened(amount.open)

    def _action(self, action: Action) -> None:
        ledger, facts = self.ledger, Facts()
        me = self.bound[action.me] = ledger.read(action)
        if action.ability and (held := ledger.call(action.ability.holding, [me])).high <= 0 and not held.open:
            return
        for parameter in action.parameters:
            self.bound[parameter.local] = self.each(self.value(parameter.domain, facts), parameter.local.type)
            if self.bound[parameter.local].is_impossible:
                return
        for prohibition in action.prohibitions:
            self._applies(prohibition, {})
            self._look_at(prohibition.reason, {})
        for gate in action.gates:
            if isinstance(gate, Let):
                self.bind(gate.local, self.value(gate.value, facts))
            elif (facts := self._gate(gate, facts)) is None:
                return
        ledger.call(action.effect, [self.local(each, lasting(facts)) for each in action.effect.parameters])

    def _gate(self, gate: Gate, facts: Facts) -> Facts | None:
        is_waived = [self._applies(each, {}) for each in gate.waivers].count(None) < len(gate.waivers)
        if isinstance(gate, Requirement):
            passes = self.value(gate.condition, facts).may_be(True)
            self._look_at(gate.reason, facts)
            if is_waived:
                return facts
            return self.narrower.assuming(gate.condition, True, facts) if passes else None
        if not isinstance(gate, Cost):
            self._look_at(gate, facts)
            return facts
        price, budget = self.value(gate.price, facts), self.value(gate.budget, facts)
        if price.low > budget.high and not (is_waived or price.open or budget.open):
            return None
        self.bind(gate.amount, join(price, Possible(0, 0)) if is_waived else price)
        self._block(gate.transfer, {})
        if gate.payment:
            self.value(gate.payment, {})
        elif gate.purse:
            left = within(OPERATIONS[ops.SUBTRACT](budget, price), 0, inf)
            self.ledger.grow(gate.purse.field if isinstance(gate.purse, Member) else gate.purse.local, left)
        return facts

    def _block(self, statements: Sequence[Statement], facts: Facts | None) -> Facts | None:
        for statement in statements:
            if facts is None:
                break
            self.ledger.reached.add(statement)
            facts = self._statement(statement, facts)
        return facts

    def _statement(self, statement: Statement, facts: Facts) -> Facts | None:
        if isinstance(statement, Let | Return) and any(map(self._has_effect, statement.children()[:1])):
            facts = lasting(facts)
        match statement:
            case If():
                return self._if(statement, facts)
            case Let():
                self.bind(statement.local, self.value(statement.value, facts))
                return facts
            case Step():
                return self._block(statement.body, facts)
            case Return():
                if statement.value:
                    self._give(self.value(statement.value, facts))
                return None
            case ForEach():
                item = self.each(self.value(statement.source, facts), statement.local.type)
                self.bind(statement.local, item)
                self._block(statement.body, None if item.is_impossible else lasting(facts))
            case Repeat():
                return self._repeat(statement, lasting(facts))
            case Choose():
                self._choose(statement, facts)
            case _:
                self._look_at(statement, facts)
                self._take_effect(statement, facts)
        return None if isinstance(statement, End) else facts if isinstance(statement, Say) else lasting(facts)

    def _if(self, statement: If, facts: Facts) -> Facts | None:
        ends, arms = list[Facts | None](), statement.chain()
        for arm in arms:
            self.ledger.reached.add(arm)
            facts = lasting(facts) if self._has_effect(arm.condition) else facts
            condition = self.value(arm.condition, facts)
            if condition.may_be(True):
                ends.append(self._block(arm.then, self.narrower.assuming(arm.condition, True, facts)))
            if not condition.may_be(False):
                ends += [] if condition.may_be(True) else [lasting(facts)]
                break
            facts = self.narrower.assuming(arm.condition, False, facts)
        else:
            ends.append(self._block(arms[-1].otherwise, facts))
        left = [each for each in ends if each is not None]
        return reduce(_either, left) if left else None

    def _repeat(self, loop: Repeat, facts: Facts) -> Facts | None:
        enters = loop.condition is None or self.value(loop.condition, facts).may_be(True)
        inside = self.narrower.assuming(loop.condition, True, facts) if loop.condition else facts
        self._block(loop.body, inside if enters else None)
        return facts if loop.condition else None

    def _choose(self, choice: Choose, facts: Facts) -> None:
        if choice.each:
            self.bind(choice.each, self.printed.anything(choice.each.type))
        self._look_at(choice, facts)
        offered = self.ledger.value(choice.candidates)
        item = self.each(offered, choice.candidates.type.item)
        if choice.form in ("one", "maybe", "confirm"):
            self.bind(choice.local, item.or_none(item.none or choice.form == "maybe" or offered.low == 0 or item.open))
        elif choice.form == "sealed":
            self.bind(choice.local, Possible(0, inf, parts=(self.printed.anything(choice.local.type).part(0), item)))
        else:
            repeats = choice.form == "share" or offered.repeats
            self.bind(choice.local, collection(item, 0, inf, repeats, offered.open))
        self._block(choice.chosen, None if item.is_impossible else lasting(facts))
        self._block(choice.otherwise or (), lasting(facts))

    def _take_effect(self, statement: Statement, facts: Facts) -> None:
        ledger, seen = self.ledger, self.ledger.value
        if isinstance(statement, Assign):
            target = statement.target
            ledger.grow(target.field if isinstance(target, Member) else target.local, seen(statement.value))
        elif isinstance(statement, Grant):
            ledger.grow(GRANTED, Possible(ids=seen(statement.ability).ids))
        elif isinstance(statement, TakeAction):
            for action in (ledger.ruleset.actions[name] for name in statement.actions):
                ledger.grow(action, meet(seen(statement.actor), self.printed.anything(action.me.type)))
                ledger.reach(action)
            for block in (statement.window, statement.taken, statement.otherwise or ()):
                self._block(block, lasting(facts))
        elif isinstance(statement, Effect) and statement.operator is ops.SWAP:
            ledger.swap(seen(statement.operands[0]).ids | seen(statement.operands[1]).ids)
        elif isinstance(statement, Effect) and statement.operator in (*ops.PUTS, ops.REMOVE):
            moved, *rest = statement.operands
            pieces = self.each(seen(moved), moved.type.item).ids
            ledger.put(pieces, self.places(seen(rest[0]), rest[0].type)) if rest else ledger.remove(pieces)


def _either(one: Facts, other: Facts) -> Facts:
    return {key: join(value, other[key]) for key, value in one.items() if key in other}


def _has_effect(code: Code) -> bool:
    return isinstance(code, Expression) and any(
        (isinstance(each, Call) and each.routine.role in ("procedure", "phase"))
        or (isinstance(each, Operation) and each.operator in ops.FROM_A_PILE)
        for each in walk([code])
    )
