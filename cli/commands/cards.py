from __future__ import annotations

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from ...dsl.diagnostics import UsageError
from ...dsl.library import DiskLibrary
from ...dsl.loading import select
from ...dsl.wording import counted, listed
from ..arguments import GameName, Mission, Players, Variants
from ..earlier import earlier_version
from ..files import deliver, in_a_folder, require_suffix
from ..output import say
from ..print_arguments import Fonts, Paper, PaperSize, Strict, finish

_BLEED = 3


class CardSize(StrEnum):
    POKER = "poker"
    MINI = "mini"
    SQUARE = "square"


def cards(
    game: GameName,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="A .pdf to print, or a .png for Tabletop Simulator.")
    ],
    deck: Annotated[
        list[str] | None, typer.Option("--deck", metavar="NAME", help="Only this kind or pile. Repeat it for several.")
    ] = None,
    since: Annotated[
        str | None,
        typer.Option("--since", metavar="OLD", help="Only what has changed since this copy, record or git revision."),
    ] = None,
    size: Annotated[
        CardSize, typer.Option("--size", case_sensitive=False, help="The size of a card.")
    ] = CardSize.POKER,
    paper: Paper = PaperSize.A4,
    bleed: Annotated[bool, typer.Option("--bleed", help=f"Print {_BLEED} mm past each cut.")] = False,
    backs: Annotated[bool, typer.Option("--backs/--no-backs", help="Follow each page with its backs.")] = True,
    columns: Annotated[str, typer.Option("--columns", metavar="NAME,...", help="Print only these columns.")] = "",
    template: Annotated[
        str | None, typer.Option("--template", metavar="FILE", help="A YAML file that says what goes where.")
    ] = None,
    font: Fonts = None,
    strict: Strict = False,
    mission: Mission = None,
    variant: Variants = None,
    players: Players = None,
) -> None:
    """Print a game's cards, to cut out or for Tabletop Simulator."""
    from ...display.printing.card_sheets import as_deck_pictures, on_pages
    from ...display.printing.decks import Decks, changed

    require_suffix(output, ".pdf", ".png")
    output, wanted = in_a_folder(output), [each.strip() for each in columns.split(",") if each.strip()]
    layout = DiskLibrary().given("file", template) if template else None
    decks = Decks(selection := select(game, mission, variant or (), players), layout, wanted)
    if not (chosen := decks.cards(deck or (), not deck)):
        raise UsageError(f"{decks.ruleset.title} has no cards or pieces to print. `rulewright sheet` prints its board.")
    if since:
        with earlier_version(since, selection) as earlier:
            old = Decks(earlier, layout)
            old.faces.only = decks.faces.only
            chosen, gone = changed(
                chosen,
                old.cards([each for each in deck or () if old.has(each)], not deck),
                old.pictures,
                decks.pictures,
            )
        if gone:
            say(f"Take out the old {listed(gone)}.")
        if not chosen:
            return say("No card needs printing, so nothing was written.")
    if output.suffix.lower() == ".pdf":
        printed = on_pages(decks, chosen, size.value, paper.value, _BLEED * bleed, backs, font or ())
        deliver(printed.files[0], output)
        sides = ", on both sides and turned on the long edge" * backs
        say(f"It has {counted(sum(each.copies for each in chosen), 'card')}. Print it at actual size{sides}.")
        warnings = printed.warnings
    else:
        pictures, warnings = as_deck_pictures(decks, chosen, size.value, font or ())
        for at, each in enumerate(pictures, 1):
            path = output if at == 1 else output.with_stem(f"{output.stem}-{at}")
            deliver(each.faces, path)
            deliver(each.back, path.with_stem(f"{path.stem}-back"))
            say(f"  {each.name}: a custom deck of width {each.across}, height {each.down} and number {each.cards}.")
    if not (deck or since) and (others := decks.left_out()):
        say(others)
    return finish(warnings, strict)
