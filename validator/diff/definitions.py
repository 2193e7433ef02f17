"""A ruleset's rules with their layout, comments, brackets, files and order taken away."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ...dsl.extension import Definition, steps_of
from ...dsl.model.ruleset import Ruleset
from ...dsl.sources import Span
from ...dsl.syntax.tree import Node
from ...dsl.wording import plural

_NOUNS = {
    "named_claim": "claim",
    "track": "tracked value",
    "decision_cap": "cap",
    "winner_ending": "ending",
    "expect": "claim",
    "expect_count": "claim",
    "expect_route": "claim",
    "expect_some_route": "claim",
    "warn_of_route": "claim",
    "warn_of_any_route": "claim",
    "reject": "claim",
    "warn": "claim",
    "synonym": "term",
}
_UNNAMED = (
    "ending",
    "winner_ending",
    "invariant",
    "expect",
    "expect_count",
    "expect_route",
    "expect_some_route",
    "warn_of_route",
    "warn_of_any_route",
    "reject",
    "warn",
    "show",
    "publish",
    "term",
    "synonym",
)
_TABLES = ("kind", "enum", "record")
# Each token is its kind in the grammar, and its text if it is a name, a number or a quotation.
Token = tuple[str, str]


@dataclass(frozen=True)
class Line:
    depth: int
    tokens: tuple[Token, ...]
    text: str
    span: Span

    def key(self, renames: dict[str, str], with_numbers: bool = True) -> tuple[object, ...]:
        tokens = (
            (kind, renamed(text, renames) if with_numbers or kind != "NUMBER" else "") for kind, text in self.tokens
        )
        return self.depth, *tokens

    @property
    def numbers(self) -> list[str]:
        return [text for kind, text in self.tokens if kind == "NUMBER"]


@dataclass(frozen=True)
class Rule:
    """A line that has no name goes by its own text."""

    noun: str
    name: str
    lines: tuple[Line, ...]

    @property
    def title(self) -> str:
        return f"{self.noun} {self.name}" if self.name else self.lines[0].text

    def key(self, renames: dict[str, str], with_numbers: bool = True) -> tuple[object, ...]:
        return tuple(each.key(renames, with_numbers) for each in self.lines)


def renamed(text: str, renames: dict[str, str]) -> str:
    """With each whole word put as it is now called."""
    if not renames or text in renames:
        return renames.get(text, text)

    def word(found: re.Match[str]) -> str:
        stems = (found[0], found[0][:-1], found[0][:-2], found[0][:-3] + "y")
        stem = next((each for each in stems if each in renames and found[0] in (each, plural(each))), None)
        return found[0] if stem is None else renames[stem] if stem == found[0] else plural(renames[stem])

    return re.sub(r"\w+", word, text)


def rules_of(ruleset: Ruleset) -> list[Rule]:
    written, rules = ruleset.written, list[Rule]()
    for each in written.definitions.values():
        node = each.node.with_block([]) if each.node.kind in _TABLES else each.node
        rules.append(Rule(_NOUNS.get(node.kind, node.kind), each.name, tuple(_with_originals(node, each))))
    owners = [each.node for each in written.defined(*_TABLES)]
    owners += [item for _, item in written.data if isinstance(item, Node) and item.kind == "extend"]
    members = [(owner, line[0] if line.kind == "replace" else line) for owner in owners for line in owner.block]
    fields = {f"{owner[0].text}.{line[0].text}": line for owner, line in members if line.parts}
    rules += (Rule("field", name, tuple(_lines(line))) for name, line in fields.items())
    unnamed = [*written.declared("game")[-1:], *written.declared("decision_cap")[-1:], *written.declared(*_UNNAMED)]
    return [*rules, *(Rule(_NOUNS.get(each.kind, each.kind), "", tuple(_lines(each))) for each in unnamed)]


def _with_originals(node: Node, definition: Definition) -> Iterator[Line]:
    yield from _lines(node)
    if definition.original:
        yield from _with_originals(definition.original.node, definition.original)


def _lines(node: Node, depth: int = 0) -> Iterator[Line]:
    """An action under an ability is a rule of its own, and a step reads the same on one line as on two."""
    if node.kind == "step":
        yield Line(depth, (("step", node[0].text),), f"{node[0].text}:", node.span)
        # A block under a step's one statement belongs to that statement.
        block = steps_of(node)
    else:
        yield Line(depth, tuple(_tokens(node)), " ".join(re.sub(r'(?m)#[^"\n]*$', "", node.text).split()), node.span)
        block = node.block or [line for part in node.rest() for line in part.block]
    for each in block:
        if each.kind == "action":
            yield Line(depth + 1, (("action", each[0].text),), f"action {each[0].text}", each.span)
        else:
            yield from _lines(each, depth + 1)


def _tokens(node: Node | None) -> Iterator[Token]:
    """Where rows come from is no rule, nor is the default of a setting: the data itself is compared."""
    if node is None or node.kind.startswith("rows_"):
        yield "", ""
    elif node.kind == "bracketed":
        yield from _tokens(node[0])
    elif not node.parts:
        is_leaf = node.kind.isupper()
        yield node.kind, str(node.number) if node.kind == "NUMBER" else node.string if is_leaf else ""
    else:
        yield node.kind, str(len(node.parts))
        for at, part in enumerate(node.parts):
            yield from _tokens(None if at == 2 and node.kind in ("pile", "setting") else part)
