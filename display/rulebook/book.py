"""Puts a rulebook together, as Markdown or as one self-contained page."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from html import escape
from pathlib import Path
from string import Template

from markdown_it import MarkdownIt
from markdown_it.token import Token
from rich.console import Console

from ...dsl.wording import counted
from ...interpreter.game import Game
from ..picture import Heading, draw_picture
from ..scene import build_scene
from ..scene_parts import Scene
from ..terminal import draw_scene
from .components import DataSections
from .english import words
from .markup import BOARD_FENCE, Bullet, bold, bullets, capitalised, drawing, heading, paragraph
from .rules import RuleSections

_MAP_WIDTH = 110


def as_markdown(game: Game, seed: int = 0) -> str:
    data, rules = DataSections(game), RuleSections(game.ruleset)
    parts = (
        _introduction(game),
        data.components_list(),
        _board(game, seed),
        rules.order_of_play(),
        rules.actions(),
        rules.the_end(),
        rules.special_rules(),
        data.tables(),
        rules.details(),
        data.sources(),
    )
    return "\n\n".join(block for part in parts for block in part if block) + "\n"


def as_html(game: Game, seed: int = 0) -> str:
    reader = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens, links = reader.parse(as_markdown(game, seed)), list[str]()
    for at, token in enumerate(tokens):
        if token.type == "fence" and token.info == BOARD_FENCE:
            tokens[at] = Token("html_block", "", 0, content=draw_picture(_scene(game, seed), Heading("")))
        elif token.type == "heading_open" and token.tag == "h2":
            token.attrSet("id", f"part-{len(links)}")
            links.append(f'<a href="#part-{len(links)}">{escape(tokens[at + 1].content)}</a>')
    _link_rules(tokens)
    page = Template(Path(__file__).with_name("page.html").read_text(encoding="utf-8"))
    body = reader.renderer.render(tokens, reader.options, {})
    return page.substitute(title=escape(game.ruleset.full_title), links="\n".join(links), body=body)


def _link_rules(tokens: list[Token]) -> None:
    """Each rule that is named leads to its heading."""
    places: dict[str, str] = {}
    for at, token in enumerate(tokens):
        if token.type == "heading_open" and token.tag == "h3":
            token.attrSet("id", f"rule-{at}")
            places[tokens[at + 1].content.partition(" (")[0]] = f"#rule-{at}"
    for parts in (each.children or [] for each in tokens):
        for start, name, end in zip(parts, parts[1:], parts[2:], strict=False):
            if (start.type, end.type) == ("em_open", "em_close") and name.content in places:
                start.tag = end.tag = "a"
                start.attrSet("href", places[name.content])


def _introduction(game: Game) -> Iterator[str]:
    ruleset, counts = game.ruleset, game.ruleset.player_counts
    players = f"{counts[0]} to {counts[-1]} players" if len(counts) > 1 else counted(counts[0], "player")
    yield from (heading(1, ruleset.full_title), paragraph(f"For {players}."))
    yield from (paragraph(f"With the variant “{each}”.") for each in ruleset.variant_titles)
    yield from map(paragraph, ruleset.briefing_paragraphs)
    yield from _in_the_missions_words(game)
    yield from [paragraph(f"Bots win {ruleset.win_rate} of their games.")] * bool(ruleset.win_rate)


def _in_the_missions_words(game: Game) -> Iterator[str]:
    """Each setting that is a list of phrases, such as its goals."""
    components = game.ruleset.components
    for setting in (each for each in components.shared.values() if each.role == "printed" and each.type.is_collection):
        rows = [components.rows[int(each)] for each in setting.values[0]] if setting.type.item.form == "thing" else []
        if any(each.kind.is_phrase for each in rows):
            yield paragraph(bold(f"{capitalised(words(setting.name))}:"))
            yield bullets(Bullet(f"{capitalised(each.name)}.") for each in rows)


def _scene(game: Game, seed: int) -> Scene:
    return replace(build_scene(game.ruleset, game.start(seed).view(None)), panels=())


def _board(game: Game, seed: int) -> Iterator[str]:
    if game.ruleset.components.kinds["Zone"].ids:
        players = f" with {counted(game.players, 'player')}" * (len(game.ruleset.player_counts) > 1)
        yield from (heading(2, "The board"), paragraph(f"As it can stand at the first decision{players}."))
        yield drawing(each.plain for each in draw_scene(_scene(game, seed), Console(width=_MAP_WIDTH)))
