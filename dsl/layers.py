"""Gathers a game, its mission and its variants into ordered layers of declarations."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, field

from .data.reading import Datum, read_yaml
from .data.shapes import has_shape
from .diagnostics import AlreadyReported, Mistake, Report, UsageError
from .graphs import nx
from .library import DATA_SUFFIXES, SHEET_SUFFIXES, Library, Role
from .limits import INCLUDE_DEPTH, LANGUAGE_VERSION
from .sources import Source, Span
from .syntax.tree import BROKEN, Node
from .syntax.trees import check_version, declarations

# The folder name of data that was given on the command line. It comes after every variant.
OVERRIDES = "(set)"
# The lines that belong in one sort of file: its role, and the hint for one that stands elsewhere.
_HOMES: dict[str, tuple[Role, str]] = {
    **dict.fromkeys(
        ("needs", "follows", "excludes"), ("variant", "It goes in a variant's own file. A mission lists `variants:`.")
    ),
    **dict.fromkeys(
        ("with_mission", "with_variant", "with_players"), ("file", "It goes in a file of scenarios, under scenarios/.")
    ),
    "default_mission": ("game", "Only a game names its default mission."),
}


@dataclass(eq=False)
class Layer:
    """What one game, mission or variant says. A `Datum` among the items is a whole data file."""

    source: Source
    role: Role
    items: list[Node | Datum] = field(default_factory=list["Node | Datum"])
    # The variants that this variant comes after, because it needs or follows them.
    after: set[Source] = field(default_factory=set[Source])

    @property
    def name(self) -> str:
        return self.source.name.rsplit("/", 1)[-1].rsplit(".", 1)[0]

    def declared(self, kind: str) -> list[Node]:
        return [item for item in self.items if isinstance(item, Node) and item.kind == kind]

    @property
    def changes_others(self) -> bool:
        kinds = {item.kind for item in self.items if isinstance(item, Node)}
        removes_rows = any(isinstance(item, Datum) and "remove" in item.span.source.text for item in self.items)
        return removes_rows or bool(kinds & {"replace", "replace_step", "remove_step", "remove_rule"})

    def clashes_with(self, earlier: Layer) -> bool:
        both_variants = self.role == earlier.role == "variant" and self is not earlier
        return both_variants and earlier.source not in self.after


def is_data(source: Source) -> bool:
    return source.name.lower().endswith(DATA_SUFFIXES + SHEET_SUFFIXES)


class Stack:
    """Layers in the order they apply: games extended, the game, the mission, the variants."""

    def __init__(self, library: Library, game: Source, report: Report) -> None:
        self.library, self.report = library, report
        self.layers: list[Layer] = []
        self._read: set[Source] = set()
        self._reading: list[Source] = []
        self._add(library.follow("standard", "core", game, game.top), "standard")
        self.game = self._add(game, "game")

    @property
    def games(self) -> list[Layer]:
        """The game, then those that it extends."""
        return [layer for layer in reversed(self.layers) if layer.role == "game"]

    def add_mission(self, source: Source | None) -> Layer | None:
        defaults = [node[0] for layer in self.games for node in layer.declared("default_mission")]
        if source is None and defaults:
            with self.report.reading_file():
                source = self._follow("mission", defaults[0])
        return self._add(source, "mission") if source else None

    def add_variants(self, sources: list[Source], subject: Source | None = None) -> list[Layer]:
        """In an order that does not depend on the one given. If one is the `subject`, it brings those that it needs."""
        needed = [each for each in sources if each is subject]
        for source in (each for each in needed if not is_data(each)):
            for node in (each for each in declarations(source, Report()) if each.kind == "needs"):
                with suppress(Mistake):
                    needed += {self._variant(node[0].string, node[0].span)} - {*needed}
        sources = list(dict.fromkeys([*self._variants_of_mission(), *sources, *needed]))
        order: nx.DiGraph[Source] = nx.DiGraph()
        order.add_nodes_from(sources)
        for source in sources:
            for node in [] if is_data(source) else declarations(source, self.report):
                with self.report.attempt():
                    self._relate(source, node, sources, order)
        for at, source in enumerate(sources):
            order.add_edges_from((each, source) for each in sources[:at] if source.name.startswith(OVERRIDES))
        if not nx.is_directed_acyclic_graph(order):
            raise UsageError("These variants each say that they come after the other.")
        layers: list[Layer] = []
        for source in nx.lexicographical_topological_sort(order, key=_sort_key):
            layers.append(self._add(source, "variant"))
            layers[-1].after = {each for each in sources if each is not source and nx.has_path(order, each, source)}
        return layers

    def _variants_of_mission(self) -> list[Source]:
        found: list[Source] = []
        for document in (item for layer in self.layers if layer.role == "mission" for item in layer.items):
            named = document.get("variants") if isinstance(document, Datum) else None
            for each in [named] if named and named.form == "scalar" else named.items if named else ():
                with self.report.reading_file():
                    found.append(self._variant(each.text, each.span))
        return found

    def _variant(self, written: str, span: Span) -> Source:
        """One beside the file that names it, or else one of the game's own."""
        *others, last = [span.source, *(layer.source for layer in reversed(self.games))]
        for origin in others:
            with suppress(Mistake):
                return self.library.follow("variant", written, origin, span)
        return self.library.follow("variant", written, last, span)

    def _relate(self, source: Source, node: Node, chosen: list[Source], order: nx.DiGraph[Source]) -> None:
        if node.kind not in ("needs", "follows", "excludes"):
            return
        other = self._variant(node[0].string, node[0].span)
        if node.kind == "needs" and other not in chosen:
            hint = f"Add `--variant {node[0].string}`."
            raise Mistake("variant-needs", f'This variant needs "{node[0].string}" as well.', node.span, hint)
        if node.kind == "excludes" and other in chosen:
            message = f'This variant cannot be played together with "{node[0].string}".'
            raise Mistake("variant-clash", message, node.span, "Leave one of them out.")
        if other in chosen:
            order.add_edge(other, source)

    def add_scenarios(self, source: Source) -> Layer:
        return self._add(source, "file")

    def _follow(self, role: Role, written: Node) -> Source:
        return self.library.follow(role, written.string, written.span.source, written.span)

    def _add(self, source: Source, role: Role) -> Layer:
        layer = Layer(source, role)
        with self.report.reading_file():
            self._include(layer, source, source.top)
        self.layers.append(layer)
        return layer

    def _include(self, layer: Layer, source: Source, span: Span) -> None:
        if source in self._reading:
            raise Mistake("include-cycle", "This leads back to a file that led here.", span, "Remove one of the two.")
        if len(self._reading) > INCLUDE_DEPTH:
            raise Mistake("too-large", f"Files can include each other {INCLUDE_DEPTH} deep.", span)
        if source in self._read:
            return
        self._read.add(source)
        self._reading.append(source)
        try:
            if is_data(source):
                self._include_data(layer, source)
            else:
                self._include_rules(layer, source)
        finally:
            self._reading.pop()

    def _include_data(self, layer: Layer, source: Source) -> None:
        document = read_yaml(source, self.report)
        if version := document.get("language"):
            check_version(version.text, version.span)
        if not has_shape(document, "mission", self.report):
            self.report.unread_files = True
            return
        if game := document.get("game"):
            self._check_game(game.text, game.span)
        layer.items.append(document)
        if rules := document.get("rules"):
            self._include(layer, self.library.follow("file", rules.text, source, rules.span), rules.span)

    def _include_rules(self, layer: Layer, source: Source) -> None:
        nodes = declarations(source, self.report)
        is_stated = any(node.kind in ("language", BROKEN) for node in nodes)
        if source is layer.source and layer.role == "game" and not is_stated and not self.report.unread_files:
            hint = f"Put `language {LANGUAGE_VERSION}` on the first line."
            self.report.add(Mistake("language", "A game states its language version.", source.top, hint))
        for node in nodes:
            with self.report.reading_file():
                self._declare(layer, node)

    def _declare(self, layer: Layer, node: Node) -> None:
        if node.kind in _HOMES:
            with self.report.attempt():
                _check_home(layer, node)
        if node.kind in ("include", "data"):
            source = self._follow("file", node[0])
            if is_data(source) != (node.kind == "data"):
                right = "data from" if is_data(source) else "include"
                message = "`include` reads rules, and `data from` reads data."
                self.report.add(Mistake("misplaced", message, node.span, f"Write `{right} {node[0].text}`."))
            self._include(layer, source, node.span)
        elif node.kind in ("use", "extends"):
            role = "standard" if node.kind == "use" else "game"
            source = self._follow(role, node[0])
            if source in self._reading:
                raise Mistake("include-cycle", "A game cannot extend itself.", node.span)
            if source not in self._read:
                self._add(source, role)
        else:
            if node.kind == "variant":
                self._check_game(node[1].string, node[1].span)
            layer.items.append(node)

    def _check_game(self, written: str, span: Span) -> None:
        """A file in a game's own folder is for that game, even if the folder has been renamed."""
        folders = {layer.source.name.split("/")[-2] for layer in self.games}
        if (
            self.games
            and not folders & set(span.source.name.split("/")[:-1])
            and self.library.follow("game", written, span.source, span) not in self._read
        ):
            self.report.add(Mistake("wrong-game", f'This file is for "{written}", not for this game.', span))
            raise AlreadyReported


def _sort_key(source: Source) -> tuple[str, str]:
    return source.name, source.text


def _check_home(layer: Layer, node: Node) -> None:
    """Anywhere else, such a line would have no effect."""
    role, hint = _HOMES[node.kind]
    if layer.role != role or (role != "game" and node.span.source is not layer.source):
        raise Mistake("misplaced", "This line has no effect in this file.", node.span, hint)
