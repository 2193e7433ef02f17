"""A rule asks whether someone can pay, and nothing is paid.

The line that takes the payment is usually missing, or adds where it should subtract. With no `subtract`, this is
reported:

    action Buy(card: market)
      require me.coins >= card.price
      put card in me.hand

`cost card.price from me.coins` both asks and pays. A move that adds to one zone and forgets to take from the other is
reported too, and so is an action that buys something and never looks at its price.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic
from ...dsl.model.code import Assign, Call, Choose, Code, Expression, If, Member, walk
from ...dsl.model.rules import Action, Cost, Parameter, Requirement
from ...dsl.model.types import NUMBER, Field, Type
from ..evidence.access import changes, running
from ..evidence.changes import name_of
from ..evidence.courses import changes_in_play
from ..evidence.deeds import Deed, comparisons_in, deeds_to, store_of
from ..evidence.purses import Means, is_about_paying, is_purse, means_in
from ..evidence.reading import both_ways, called, operands_of, parts, said, vocabulary, words_in, written
from ..evidence.subject import Subject, once
from ..registry import Vote, check

_PRICES, _SPENDING, _BUYING = vocabulary("prices"), vocabulary("spending"), vocabulary("buying")
_OF_PAYING, _GOODS = vocabulary("paying"), vocabulary("goods")


@check("never-spent", "warning")
def find(subject: Subject) -> Iterator[Vote]:
    for means in means_in([*subject.own_operations(*ops.ORDERINGS)]):
        field, bought = means.purse.field, _what_it_opens(subject, means)
        in_play, only_rises = _course_of(subject, field)
        is_payment = is_about_paying(subject, means) or (
            _is_required(subject, means) and _has_a_precedent(subject, field)
        )
        is_payment |= _is_a_bid(subject, means)
        is_payment |= any(_offers_to_spend(each, field) for each in bought or ())
        is_required = subject.outline.nearest(means.test, Requirement) is not None
        ends = bought is not None and subject.ends_the_game(bought)
        if only_rises and not ends and (is_payment or (is_required and is_purse(subject, field))):
            message = f"`{field.name}` only ever rises, although this asks whether there is enough."
        elif is_payment and bought and not ends and in_play and not _pays(subject, means, bought):
            message = f"This asks whether {means.purse.quoted} is enough, and then nothing is paid."
        else:
            yield Vote(means.test.span, None)
            continue
        price = "1" if written(means.price) == "0" else means.price.span.text
        hint = f"Subtract the price, or write `cost {price} from {means.purse.span.text}`."
        yield Vote(means.test.span, Diagnostic("never-spent", message, means.test.span, hint))

    yield from _asked_in_other_ways(subject)
    yield from _half_moves(subject)
    yield from _free_purchases(subject)


def _asked_in_other_ways(subject: Subject) -> Iterator[Vote]:
    """Of counts, or through a value such as `can_afford`."""
    for gate in subject.own(Requirement):
        for test in parts(gate.condition):
            words = set(words_in(f"{said(gate.reason)} {called(test)}")) - {"enough"}
            for field in _purses_asked_by(subject, test):
                ways = {_way_of(subject, each) for each in deeds_to(subject, field)}
                is_a_price = not _OF_PAYING.isdisjoint(words)
                action = subject.outline.action_of(gate)
                if not action or subject.ends_the_game(action.effect.body):
                    message = ""
                elif ways == {"add"} and (is_a_price or not _GOODS.isdisjoint(words_in(field.name))):
                    message = f"`{field.name}` only ever rises, although this asks whether there is enough."
                else:
                    is_unpaid = is_a_price and ways and not _may_pay(subject, action, field)
                    message = f"This asks whether `{field.name}` is enough, and then nothing is paid." * bool(is_unpaid)
                found = Diagnostic("never-spent", message, test.span, "Pay with a `cost` line, which also asks.")
                yield Vote(test.span, found if message else None)


def _way_of(subject: Subject, deed: Deed) -> str:
    """A procedure that adds may be given less than nothing."""
    may_take = deed.how == "add" and deed.amount.type is NUMBER and subject.possible.value(deed.amount).low < 0
    return "subtract" if may_take else deed.how


def _may_pay(subject: Subject, action: Action, field: Field) -> bool:
    """Now, or later by something that it notes, as a bid is."""
    changed = changes(subject, [running(action.effect), *action.gates]).names
    taken = (each.amount for each in deeds_to(subject, field) if each.how != "add")
    owed = {name_of(each) for amount in taken for each in subject.sources_of(amount)}
    return field in changed or not owed.isdisjoint(changed)


def _purses_asked_by(subject: Subject, test: Expression) -> set[Field]:
    asked = [
        each.left
        for each, _ in comparisons_in(subject, test)
        if each.sign is ops.AT_LEAST and (isinstance(test, Call) or not isinstance(each.left, Member))
    ]
    # `price is in goods` is kept as: nothing is left of the price without the goods.
    denied = operands_of(subject.result_of(test) or test, ops.NOT)
    lacking = operands_of(denied[0], ops.ANY) if denied else []
    asked += (each for left in lacking for each in operands_of(left, ops.WITHOUT)[1:])
    stores = (each.field for each in map(store_of, asked) if each and each.field.role == "tracked")
    return {each for each in stores if each.type.form in ("number", "counts") and each.name not in _PRICES}


def _half_moves(subject: Subject) -> Iterator[Vote]:
    """An action asks for some in one place, adds to another of the same sort, and takes from none."""
    for gate in subject.own(Requirement):
        home = subject.outline.home[gate]
        for source, sign, least in both_ways(gate.condition):
            if (
                home
                and (sign, written(least)) in ((ops.MORE, "0"), (ops.AT_LEAST, "1"))
                and (store := store_of(source))
                and store.field.role == "tracked"
            ):
                lines = [
                    each
                    for each in subject.calls.reach([running(home), *subject.outline.actions[home].gates])
                    if isinstance(each, Assign | Cost)
                ]
                made = [
                    each
                    for each in lines
                    if store.field
                    in map(name_of, walk(each.children()[:1] if isinstance(each, Assign) else [each.budget]))
                ]
                is_elsewhere = (
                    len(made) == 1
                    and made[0] in home.body
                    and written(made[0]).startswith("add ")
                    and not written(made[0]).endswith(written(source))
                )
                message = f"This asks for some of {source.quoted}, which is then added to elsewhere and not taken from."
                found = Diagnostic("never-spent", message, gate.span, f"Subtract from {source.quoted} too.")
                is_of_a_place = store.subject is not None and store.subject.type.is_thing("Zone")
                yield Vote(gate.span, found if is_elsewhere and is_of_a_place else None)


def _free_purchases(subject: Subject) -> Iterator[Vote]:
    for action in (each for each in subject.ruleset.actions.values() if subject.is_own(each.span)):
        if not _BUYING.isdisjoint(words_in(action.name)[:1]):
            prices = (each for pick in action.parameters for each in _prices_of(pick.local.type))
            code = subject.calls.reach([running(action.effect), *action.gates])
            price = next((each for each in prices if any(each.values.values())), None)
            is_free = (
                price
                and price not in map(name_of, code)
                and not any(isinstance(each, Cost) and subject.fixed(each.price) is None for each in code)
            )
            message = f"`{action.name}` never looks at the `{price and price.name}`."
            yield Vote(
                action.span, Diagnostic("never-spent", message, action.span, "Add a `cost` line.") if is_free else None
            )


def _prices_of(type: Type) -> list[Field]:
    members = type.kind.all_members.values() if type.form in ("thing", "row") else ()
    return [each for each in members if each.role == "printed" and each.name in _PRICES]


def _what_it_opens(subject: Subject, means: Means) -> list[Code] | None:
    for inner in (means.test, *subject.outline.around(means.test)):
        outer, home = subject.outline.parent.get(inner), subject.outline.home[inner]
        if operands_of(inner, ops.NOT, ops.OR):
            return None
        if isinstance(outer, Requirement | Parameter) and home:
            return [running(home), *subject.outline.actions[home].gates]
        if isinstance(outer, If) and inner is outer.condition:
            return [*outer.then] if home and home.role != "value" else None
    return None


def _is_a_bid(subject: Subject, means: Means) -> bool:
    """Whether an action picks an amount that must be covered."""
    action = subject.outline.action_of(means.test)
    picked = [each.local for each in action.parameters] if action else []
    return _is_required(subject, means) and name_of(means.price) in picked


def _offers_to_spend(line: Code, field: Field) -> bool:
    words = words_in(said(line.prompt)) if isinstance(line, Choose) and line.form == "confirm" else ()
    return not _SPENDING.isdisjoint(words) and set(words) >= set(words_in(field.name))


@once
def _course_of(subject: Subject, field: Field) -> tuple[bool, bool]:
    """Whether play changes it, and whether it only ever rises."""
    in_play = {each.line for each in changes_in_play(subject, field)}
    return bool(in_play), bool(in_play) and in_play.isdisjoint(_payments(subject, field)[0])


@once
def _payments(subject: Subject, field: Field) -> tuple[set[Code], set[Field]]:
    """The lines that may lower it, and the other values that say how much, or who pays."""
    takes = [
        each for each in subject.changes[field] if each.how != "add" or subject.possible.value(each.amount).low < 0
    ]
    sources = (each for take in takes for each in (*subject.sources_of(take.amount), *subject.sources_of(take.target)))
    owed = {each.field for each in sources if isinstance(each, Member)}
    return {each.line for each in takes}, owed - {field}


def _pays(subject: Subject, means: Means, bought: list[Code]) -> bool:
    """A bid is tested when it is made, and paid later out of what it has changed."""
    lines, owed = _payments(subject, means.purse.field)
    return not lines.isdisjoint(subject.calls.reach(bought)) or not owed.isdisjoint(changes(subject, bought).names)


def _is_required(subject: Subject, means: Means) -> bool:
    """Whether it is all that a requirement asks of someone."""
    is_whole = isinstance(subject.outline.parent.get(means.test), Requirement)
    return is_whole and not means.is_strict and means.purse.field.owner is not None


@once
def _has_a_precedent(subject: Subject, field: Field) -> bool:
    """Whether some action requires it and does pay."""
    outline = subject.outline
    asked = means_in([outline.parent[each] for each in subject.uses[field] if each in outline.parent])
    askers = {outline.home[each.test] for each in asked if _is_required(subject, each)}
    return any(outline.home[each.line] in askers for each in subject.changes[field] if each.how == "subtract")
