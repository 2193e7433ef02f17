"""The rules that stand with a field: a pile's `when empty`, and a secret's `guessed from`."""

from __future__ import annotations

from ..diagnostics import Mistake
from ..model.code import Lambda, Local, Routine
from ..model.rules import Guess
from ..model.types import FLAG, Field, list_of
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
            choices = expect(trait[0], Scope(context, subjects=tuple(own)).adopt(own), list_of(field.type))
            context.ruleset.guesses[field] = Guess(trait.span, Lambda(trait.span, owner, choices))
    for rule in line.block if field.role == "pile" else ():
        if field in context.ruleset.refills:
            raise Mistake("duplicate-name", f"`{field.name}` already says what happens when it is empty.", rule.span)
        if rule.kind != BROKEN:
            routine = Routine(f"{field.name} when empty", "procedure", rule.span, own)
            routine.body = block(rule.block, Scope(context, routine, pure="").adopt(own))
            context.ruleset.refills[field] = routine
            context.ruleset.unnamed.append(routine)
