"""What goes where on a deck's cards: by its `.print.yaml`, or else by a guess from its columns."""

from __future__ import annotations

from dataclasses import dataclass, field

from ...dsl.data.reading import Datum, read_yaml
from ...dsl.data.shapes import has_shape
from ...dsl.data.tables import read_number
from ...dsl.diagnostics import Mistake, Report
from ...dsl.model.ruleset import Ruleset
from ...dsl.model.types import Kind
from ...dsl.sources import Source
from .pictures import Pictures


@dataclass
class Template:
    """Each slot has text with blanks in it, such as "{cost}". Later files override earlier ones, slot by slot."""

    slots: dict[Kind, dict[str, Datum]] = field(default_factory=dict[Kind, dict[str, Datum]])
    # By the word that stands between colons: the picture's name.
    icons: dict[str, str] = field(default_factory=dict[str, str])
    sources: list[Source] = field(default_factory=list[Source])

    def of(self, kind: Kind) -> dict[str, Datum]:
        return {key: datum for each in reversed(kind.lineage) for key, datum in self.slots.get(each, {}).items()}


def read_templates(sources: list[Source], ruleset: Ruleset, pictures: Pictures) -> Template:
    template, report, kinds = Template(sources=sources), Report(), ruleset.components.kinds
    for source in sources:
        with report.attempt():
            document = read_yaml(source, report)
            if not has_shape(document, "print", report):
                continue
            for word, entry in (document.get("icons") or Datum("empty", source.top)).entries.items():
                template.icons[word] = pictures.fetch(entry.value.text, entry.value.span)
            for name, entry in (document.get("decks") or Datum("empty", source.top)).entries.items():
                if name not in kinds or not (kinds[name].is_piece or kinds[name].is_enum):
                    raise ruleset.terms.unknown(name, entry.key, kinds, f"The game has no table `{name}`.")
                template.slots.setdefault(kinds[name], {}).update(
                    {key: it.value for key, it in entry.value.entries.items()}
                )
    report.raise_errors()
    return template


def share(datum: Datum) -> float:
    """A percentage of the card's width or height."""
    value = read_number(Datum(datum.form, datum.span, datum.text.removesuffix("%")))
    if not 0 <= value <= 100:
        raise Mistake("data-type", "This is a share of the card, from 0 to 100.", datum.span)
    return value / 100
