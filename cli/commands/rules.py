from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated

import typer

from ...dsl.diagnostics import UsageError
from ...dsl.extension import Definition, steps_of
from ...dsl.loading import load_ruleset, select
from ...dsl.syntax.tree import Node
from ...dsl.wording import suggestion
from ...interpreter.explaining import loosely
from ..arguments import GameName, Mission, Players, Variants
from ..output import say


def rules(
    game: GameName,
    name: Annotated[str | None, typer.Argument(metavar="NAME", help="A definition to print.")] = None,
    mission: Mission = None,
    variant: Variants = None,
    players: Players = None,
) -> None:
    """List a game's definitions, or print one.

    These are the names that a mission or variant can use or replace.
    """
    definitions = list(load_ruleset(select(game, mission, variant or (), players)).written.definitions.values())
    if name is None:
        return _list(definitions)
    found = [each for each in definitions if loosely(each.name) == loosely(name.partition(".")[0])]
    if not found:
        hint = suggestion(name, (each.name for each in definitions), "Leave the name out to list them all.")
        raise UsageError(f"The game defines no `{name}`. {hint}")
    say("\n\n".join(text for each in found for text in _with_originals(each)))


def _list(definitions: list[Definition]) -> None:
    source = None
    for node in (each.node for each in definitions):
        if node.span.source is not source:
            say("\n" * bool(source) + f"# {(source := node.span.source).name}")
        head = " ".join(node.text.partition(" = ")[0].split())
        steps = [each[0].text for each in node.walk() if each.kind == "step"]
        say(
            (f"{node[0].text}:" if node.kind == "named_claim" else head)
            + f"  # steps: {', '.join(steps)}" * bool(steps)
        )


def _with_originals(definition: Definition | None) -> Iterator[str]:
    while definition:
        yield f"# {definition.node.span.source.name}:{definition.node.span.line}\n" + "\n".join(_lines(definition.node))
        definition = definition.original


def _lines(node: Node, depth: int = 0) -> Iterator[str]:
    """From the tree, since variants may have changed its steps."""
    is_step = node.kind == "step"
    yield "  " * depth + (f"{node[0].text}:" if is_step else node.text)
    for each in steps_of(node) if is_step else node.block:
        yield from _lines(each, depth + 1)
