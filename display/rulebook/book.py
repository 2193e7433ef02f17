"""Puts a rulebook together as Markdown: its author's prose, and made sentences wherever there is none."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from rich.console import Console

from ...dsl.diagnostics import Diagnostic, RulesetError, UsageError
from ...dsl.layers import Layer
from ...dsl.library import BUNDLED
from ...dsl.loading import Selection, load_ruleset
from ...dsl.model.call_graph import call_graph_of
from ...dsl.model.code import Call, Routine
from ...dsl.model.prose import Insert
from ...dsl.model.rules import Action
from ...dsl.model.secrecy import is_face_down, rows_moved
from ...dsl.model.types import NOTHING, Field
from ...dsl.syntax.trees import keeping_trees
from ...dsl.wording import counted
from ...interpreter.game import compiled_as_needed
from ...interpreter.runtime.knowledge import family
from ...interpreter.views import ThingView
from ..printing.pictures import Pictures
from ..scene import build_scene
from ..scene_parts import Scene
from ..sentences.english import words
from ..sentences.markup import Bullet, bullets, capitalised, drawing, escaped, heading, paragraph
from ..sentences.rules import Rules, title
from ..sentences.starting import starting_steps
from ..terminal import draw_scene
from .changes import Changes
from .chapters import (
    ACTIONS,
    AID,
    COMPONENTS,
    ENDING,
    GOAL,
    MISSION,
    OPENING,
    REFERENCE,
    SETUP,
    TURN,
    Chapter,
    Chapters,
)
from .components import DataSections, is_of_phrases
from .examples import worked_example
from .filling import Filler

_MAP_WIDTH = 110
GOALS, SPECIAL_RULES = "Goals", "Special rules"


class Book:
    def __init__(self, selection: Selection, seed: int = 0, only: str | None = None) -> None:
        """With `only`, just that chapter is wanted, and the others' examples and pictures are not made."""
        with keeping_trees(True):
            self.ruleset = ruleset = load_ruleset(replace(selection, with_prose=True))
        self.game, self.seed, self.only = compiled_as_needed(ruleset), seed, only
        self.data, self.rules, self.chapters = DataSections(ruleset), Rules(ruleset), Chapters()
        self.pictures, self.warnings = Pictures(), list[Diagnostic]()
        self._covered, self._shows_the_board, self._chapter = set[Routine](), False, OPENING
        layers = ruleset.written.layers
        for layer in layers:
            self._read_prose(layer)
        self._written = {
            key for key in (GOAL, COMPONENTS, SETUP, TURN, ENDING, REFERENCE, AID) if not self.chapters[key].is_empty
        }
        self._make_the_mission([each for each in layers if each.role == "mission"])
        self._make_the_rest(layers)

    def scene(self, seed: int | None = None) -> Scene:
        """The board at the first decision, as one who has not watched set-up sees it."""
        view = self.game.start(self.seed if seed is None else seed).view(None)
        zones = tuple(replace(zone, pieces=tuple(map(self._as_it_lies, zone.pieces))) for zone in view.zones)
        return replace(build_scene(self.ruleset, replace(view, zones=zones)), panels=())

    @cached_property
    def _laid_face_down(self) -> set[str]:
        setup = self.ruleset.routines.get("Setup")
        code = call_graph_of(self.ruleset).reach([Call(setup.span, NOTHING, setup, [])] if setup else [])
        rows = (row for each in code if is_face_down(each) for row in rows_moved(each, self.ruleset))
        # Those that the data lays on the board are there for all to read.
        components = self.ruleset.components
        return {row.name for row in rows if components.homes.get(row.id, -1) not in components.kinds["Zone"].ids}

    def _as_it_lies(self, piece: ThingView) -> ThingView:
        """An onlooker remembers a piece that was laid face down in the open. A reader must not."""
        piece = replace(piece, pieces=tuple(map(self._as_it_lies, piece.pieces)))
        if piece.name not in self._laid_face_down:
            return piece
        kind = family(self.ruleset.components.kinds[piece.kind]).name
        return ThingView("face-down piece", kind, True, pieces=piece.pieces)

    @property
    def players(self) -> str:
        counts = self.ruleset.player_counts
        return f"{counts[0]} to {counts[-1]} players" if len(counts) > 1 else counted(counts[0], "player")

    def markdown(self) -> str:
        opening = [heading(1, self.ruleset.full_title), paragraph(f"For {self.players}.")]
        blocks = [*opening, *(each for chapter in self.chapters.in_order() for each in self._blocks(chapter))]
        return re.sub(r"\n{3,}", "\n\n", "\n\n".join(blocks)).rstrip() + "\n"

    def _blocks(self, chapter: Chapter) -> Iterator[str]:
        if chapter is not self.chapters[MISSION]:
            yield from chapter.blocks()
        elif self.ruleset.mission:
            yield heading(2, f"Mission: {self.ruleset.mission_title}")
            yield from map(paragraph, self.ruleset.briefing_paragraphs)
            yield from [paragraph(f"Bots win {self.ruleset.win_rate} of their games.")] * bool(self.ruleset.win_rate)
            yield from chapter.body()
            yield from [self._board] * (not self._shows_the_board and bool(self._board))

    def aid(self) -> str:
        """The author's own, or else the gist of the chapters that are needed in play."""
        blocks = list(self.chapters[AID].body())
        for chapter in [] if blocks else [self.chapters[key] for key in (TURN, ACTIONS, ENDING)]:
            gists = {
                name: re.split(r"\n\n", "\n\n".join(its).strip())[: 1 + bool(re.match("Taken ", its[0]))]
                for name, its in chapter.sections.items()
                if its
            }
            blocks += Chapter(chapter.title, gists if chapter is self.chapters[ACTIONS] else chapter.sections).blocks()
        kept = (each for each in "\n\n".join(blocks).split("\n\n") if not each.startswith((">", "```", "![")))
        return "\n\n".join([heading(1, f"{self.ruleset.title}: player aid"), *kept]) + "\n"

    def _read_prose(self, layer: Layer) -> None:
        filler, home = Filler(self.game, self._inserted, self.warnings), self._home_of(layer)
        for passages in self.ruleset.prose.get(layer.source.name, ()):
            self._chapter, section, text = home, SPECIAL_RULES * (home == MISSION), ""
            for level, filled in filler.filled(passages):
                if level > 3:
                    text += filled
                    continue
                self.chapters[self._chapter].add(text.strip("\n"), section=section)
                name, text = filled.strip().lstrip("#").strip(), ""
                self._chapter, section = (
                    (self.chapters.titled(name, self._chapter), "")
                    if level == 2
                    else (self._chapter, name * (level == 3))
                )
            self.chapters[self._chapter].add(text.strip("\n"), section=section)

    def _home_of(self, layer: Layer) -> str:
        """The chapter for what it says before any heading."""
        if layer.role != "variant":
            return MISSION if layer.role == "mission" else OPENING
        name = next((each[0].string for each in layer.declared("variant")), layer.name)
        return self.chapters.titled(escaped(f"Variant: {name}"), ENDING)

    def _inserted(self, insert: Insert) -> str:
        self._covered.update(insert.rules)
        if insert.what == "covers" or self.only not in (None, self._chapter):
            return ""
        if insert.what == "picture":
            return f"![{escaped(insert.caption)}](<{self.pictures.fetch(insert.text, insert.span)}>)"
        if insert.what == "board":
            self._shows_the_board = True
            return self._board
        if insert.what == "example":
            try:
                return self.example(insert.text)
            except UsageError as error:
                raise RulesetError([Diagnostic("unknown-name", str(error), insert.span)]) from None
        if insert.subject:
            return self.data.table(insert.subject, insert.columns)
        made = (bullets(self._made(each), numbered=True) for each in insert.rules)
        return self.data.components_list() if insert.what == "components" else "\n\n".join(made)

    def _made(self, routine: Routine) -> list[Bullet]:
        if routine.role == "action":
            return self.rules.action(self.ruleset.actions[routine.name])
        return [self.rules.term(routine)] if routine.role == "value" else self.rules.body(routine)

    def example(self, title: str) -> str:
        sources = (each for each in self.ruleset.sources if each.name.endswith(".rules"))
        return worked_example(title, [each.path or BUNDLED / each.name for each in sources])

    @cached_property
    def _board(self) -> str:
        scene = self.scene()
        return drawing(each.plain for each in draw_scene(scene, Console(width=_MAP_WIDTH))) if scene.zones else ""

    def _make_the_mission(self, layers: list[Layer]) -> None:
        chapter, changes, components = self.chapters[MISSION], Changes(self.rules, layers), self.ruleset.components
        given = [
            each for each in self.data.open_settings() if any(map(changes.holds, components.given_at.get(each, ())))
        ]
        # Where the game's prose speaks of its missions, that covers the settings which the game declares.
        is_spoken_of = any(chapter.sections.get(each) for each in chapter.sections if each != SPECIAL_RULES)
        for setting in (each for each in given if not is_spoken_of or changes.holds(each.span)):
            self._add_setting(setting, chapter, changes)
        chapter.add(bullets(list(changes.to_the_pieces(self.data.values))), section=SPECIAL_RULES)
        if not any(each.source.name in self.ruleset.prose for each in layers):
            actions = [each for each in self.ruleset.actions.values() if changes.holds(each.span)]
            self._covered.update(each.effect for each in actions)
            own = [Bullet(f"a new action, {title(each.name)}:", self.rules.action(each)) for each in actions]
            chapter.add(bullets([*changes.special_rules(), *changes.to_the_rules(), *own]), section=SPECIAL_RULES)

    def _add_setting(self, setting: Field, chapter: Chapter, changes: Changes) -> None:
        type = setting.type
        if type.is_collection and type.item.form == "thing" and is_of_phrases(type.item.kind):
            lines = [Bullet(f"{self.data.values.text(each, type.item)}.") for each in setting.values[0]]
            name = escaped(capitalised(words(setting.name)))
            chapter.add(bullets(lines, numbered=name == GOALS), section=name)
        # The numbers of a mission's own rules stand in their sentences.
        elif (line := self.data.setting(setting)) and not (changes.holds(setting.span) and type.form == "number"):
            chapter.add(bullets([line]), section=SETUP)

    def _make_the_rest(self, layers: list[Layer]) -> None:
        chapters, rules, routines = self.chapters, self.rules, self.ruleset.routines
        made = {
            GOAL: lambda: bullets(rules.endings(("win", "rank")) or rules.endings()),
            COMPONENTS: self.data.components_list,
            SETUP: lambda: bullets(
                [*starting_steps(rules.vocabulary), *(rules.body(routines["Setup"]) if "Setup" in routines else ())],
                numbered=True,
            ),
            TURN: lambda: bullets(rules.body(routines["Play"]), numbered=True),
            ENDING: lambda: bullets(rules.endings()),
        }
        for key, make in made.items():
            chapters[key].add(*[make()] if key not in self._written and (not self.only or key == GOAL) else ())
        if not (self.ruleset.mission or self._shows_the_board or self.only):
            chapters[SETUP].add(self._board)
        for layer in (each for each in layers if each.role == "variant" and each.source.name not in self.ruleset.prose):
            changes = Changes(rules, [layer])
            lines = [*changes.special_rules(), *changes.to_the_rules()] or [Bullet("its numbers stand in this book.")]
            chapters[self._home_of(layer)].add(bullets(lines))
        if self.only is None:
            self._make_the_actions()
            self._make_the_reference([each for each in layers if each.role == "game"])

    def _make_the_actions(self) -> None:
        chapters = self.chapters.in_order()
        prose = "\n".join(each for chapter in chapters for each in chapter.blocks()).casefold()
        for action in self.ruleset.actions.values():
            name = escaped(title(action.name))
            is_named = re.search(rf"(?m)(^#+ |\*\*){re.escape(name.casefold())}\b", prose)
            if not (is_named or action.effect in self._covered or self._is_described(action)):
                lines = bullets(self.rules.action(action), numbered=True)
                self.chapters[ACTIONS].add(paragraph(self.rules.who_takes(action)), lines, section=name)

    def _is_described(self, action: Action) -> bool:
        descriptions = self.ruleset.components.kinds["Ability"].members["description"].values
        return bool(action.ability and descriptions[action.ability.id])

    def _make_the_reference(self, layers: list[Layer]) -> None:
        reference, is_made = self.chapters[REFERENCE], REFERENCE not in self._written
        if is_made:
            reference.add(bullets(Changes(self.rules, layers).special_rules()), section=SPECIAL_RULES)
        # Made sentences name other rules with marks, which Markdown has since turned to stars.
        texts = [each for chapter in self.chapters.in_order() for each in chapter.blocks()]
        named = [marked for marked in self.rules.vocabulary.named if any(paragraph(marked) in each for each in texts)]
        terms = self.rules.terms(named, {*self.ruleset.entry_points, *self._covered})
        phases = [each for each in self.ruleset.routines.values() if each in terms and each.role == "phase"]
        for phase in phases if TURN not in self._written else ():
            self.chapters[TURN].add(bullets(terms.pop(phase).under, numbered=True), section=escaped(title(phase.name)))
        reference.add(bullets(sorted(terms.values(), key=lambda each: each.text)), section="Terms")
        reference.add_all([*(self.data.tables() if is_made else ()), *self.data.sources()])
