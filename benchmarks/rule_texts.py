"""Lint on a folder of rulebooks: its errors, how many altered totals it catches, and its time by length.

The totals to alter are those that lint reads as adding up, and all that a plain scan finds: a number of 5 or more that
is the sum of the first numbers of the bullets under it, or of the parts in the brackets or after the colon that follow.
"""

import argparse
import random
import re
import time
from pathlib import Path

from rulewright.dsl.library import is_text
from rulewright.dsl.sources import Source
from rulewright.validator.lint import lint
from rulewright.validator.prose.text import Text, read_text
from rulewright.validator.registry import CHECKS

NUMBER = re.compile(r"(?<![\w$.+/-])\d+(?![\d+/%-]|\.\d)|(?<=\bx)\d+")
BULLET = re.compile(r"( *)[-*] ")


def first_numbers(parts):
    return [int(found[0]) for each in parts if (found := NUMBER.search(each))]


def bullets_under(lines, at):
    own = BULLET.match(lines[at])
    below = [each for each in lines[at + 1 : at + 80] if each.strip()]
    first = BULLET.match(below[0]) if below else None
    for line in below if first and (not own or len(first[1]) > len(own[1])) else ():
        bullet = BULLET.match(line)
        if not bullet or len(bullet[1]) < len(first[1]):
            return
        yield from [line] * (bullet[1] == first[1])


def scanned(source):
    lines = source.text.split("\n")
    for at, line in enumerate(lines):
        for number in NUMBER.finditer(line):
            inline = re.match(r"[^\d(:.]{0,40}(?:\(([^()]*)\)|:([^.]*))", line[number.end() :])
            lists = [
                re.split(r",|;| and | \+ ", inline[1] or inline[2] or "") if inline else [],
                bullets_under(lines, at),
            ]
            value = int(number[0])
            if value >= 5 and any(len(each) > 1 and sum(each) == value for each in map(first_numbers, lists)):
                yield source.line_starts[at] + number.start(), source.line_starts[at] + number.end(), value


def is_a_sum(total):
    """ "5 boards (1 per player)" fits any number, and is no list."""
    return total.value in total.sums and (len(total.parts) > 1 or total.value + 1 not in total.sums)


def wrong_lines(source):
    return {each.stated.span.line for each in Text(source).totals if each.is_wrong}


def alter(path, generator):
    """Whether each alteration was caught: by one either way, and by a random amount of up to a quarter."""
    source = read_text(path)
    read = {
        (each.stated.span.start, each.stated.span.end, each.value) for each in Text(source).totals if is_a_sum(each)
    }
    for start, end, value in sorted(read | set(scanned(source))):
        line = source.text.count("\n", 0, start) + 1
        # Totals are judged within their section, so the text nearby will do.
        before, after = source.text[max(start - 3000, 0) : start], source.text[end : end + 6000]
        for change in (1, -1, generator.choice([-1, 1]) * generator.randint(1, max(value // 4, 1))):
            altered = Source(source.name, f"{before}{value + change}{after}")
            yield f"{path.name}:{line}", before.count("\n") + 1 in wrong_lines(altered)


def seconds_for(text):
    start = time.process_time()
    read = Text(Source("text.md", text))
    for check in CHECKS.values():
        list(check.finders["prose"](read) if "prose" in check.finders else ())
    return time.process_time() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    paths = [each for each in sorted(parser.parse_args().folder.iterdir()) if is_text(each) and each.stem != "README"]
    for each in lint(paths):
        print(f"{each.span.source.name}:{each.span.line}: {each.severity}: {each.message}")
    generator = random.Random(0)
    trials = [each for path in paths for each in alter(path, generator)]
    print("Missed at", ", ".join(dict.fromkeys(place for place, caught in trials if not caught)))
    caught = sum(each for _, each in trials)
    print(f"Caught {caught} of {len(trials)} alterations of {len(trials) // 3} totals: {caught / len(trials):.1%}")
    whole = "\n\n".join(read_text(each).text for each in paths)
    times = {size: min(seconds_for(whole[: size * 1000]) for _ in range(3)) for size in (100, 300, 1000)}
    for size, seconds in times.items():
        print(f"{size} KB: {seconds:.2f} s, {seconds / times[100]:.1f} times the first")


if __name__ == "__main__":
    main()
