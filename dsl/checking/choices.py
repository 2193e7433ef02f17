"""Statements that ask a player for a decision."""

from __future__ import annotations

from collections.abc import Generator
from contextlib import contextmanager

from .. import operators as ops
from ..diagnostics import AlreadyReported, Mistake
from ..model.code import (
    Choose,
    Constant,
    Expression,
    Lambda,
    Local,
    Message,
    Statement,
    composed,
)
from ..model.types import FLAG, NUMBER, Type, list_of, optional
from ..syntax.tree import Node
from ..wording import spoken, with_article
from .blocks import block
from .conversions import expect, expect_maybe, number, operation, read
from .messages import message
from .names import decider
from .queries import collection
from .scope import Scope, statement

ASKING = "the options of a choice"


@contextmanager
def _naming(name: Node, node: Node, scope: Scope) -> Generator[None]:
    """If the choice has a mistake, its name and its block draw no more messages than their own."""
    try:
        yield
    except (Mistake, AlreadyReported):
        scope.locals[name.text] = None
        scope.context.spoiled_choices.add(name.text)
        block(node.block, scope.inner())
        raise


def _prompt(asked: Node | None, name: Node, default: str, scope: Scope) -> Message:
    return message(asked, scope) if asked else composed(name.span, default)


@statement("choose_one", "choose_maybe")
def choose_one(node: Node, scope: Scope) -> Statement:
    looking, name = scope.without_effects(ASKING), node[1]
    with _naming(name, node, scope):
        seat = decider(looking.check(node[0]), looking)
        candidates = collection(node[2], looking, name)
        prompt = _prompt(node.maybe(3), name, f"Choose {with_article(spoken(name.text))}", scope)
    local = scope.bind_item(name, candidates)
    chosen = block(node.block, scope.inner())
    if node.kind == "choose_maybe":
        local.type = optional(local.type)
    form = "one" if node.kind == "choose_one" else "maybe"
    return Choose(node.span, form, seat, local, prompt, candidates, chosen=chosen)


@statement("may")
def may(node: Node, scope: Scope) -> Statement:
    chosen, looking = block(node.block, scope.inner()), scope.without_effects(ASKING)
    offer = message(node[1], scope)
    prompt = Message(offer.span, ["Will you ", *offer.parts, "?"], offer.arguments)
    answers = Constant(node.span, list_of(FLAG), (True, False))
    seat = decider(looking.check(node[0]), looking)
    return Choose(node.span, "confirm", seat, Local("it", FLAG, node.span), prompt, answers, chosen=chosen)


@statement("choose_some", "arrange")
def choose_some(node: Node, scope: Scope) -> Statement:
    looking, arranging = scope.without_effects(ASKING), node.kind == "arrange"
    name, source = (node[1], node[2]) if arranging else (node[2], node[3])
    with _naming(name, node, scope):
        seat, candidates = decider(looking.check(node[0]), looking), collection(source, looking)
        everything = operation(ops.COUNT, NUMBER, candidates)
        least, most = (everything, everything) if arranging else _bounds(node[1], everything, looking)
        wording = f"Put the {spoken(name.text)} in order" if arranging else f"Choose {spoken(name.text)}"
        prompt = _prompt(node.parts[-1], name, wording, scope)
        is_counts = candidates.type.form == "counts" and not arranging
        type, test = candidates.type if is_counts else list_of(candidates.type.item), None
        if not arranging and node.maybe(4):
            trial = looking.bind(name, type)
            test = Lambda(node[4].span, trial, expect(node[4], looking, FLAG))
    form = "arrange" if arranging else "some"
    local = scope.bind(name, type)
    scope.context.sources[local] = candidates
    chosen = block(node.block, scope.inner())
    return Choose(node.span, form, seat, local, prompt, candidates, least, most, test, chosen=chosen)


def _bounds(amount: Node, everything: Expression, scope: Scope) -> tuple[Expression, Expression]:
    if amount.kind == "any_amount":
        return number(0, amount.span), everything
    if amount.kind != "range" and (value := scope.check(amount, NUMBER)).type.present is list_of(NUMBER):
        hint = f"For any amount between two, write `min({amount.text})..max({amount.text})`."
        raise Mistake("type", f"{value.quoted} is several numbers, but I need an amount here.", amount.span, hint)
    least, most = amount.rest() if amount.kind == "range" else (amount, amount)
    return expect(least, scope, NUMBER), expect(most, scope, NUMBER)


@statement("share")
def share(node: Node, scope: Scope) -> Statement:
    looking, name = scope.without_effects(ASKING), node[2]
    with _naming(name, node, scope):
        seat, amount = decider(looking.check(node[0]), looking), expect(node[1], looking, NUMBER)
        candidates = collection(node[3], looking)
        item = Local("it", candidates.type.item, node.span)
        cap = expect_maybe(node.maybe(4), looking.about(item), NUMBER)
        prompt = _prompt(node.maybe(5), name, f"Share out the {spoken(name.text)}", scope)
    local = scope.bind(name, list_of(item.type))
    return Choose(
        node.span, "share", seat, local, prompt, candidates, amount, amount, cap and Lambda(cap.span, item, cap)
    )


@statement("choose_sealed")
def choose_sealed(node: Node, scope: Scope) -> Statement:
    looking, name = scope.without_effects(ASKING), node[2]
    with _naming(name, node, scope):
        choosers = collection(node[1], looking)
        each = looking.bind(node[0], choosers.type.item)
        seat = decider(read(each, node[0].span), looking)
        candidates = collection(node[3], looking, name)
        prompt = _prompt(node.maybe(4), name, f"Secretly choose {with_article(spoken(name.text))}", looking)
    local = scope.bind(name, Type("map", parts=(each.type, candidates.type.item)))
    return Choose(node.span, "sealed", seat, local, prompt, candidates, each=each, choosers=choosers)
