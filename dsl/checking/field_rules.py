"""The rules about piles and secrets: `when empty`, `guessed from` and `publish`."""

from __future__ import annotations

from ..diagnostics import Mistake
from ..model.code import Lambda, Local, Routine
from ..model.rules import Guess
from ..model.types import FLAG, NUMBER, Field, list_of
from ..syntax.tree import BROKEN, Node
from .blocks import block
from .context import Context
from .conversions import expect
from .scope import Scope


def check_field_rules(context: Context, field: Field, line: Node) -> None:
    owner = Local("owner", field.owner.type if field.owner else FLAG, field.span)
    own = [owner] if field.owner else []
    for trait in line.rest(3):
        if trait.kind == "guessed" and field.role == "tracked":
            guessed = list_of(field.type.item if field.type.form == "counts" else field.type)
            choices = expect(trait[0], Scope(context, subjects=tuple(own)).adopt(own), guessed)
            context.ruleset.guesses[field] = Guess(trait.span, Lambda(trait.span, owner, choices))
    for rule in line.block if field.role == "pile" else ():
        if field in context.ruleset.refills:
            raise Mistake("duplicate-name", f"`{field.name}` already says what happens when it is empty.", rule.span)
        if rule.kind != BROKEN:
            routine = Routine(f"{field.name} when empty", "procedure", rule.span, own)
            routine.body = block(rule.block, Scope(context, routine, pure="").adopt(own))
            context.ruleset.refills[field] = routine
            context.ruleset.unnamed.append(routine)


def check_publish(context: Context, node: Node) -> None:
    name, routines = node[0], context.ruleset.routines
    values = {each: routine for each, routine in routines.items() if routine.role == "value"}
    if name.text not in values:
        hint = "Give the total a name, as in `value cards(player: Player) = count(player.hand)`, and publish that."
        raise context.terms.unknown(name.text, name.span, values, f"There is no value `{name.text}`.", hint)
    routine = values[name.text]
    result = context.result_of(routine, name)
    if routine.parameters[1:] or not all(each.type.is_thing("Player", "Zone") for each in routine.parameters):
        raise Mistake("type", "A published value is of the game, of one player or of one zone.", name.span)
    if result not in (NUMBER, FLAG):
        hint = "To show pieces, use `reveal`."
        raise Mistake(
            "type", f"`{name.text}` is {result.described}. Only a number or a flag can be published.", name.span, hint
        )
    if routine not in context.ruleset.published:
        context.ruleset.published.append(routine)
