"""The lines under an ability or rule: modifiers of values, permissions, prohibitions and listeners."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal

from ..diagnostics import AlreadyReported, Mistake
from ..model.code import Constant, Local, Routine, composed
from ..model.rules import NO_ID, Ability, Action, Gate, Listener, Modifier, ModifierLayer
from ..model.types import FLAG, NOTHING, NUMBER, fits
from ..syntax.tree import Node
from .blocks import block
from .context import Context
from .conversions import expect, expect_maybe, read
from .messages import message_maybe
from .names import seat_of
from .scope import Scope

# The layer of each kind of line, and the positions of its target, its amount and its guard.
_MODIFIERS: dict[str, tuple[ModifierLayer, int, int | None, int]] = {
    "set_modifier": ("set", 0, 1, 2),
    "add_modifier": ("add", 1, 0, 2),
    "subtract_modifier": ("subtract", 1, 0, 2),
    "multiply_modifier": ("multiply", 0, 1, 2),
    "most_modifier": ("most", 0, 1, 2),
    "least_modifier": ("least", 0, 1, 2),
    "allow_modifier": ("allow", 0, None, 1),
    "forbid_modifier": ("forbid", 0, None, 1),
}
_TIMINGS: dict[str, Literal["before", "instead", "after"]] = {
    "before": "before",
    "instead": "instead",
    "after": "after",
}


def check_clauses(context: Context, node: Node, rule_names: list[str]) -> None:
    name, ability = node[0].text, None
    if node.kind == "ability":
        ability = context.ruleset.abilities.get(context.id_of(name, "Ability"))
        if ability is None:
            return
    elif node.kind == "phrase":
        ability = context.phrases[name]
    for line in node.block:
        with context.report.attempt():
            if line.kind in _TIMINGS:
                _listener(context, line, name, ability)
            elif line.kind in _MODIFIERS:
                _modifier(context, line, name, ability, rule_names)


def _target(context: Context, written: Node, ability: Ability | None) -> tuple[Routine, Local | None]:
    name, routines = written[0], context.ruleset.routines
    if name.text not in routines:
        if name.text in context.components.shared or any(name.text in kind.members for kind in context.kinds.values()):
            hint = f"Wrap it in one, such as `value current_{name.text}(...) = ...`, and use that in the rules."
            raise Mistake("type", f"`{name.text}` is stored, and only a `value` can be modified.", name.span, hint)
        raise context.terms.unknown(
            name.text, name.span, routines, f"There is no value, procedure or action `{name.text}`."
        )
    routine = routines[name.text]
    if routine in context.spoiled:
        raise AlreadyReported
    if ability and ability.id == NO_ID and not written.maybe(2):
        enum = ability.owner.type.kind.parent
        return routine, next(
            (each for each in routine.parameters if each.type.form == "thing" and each.type.kind is enum), None
        )
    if not written.maybe(2):
        return routine, None
    if ability is None:
        raise Mistake("misplaced", "Only an ability has an owner.", written[2].span, "Say whom it is for with `when`.")
    for parameter in routine.parameters:
        if fits(parameter.type, ability.owner.type) or fits(ability.owner.type, parameter.type):
            return routine, parameter
    message = f"`{routine.name}` is not about {ability.owner.type.described}, so it cannot be `for owner`."
    raise Mistake("type", message, written[2].span, "Leave `for owner` out, and say when it applies with `when`.")


def _scope(context: Context, parameters: list[Local], ability: Ability | None) -> Scope:
    scope = Scope(context).adopt([*parameters, *([ability.owner] if ability else [])])
    return scope.about(ability.owner) if ability and ability.id == NO_ID else scope


def _modifier(context: Context, line: Node, rule: str, ability: Ability | None, rule_names: list[str]) -> None:
    layer, target_at, amount_at, guard_at = _MODIFIERS[line.kind]
    written, guard = line[target_at], line[guard_at]
    routine, pinned = _target(context, written, ability)
    action = context.ruleset.actions.get(routine.name)
    scope = _scope(context, routine.parameters[: len(action.parameters) + 1] if action else routine.parameters, ability)
    for other in guard.rest(1):
        if other.text not in rule_names:
            raise context.terms.unknown(
                other.text, other.span, rule_names, f"There is no rule or ability `{other.text}`."
            )
    overrides = [other.text for other in guard.rest(1)]
    modifier = Modifier(
        line.span, rule, ability, pinned, expect_maybe(guard.maybe(0), scope, FLAG), layer, None, overrides
    )
    if layer == "forbid":
        modifier.reason = message_maybe(line.maybe(2), scope) or composed(line.span, f"{rule} forbids it")
    if action and amount_at is None:
        _permit(context, action, written, modifier)
        return
    if routine.role != "value" or written.maybe(1):
        hint = "To react to it, write `before`, `instead of` or `after`."
        raise Mistake("type", f"`{written[0].text}` is not a value, so it cannot be modified.", written.span, hint)
    type = context.result_of(routine, written)
    wanted = (
        type if layer == "set" or (layer == "add" and type.is_collection) else FLAG if amount_at is None else NUMBER
    )
    if type != wanted and type.present == wanted:
        hint = f"State its type, as in `value {routine.name}(...): {wanted}`."
        raise Mistake("type", f"`{routine.name}` may be none, so this line cannot change it.", written.span, hint)
    if type != wanted:
        raise Mistake(
            "type", f"`{routine.name}` is {type.described}, and this line needs {wanted.described}.", written.span
        )
    if amount_at is not None:
        modifier.amount = expect(line[amount_at], scope, type)
    context.ruleset.modifiers.setdefault(routine, []).append(modifier)


def _permit(context: Context, action: Action, written: Node, modifier: Modifier) -> None:
    if not written.maybe(1):
        if modifier.layer == "allow" and not modifier.overrides:
            hint = f"Name the requirement, as in `allow {action.name}.step`, or the prohibition: `, overriding Name`."
            raise Mistake("type", "This does not say what it lifts.", modifier.span, hint)
        action.prohibitions.append(modifier)
        return
    gates = [gate for gate in action.gates if isinstance(gate, Gate) and gate.name]
    if modifier.layer == "forbid":
        raise Mistake("type", "An action is forbidden as a whole.", written[1].span, f"Write `forbid {action.name}`.")
    if written[1].text not in [gate.name for gate in gates]:
        message = f"`{action.name}` has no cost, limit or requirement named `{written[1].text}`."
        raise context.terms.unknown(written[1].text, written[1].span, [gate.name for gate in gates], message)
    for gate in gates:
        if gate.name == written[1].text:
            gate.waivers.append(modifier)


def _listener(context: Context, line: Node, rule: str, ability: Ability | None) -> None:
    timing, (event, pinned) = _TIMINGS[line.kind], _target(context, line[0], ability)
    if event.role == "value" or line[0].maybe(1):
        hint = "Listen to a procedure, phase or action. To change a value, use `set`, `add` or `limit`."
        raise Mistake("type", f"`{line[0].text}` is not something that happens.", line[0].span, hint)
    if event.result != NOTHING and timing != "after":
        hint = f"Write `replace to {event.name}(...)`, and call `original` in it."
        raise Mistake("type", f"`{event.name}` gives a result, so only `after` can listen to it.", line.span, hint)
    scope, condition, priority = _scope(context, event.parameters, ability), None, 0
    with context.report.attempt():
        condition = expect_maybe(line.maybe(1), scope, FLAG)
        if line.maybe(2):
            stated = expect(line[2], scope, NUMBER)
            if not isinstance(stated, Constant):
                raise Mistake("type", "A priority is a plain number.", stated.span)
            priority = stated.value
    own = [replace(each, changeable=timing == "before") for each in event.parameters]
    routine = Routine(rule, "listener", line.span, [*own, *([ability.owner] if ability else [])])
    routine.body = block(
        line.block, replace(_scope(context, own, ability), routine=routine, pure="", may_cancel=timing == "before")
    )
    seat = seat_of(read(ability.owner, line.span), scope) if ability else None
    context.ruleset.unnamed.append(routine)
    listener = Listener(line.span, rule, ability, pinned, condition, timing, priority, routine, seat)
    context.ruleset.listeners.setdefault(event, []).append(listener)
