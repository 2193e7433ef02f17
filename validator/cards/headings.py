"""What the headings of a list of cards tend to say."""

from __future__ import annotations

import re

from ...dsl.wording import in_words

NAMES = ("name", "card name", "title", "card title", "card", "item", "component", "unit")
GROUPS = re.compile(
    r"(?i)(card |what )?(deck|type|kind|category|suit|set|class|faction|group|pile|colou?r|rarity|team|expansion|box|"
    r"tags?|side|role)\??"
)
STATUS = re.compile(r"(?i)(card )?(status|state|included?|active|keep|in use|in (the )?(deck|game)|print)\??")
# Columns that say nothing of how a card plays.
ASIDES = re.compile(
    r"(?i)@.*|(card[ _]?)?(id|#|n[or]\.?|num(ber)?|code|sku|ref|art(ist)?|illustrat\w+|author|designer|credits?|owner|"
    r"image|img|file|(print )?(sheet|page)|sort|version|.* by|who .*)"
)
_SURELY_COUNTS = re.compile(
    r"\b(copies|count|qty|quantity|(how|this) many|(in (the )?|per )(deck|game|box|set)|(#|no|num\w*) (of )?cards)\b"
)
_OF_COUNTS = re.compile(
    r"((#|x|\d+p?|players?|copies|count|qty|quantity|amount|amt|how|this|many|no|nb|nr|num|number|total|frequency|"
    r"freq|pcs|units|duplicates|dupes|cards?|deck|game|box|set|base|print|needed|each|of|in|per|to|for|the)( |$))+"
)


def plainly(heading: str) -> str:
    return " ".join(re.findall(r"#|[^\W_]+", in_words(re.sub(r"\(.*?\)", "", heading)).casefold()))


def may_be_a_count(heading: str) -> bool:
    return bool(_OF_COUNTS.fullmatch(plainly(heading)))


def is_a_count(heading: str) -> bool:
    """ "Card count" is, and "Dice count" is not."""
    said = plainly(heading)
    return may_be_a_count(heading) and bool(_SURELY_COUNTS.search(said)) and not said.startswith("player")
