"""Numbers as people write them, in digits or in words."""

from __future__ import annotations

import re

_UNITS = "zero one two three four five six seven eight nine".split()  # noqa: SIM905
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split()  # noqa: SIM905
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()  # noqa: SIM905
_VALUES = {word: at for at, word in enumerate([*_UNITS, *_TEENS])} | {
    word: 20 + 10 * at for at, word in enumerate(_TENS)
}
_DIGIT_WORD = "|".join(_UNITS[1:])
_BELOW_100 = rf"(?:(?:{'|'.join(_TENS)})(?:[- ](?:{_DIGIT_WORD})(?![\w-]))?|{'|'.join(_TEENS)}|{_DIGIT_WORD})"
_IN_WORDS = rf"(?i:(?:a|{_DIGIT_WORD}) (?:hundred(?:(?: and)? {_BELOW_100})?|dozen)|{_BELOW_100})"
DIGITS = r"(?:\d{1,3}(?:,\d{3})+|\d{1,6})"
NUMBER = rf"(?:{DIGITS}|{_IN_WORDS})"
# With nothing attached that makes it part of a name, a price, a fraction or a die: AK-47, $5, 8/4, 1.5, d6, 5th.
BEFORE, AFTER = r"(?<![\w$€£#+−/.,\"“'‘–-])", r"(?![\w%+/\"”'’–-]|[.,:]\d)"
ALONE = re.compile(rf"{BEFORE}{NUMBER}{AFTER}")


def value_of(written: str) -> int:
    if written[0].isdigit():
        return int(written.replace(",", ""))
    total = 0
    for word in re.findall(r"\w+", written.lower()):
        total = (
            (total or 1) * {"hundred": 100, "dozen": 12}[word]
            if word in ("hundred", "dozen")
            else total + _VALUES.get(word, 0)
        )
    return total
