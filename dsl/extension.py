"""Merges layers: each adds, replaces, wraps, inserts into or removes what the earlier ones say."""

from __future__ import annotations

from dataclasses import dataclass, field

from .data.reading import Datum
from .diagnostics import AlreadyReported, Mistake, Report
from .layers import Layer
from .library import BUNDLED
from .sources import Span
from .syntax.tree import Node, word_node
from .wording import suggestion

# Definitions that share a group cannot share a name.
_GROUPS = {
    kind: group
    for group, kinds in {
        "type": "kind enum record phrase",
        "state": "setting track pile",
        "routine": "value procedure phase action",
        "rule": "ability rule named_claim",
        "strategy": "strategy",
        "measure": "measure",
    }.items()
    for kind in kinds.split()
}
_HOLDS_DATA = ("kind", "enum", "pile", "extend", "board")
ORIGINAL = "original"
# The name of a cost that is given no other.
COST = "cost"


@dataclass
class Definition:
    node: Node
    layer: Layer
    # The ability or rule that an action is written under.
    within: Definition | None = None
    # The definition that this one replaced and calls as `original`.
    original: Definition | None = None

    @property
    def name(self) -> str:
        return self.node[0].text


@dataclass
class Merged:
    layers: list[Layer] = field(default_factory=list[Layer])
    definitions: dict[tuple[str, str], Definition] = field(default_factory=dict[tuple[str, str], Definition])
    # Declarations with no name, such as endings, terms and scenarios.
    others: list[tuple[Layer, Node]] = field(default_factory=list[tuple[Layer, Node]])
    # Whatever brings data, in the order it applies.
    data: list[tuple[Layer, Node | Datum]] = field(default_factory=list[tuple[Layer, "Node | Datum"]])

    # Each `replace` of a step or a procedure, with the lines that it took the place of.
    replaced: list[tuple[Node, list[Node]]] = field(default_factory=list[tuple[Node, list[Node]]])

    def defined(self, *kinds: str) -> list[Definition]:
        return [each for each in self.definitions.values() if each.node.kind in kinds]

    @property
    def mission_keys(self) -> dict[str, str]:
        """The kinds and enums that read their rows `from mission`, by the key that a mission gives them under."""
        sources = ((each.name, each.node.parts[-1]) for each in self.defined("kind", "enum"))
        return {rows[0].text: name for name, rows in sources if rows and rows.kind == "rows_from_mission"}

    def after(self, layer: Layer) -> list[Layer]:
        return self.layers[self.layers.index(layer) + 1 :]

    def is_changed_after(self, layer: Layer) -> bool:
        return any(each.changes_others for each in self.after(layer))

    def declared(self, *kinds: str) -> list[Node]:
        return [node for _, node in self.others if node.kind in kinds]


class Changes:
    """Who changed what, to find two variants that change one thing with no order between them."""

    def __init__(self) -> None:
        self._made: dict[str, list[tuple[tuple[str, ...], Layer, Span]]] = {}

    def note(self, path: tuple[str, ...], layer: Layer, span: Span) -> None:
        if layer.role != "variant":
            return
        for other_path, other, where in self._made.setdefault(path[0], []):
            shared = min(len(path), len(other_path))
            if path[:shared] == other_path[:shared] and layer.clashes_with(other):
                what = ".".join(path[: min(shared, 2)])
                message = f'The variants "{layer.name}" and "{other.name}" both change `{what}`.'
                hint = f'Write `follows "{other.name}"` in this one to put it last, or `excludes "{other.name}"`.'
                raise Mistake("variant-clash", message, span, hint, ("the other change", where))
        self._made[path[0]].append((path, layer, span))


def merge(layers: list[Layer], report: Report) -> Merged:
    merger = _Merger(report)
    merger.merged.layers = layers
    for layer in layers:
        for item in layer.items:
            with report.attempt():
                merger.apply(layer, item)
    return merger.merged


