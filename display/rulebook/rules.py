"""The parts of a rulebook that tell how the game is played."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ...dsl.extension import ORIGINAL, Definition, steps_of
from ...dsl.giving_way import home_of
from ...dsl.library import is_standard
from ...dsl.model.ruleset import Ruleset
from ...dsl.syntax.tree import Node
from ...dsl.wording import listed, one_or_some, with_article
from .english import words
from .markup import Bullet, bold, bullets, capitalised, heading, paragraph
from .phrases import Speaker, Vocabulary
from .steps import rule_name, sentence, steps

_GATES = ("cost", "require", "limit", "let")
_ENDINGS = ("ending", "winner_ending")
# Where each line gives a new name.
_BINDS = {
    "let": 0,
    "for_each": 0,
    "parameter": 0,
    "choice": 0,
    "later_choice": 0,
    "choose_one": 1,
    "choose_maybe": 1,
    "arrange": 1,
    "choose_some": 2,
    "share": 2,
}


class RuleSections:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset, self.vocabulary, written = ruleset, Vocabulary(ruleset), ruleset.written
        self.routines = {each.name: each for each in written.defined("value", "procedure", "phase", "action")}
        claims = [*(each.node[1] for each in written.defined("named_claim")), *written.declared(*_ENDINGS)]
        self.endings = [each for each in claims if each.kind in _ENDINGS]
        piles = [each.node for each in written.defined("pile")]
        self.refills = [each for each in piles if each.block]
        kinds = ruleset.components.kinds
        # A phrase that comes with Rulewright is told by the mission's own words, and needs no gloss.
        in_use = [each for each in written.defined("phrase") if kinds[each.name].rows]
        self.phrases = [each for each in in_use if not home_of(each.node.span.source)]
        libraries = {each.node.span.source for each in written.defined("phrase") if is_standard(each.node.span.source)}
        self.unspoken = {name for name, each in self.routines.items() if each.node.span.source in libraries}
        self.used = self._used_in_play()

    def _used_in_play(self) -> list[str]:
        """In the order that they are met. What only bots, captions and lint read is no part of the rules."""
        written = self.ruleset.written
        used = dict.fromkeys(["Setup", "Play", *self.ruleset.actions])
        clauses = [line for each in [*written.defined("rule", "ability"), *self.phrases] for line in each.node.block]
        waiting = [*self.endings, *self.refills, *(each.node.with_block([]) for each in written.defined("ability"))]
        waiting = [*(node for name in used for node in self._versions(name)), *waiting]
        while waiting:
            for name in (name for node in waiting.pop(0).walk() for name in _names(node)):
                waiting += self._versions(name) if name not in used else []
                used[name] = None
            if not waiting:
                waiting = [each for each in clauses if _target(each) in used]
                clauses = [each for each in clauses if each not in waiting]
        return [each for each in used if each in self.routines]

    def _versions(self, name: str) -> list[Node]:
        """A definition, and those that it wraps."""
        definition, nodes = None if name in self.unspoken else self.routines.get(name), list[Node]()
        while definition:
            nodes, definition = [*nodes, _without_narration(definition.node)], definition.original
        return nodes

    def _speaker(self, node: Node, routine: str) -> Speaker:
        action, known = self.ruleset.actions.get(routine), self.ruleset.routines.get(routine)
        parameters = action.effect.parameters if action else known.parameters if known else []
        bound = [each[_BINDS[each.kind]].text for each in node.walk() if each.kind in _BINDS]
        names = dict.fromkeys([*bound, *(each.name for each in parameters)], "")
        names |= {
            each.name: f"the {words(each.type.present.kind.name).lower()}"
            for each in parameters
            if each.name == "me" and each.type.present.form == "thing"
        }
        return Speaker(self.vocabulary, names | {"owner": "its holder", ORIGINAL: "the usual result"})

    def _defined(self, kind: str) -> list[Definition]:
        return [
            self.routines[each]
            for each in self.used
            if self.routines[each].node.kind == kind and each not in self.unspoken
        ]

    def _body(self, definition: Definition) -> Iterator[str]:
        node, speaker = definition.node, self._speaker(definition.node, definition.name)
        yield from map(paragraph, _comment(node))
        yield bullets(steps(node.block, speaker) or [Bullet("Nothing changes.")], numbered=True)
        if definition.original:
            yield paragraph(f"Here {rule_name(ORIGINAL)} stands for:")
            yield from self._body(definition.original)

    def _title(self, definition: Definition) -> str:
        speaker = self._speaker(definition.node, definition.name)
        given = listed(speaker.thing(each[0]) for each in definition.node[1].rest())
        return capitalised(words(definition.name)) + f" ({given})" * bool(given)

    def order_of_play(self) -> Iterator[str]:
        for definition in self._defined("phase"):
            title = {"Setup": "Set-up", "Play": "Order of play"}.get(definition.name)
            yield heading(2, title) if title else heading(3, self._title(definition))
            yield from self._body(definition)

    def actions(self) -> Iterator[str]:
        yield from [heading(2, "Actions")] * bool(self.ruleset.actions)
        for name, action in self.ruleset.actions.items():
            node = self.routines[name].node
            speaker, actor = self._speaker(node, name), with_article(words(action.me.type.kind.name).lower())
            holder = f" with {words(action.ability.name)}" if action.ability else ""
            during = f" during {rule_name(action.during)}" if action.during else ""
            during += ", at any time" if action.is_any_time else ""
            choices = [f"{one_or_some(words(each[0].text))} from {speaker.thing(each[1])}" for each in node[1].rest()]
            choosing = f", choosing {', and '.join(choices)}" * bool(choices)
            yield from (heading(3, words(name)), paragraph(f"Taken by {actor}{holder}{during}{choosing}."))
            yield from map(paragraph, _comment(node))
            lines = [each for line in node.block for each in (steps_of(line) if line.kind == "step" else [line])]
            gates = max((at + 1 for at, each in enumerate(lines) if each.kind in _GATES[:3]), default=0)
            effect = steps(lines[gates:], speaker) or [Bullet("Nothing changes.")]
            yield bullets([*steps(lines[:gates], speaker), Bullet(bold("Then:"), effect)] if gates else effect)

    def the_end(self) -> Iterator[str]:
        speaker = Speaker(self.vocabulary)
        ways = [Bullet(sentence(each, speaker) + ".") for each in self.endings]
        for name in self.used:
            for node in self._versions(name):
                ways += (
                    Bullet(f"In {rule_name(name)}{each}.") for each in _ends(node.block, self._speaker(node, name), [])
                )
        for rule in (*self.ruleset.written.defined("rule", "ability"), *self.phrases):
            for line in rule.node.block:
                found = _ends(line.block, self._speaker(line, _target(line)), []) if line.kind != "action" else ()
                ways += (Bullet(f"Under {rule_name(rule.name)}{each}.") for each in found)
        yield from (heading(2, "Winning and losing"), bullets(ways))

    def _clauses(self, node: Node) -> list[Bullet]:
        found: list[Bullet] = []
        for line in node.block:
            if line.kind == "action":
                found.append(Bullet(f"It gives the action {rule_name(line[0].text)}."))
            elif _target(line) in self.used:
                found += steps([line], self._speaker(line, _target(line)))
        return found

    def special_rules(self) -> Iterator[str]:
        abilities: list[Bullet] = []
        for node in (each.node for each in self.ruleset.written.defined("ability")):
            speaker = replace(self._speaker(node, ""), has_item=True)
            limit = f", while {speaker.clause(node[3])}" if node.maybe(3) else ""
            name = f"{bold(words(node[0].text))} ({words(node[1].text)}{limit})"
            # Its own description is written for players, and says it best.
            abilities.append(
                Bullet(f"{name}: {node[2].string}.") if node.maybe(2) else Bullet(name, self._clauses(node))
            )
        rules = [
            (each.node, self._clauses(each.node)) for each in (*self.ruleset.written.defined("rule"), *self.phrases)
        ]
        rules += ((each, steps(each.block, self._speaker(each, ""))) for each in self.refills)
        others = [
            Bullet(" ".join([bold(capitalised(words(node[0].text)) + "."), *_comment(node)]), own)
            for node, own in rules
            if own
        ]
        for title, items in (("Abilities", abilities), ("Special rules", others)):
            yield from (heading(2, title), bullets(items)) if items else ()

    def details(self) -> Iterator[str]:
        procedures, values = self._defined("procedure"), self._defined("value")
        yield from [heading(2, "Procedures")] * bool(procedures)
        for definition in sorted(procedures, key=lambda each: each.name):
            yield heading(3, self._title(definition))
            yield from self._body(definition)
        if values:
            yield heading(2, "Definitions")
            yield bullets(self._value(each, self._title(each)) for each in sorted(values, key=lambda each: each.name))

    def _value(self, definition: Definition, title: str) -> Bullet:
        node, speaker = definition.node, self._speaker(definition.node, definition.name)
        meaning = f" {speaker.thing(node[3])}." if node.maybe(3) else ""
        usual = [self._value(definition.original, "The usual result")] if definition.original else []
        return Bullet(" ".join([f"{bold(title + ':')}{meaning}", *_comment(node)]), steps(node.block, speaker) + usual)


def _without_narration(node: Node) -> Node:
    return node.with_block([_without_narration(each) for each in node.block if each.kind != "say"])


def _names(node: Node) -> list[str]:
    return [node.text] * (node.kind == "NAME")


def _target(clause: Node) -> str:
    return next((each[0].text for each in clause.rest() if each.kind == "target"), "")


def _comment(node: Node) -> list[str]:
    """What its author wrote right above a definition, unless that speaks of the code."""
    source, line, lines = node.span.source, node.span.line - 1, list[str]()
    while line and source.line_text(line).lstrip().startswith("#"):
        lines.insert(0, source.line_text(line).strip().lstrip("# "))
        line -= 1
    text = " ".join(lines)
    return [text] * bool(text and "`" not in text and not text.startswith("lint:"))


def _ends(block: list[Node], speaker: Speaker, conditions: list[str]) -> Iterator[str]:
    """Each line that ends the game, with the conditions that lead to it."""
    for line in block:
        if line.kind in ("end", "wins"):
            yield f"{', if ' * bool(conditions)}{' and '.join(conditions)}: {sentence(line, speaker)}"
        condition = [speaker.clause(line[0])] if line.kind in ("if", "else_if") else []
        yield from _ends(steps_of(line) if line.kind == "step" else line.block, speaker, conditions + condition)
