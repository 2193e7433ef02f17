"""A learnt strategy as the text of a variant."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import groupby

from .features import GAP, HELPER, Feature

MARK = "# Learnt by self-play."


def variant_text(weights: Mapping[Feature, int], of: str, command: str) -> str:
    lines = [
        feature.line("prefer" if weight > 0 else "avoid", str(abs(weight)))
        for _, its in groupby(weights.items(), lambda each: each[0].topic)
        for feature, weight in sorted(its, key=lambda each: -each[1])
    ]
    head = f'{MARK} To learn it again:\n# {command}\n\nvariant "A learnt strategy" of {of}\n'
    helper = [HELPER] if any(GAP in each for each in lines) else []
    return "\n".join([head, *helper, "strategy learnt, instead", *lines, ""])