class _Merger:
    def __init__(self, report: Report) -> None:
        self.report, self.merged, self.changes = report, Merged(), Changes()
        self.definitions = self.merged.definitions

    def apply(self, layer: Layer, item: Node | Datum) -> None:
        if isinstance(item, Datum) or item.kind in ("extend", "board"):
            self.merged.data.append((layer, item))
            if isinstance(item, Node):
                for line in (each for each in item.block if each.kind == "replace"):
                    self.changes.note((item[0].text, line[0][0].text), layer, line.span)
        elif item.kind in _GROUPS:
            self._add(Definition(item, layer))
        elif item.kind == "replace":
            self._replace(layer, item)
        elif item.kind == "remove_rule":
            self.changes.note((item[0].text,), layer, item.span)
            for key in self._existing(item[0], "remove", *dict.fromkeys(_GROUPS.values())):
                if key in self.definitions:
                    self._forget(self.definitions.pop(key))
        elif item.kind in ("replace_step", "insert_before", "insert_after", "remove_step"):
            self._change_step(layer, item)
        else:
            self.merged.others.append((layer, item))

    def _add(self, definition: Definition) -> None:
        node = definition.node
        if node.kind not in _GROUPS:
            raise Mistake("extension", "Only a named rule can be replaced.", node.span, "Write `name: ...`.")
        key = _GROUPS[node.kind], definition.name
        if earlier := self.definitions.get(key):
            same_layer = earlier.layer is definition.layer
            hint = "Give one of them another name." if same_layer else "To change it, start this line with `replace`."
            if _is_bundled(definition) and not _is_bundled(earlier):
                message = f'`{definition.name}` is also defined by "{definition.layer.name}", which applies later.'
                related = ("it is defined here", node[0].span)
                raise Mistake("duplicate-name", message, earlier.node[0].span, "Give it another name.", related)
            message = f"`{definition.name}` is already defined."
            raise Mistake("duplicate-name", message, node[0].span, hint, ("it is defined here", earlier.node[0].span))
        self._store(key, definition)

    def _store(self, key: tuple[str, str], definition: Definition) -> None:
        self.definitions[key] = definition
        if definition.node.kind in _HOLDS_DATA:
            self.merged.data.append((definition.layer, definition.node))
        for clause in definition.node.block if key[0] == "rule" or definition.node.kind == "phrase" else ():
            if clause.kind == "action":
                with self.report.attempt():
                    self._add(Definition(clause, definition.layer, within=definition))

    def _forget(self, definition: Definition) -> None:
        """Drops what came with a definition: its rows, and the actions written under it."""
        self.merged.data = [(layer, item) for layer, item in self.merged.data if item is not definition.node]
        for key in [key for key, each in self.definitions.items() if each.within is definition]:
            del self.definitions[key]

    def _existing(self, name: Node, verb: str, *groups: str) -> list[tuple[str, str]]:
        keys = [(group, name.text) for group in groups if (group, name.text) in self.definitions]
        if keys:
            return keys
        if self.report.unread_files or name.text in self.report.unread_words:
            raise AlreadyReported
        hint = suggestion(name.text, [each for group, each in self.definitions if group in groups])
        raise Mistake("unknown-name", f"There is no `{name.text}` to {verb}.", name.span, hint)

    def _replace(self, layer: Layer, replacement: Node) -> None:
        node = replacement[0]
        if node.kind not in _GROUPS:
            self._add(Definition(node, layer))
        self.changes.note((node[0].text,), layer, node.span)
        [key] = self._existing(node[0], "replace", _GROUPS[node.kind])
        old = self.definitions[key]
        if old.node.kind != node.kind:
            message = f"`{old.name}` can only be replaced by a definition of the same sort."
            raise Mistake("extension", message, node.span, "", ("it is defined here", old.node.span))
        self._forget(old)
        if node.kind in (*_HOLDS_DATA, "setting"):
            # Whatever data was given for the old definition goes with it.
            self.merged.data.append((layer, replacement))
        if node.kind in ("procedure", "phase", "action"):
            self.merged.replaced.append((node, old.node.block))
        new = Definition(node, layer, old.within)
        if node.kind == "action":
            new.node = node.with_block(_spliced(node.block, old.node.block))
        elif any(each.kind == "NAME" and each.text == ORIGINAL for each in node.walk()):
            new.original = old
        self._store(key, new)

    def _change_step(self, layer: Layer, change: Node) -> None:
        rule, step = change[0][0], change[0][1]
        # Removing a step clashes with any other change to it. Replacing it and inserting beside it do not.
        part = () if change.kind == "remove_step" else (change.kind,)
        self.changes.note((rule.text, step.text, *part), layer, change.span)
        [key] = self._existing(rule, "change", "routine")
        definition: Definition | None = self.definitions[key]
        known: list[str] = []
        if step.text == COST:
            definition.node = definition.node.with_block([_named(line) for line in definition.node.block])
        while definition:
            steps = {each[0].text: each for each in definition.node.walk() if each.kind == "step"}
            if step.text in steps:
                if change.kind == "replace_step":
                    self.merged.replaced.append((change, steps_of(steps[step.text])))
                definition.node = definition.node.with_block(_changed(definition.node.block, step.text, change))
                return
            known, definition = [*known, *steps], definition.original
        if step.text not in self.report.unread_words:
            hint = suggestion(step.text, known, "A step is named by writing `name:` before it.")
            raise Mistake("unknown-name", f"`{rule.text}` has no step `{step.text}`.", step.span, hint)


def _named(line: Node) -> Node:
    return Node("step", line.span, (word_node(COST), line)) if line.kind == "cost" else line


def _is_bundled(definition: Definition) -> bool:
    path = definition.node.span.source.path
    return path is not None and path.is_relative_to(BUNDLED)


def steps_of(step: Node) -> list[Node]:
    """The statements of a named step: the one on its line, or the block under it."""
    return [step[1]] if step.maybe(1) else step.block


def _changed(block: list[Node], name: str, change: Node) -> list[Node]:
    result: list[Node] = []
    for node in block:
        if node.kind == "step" and node[0].text == name:
            replaced = Node("step", change.span, (change[0][1], None), _spliced(change.block, steps_of(node)))
            result += {
                "replace_step": [replaced],
                "insert_before": [*change.block, node],
                "insert_after": [node, *change.block],
                "remove_step": [],
            }[change.kind]
        elif node.kind == "step":
            result.append(Node("step", node.span, (node[0], None), _changed(steps_of(node), name, change)))
        else:
            result.append(node.with_block(_changed(node.block, name, change)))
    return result


def _spliced(block: list[Node], original: list[Node]) -> list[Node]:
    """The block, with the old statements where it says `original`."""
    uses = [each for line in block for each in line.walk() if each.kind == "perform" and each.text == ORIGINAL]
    if len(uses) > 1:
        hint = "To do it twice, put it under `repeat 2 times`."
        raise Mistake("extension", "`original` can stand only once in a step or an action.", uses[1].span, hint)
    result: list[Node] = []
    for node in block:
        if node.kind == "perform" and node.text == ORIGINAL:
            result += original
        else:
            result.append(node.with_block(_spliced(node.block, original)))
    return result
