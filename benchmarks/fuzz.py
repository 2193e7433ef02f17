"""Damages rulesets at random and lints them, looking for a traceback or a hang.

Run `python benchmarks/fuzz.py [--cases 20000] [--seed 1]`. The tests run a few cases of each target. Needs a Unix.
"""

import argparse
import random
import re
import shutil
import signal
import tempfile
import traceback
from collections import Counter
from pathlib import Path

from rulewright.dsl.diagnostics import UsageError
from rulewright.dsl.library import BUNDLED
from rulewright.validator.formats import FORMATS
from rulewright.validator.lint import lint

TESTS = Path(__file__).parent.parent / "tests"
ODDITIES = [*"()[]{}\"':,.-#|+&*!?\\\t\0\n", "\n  ", "é", "“", "\u202e", "9" * 30, "0", "-1", "none", "<<", "---\n"]
SMALL_GAMES = ("zombie-kidz", "othello", "connect-four", "pili-pili")
PATIENCE = 20


def damaged(text, generator):
    """Changes words, characters or whole lines. Swapping like for like often leaves a ruleset that loads."""
    pattern = generator.choice([r"\w+|\s+|.", r"\w+|\s+|.", r"(?s).", r".*\n|.+"])
    parts = re.findall(pattern, text) or [""]
    for _ in range(generator.choice([1, 1, 1, 2, 3])):
        at = generator.randrange(len(parts))
        alike = [
            each
            for each in parts
            if each[:1].isupper() == parts[at][:1].isupper() and each.isalnum() == parts[at].isalnum()
        ]
        new = generator.choice(
            [[""], [generator.choice(ODDITIES)], [generator.choice(parts)], *[[generator.choice(alike)]] * 3]
        )
        parts[at : at + generator.choice([0, 1, 1, 1, 1, 3])] = new
    return "".join(parts)


def targets_in(folder):
    for name, origin in (("checks", TESTS / "checks"), ("language", TESTS / "language"), ("games", BUNDLED)):
        shutil.copytree(origin, folder / name)
    small = [*sorted(folder.glob("checks/*.rules")), *sorted(folder.glob("language/*.rules"))]
    small += [folder / "games" / name / "game.rules" for name in SMALL_GAMES]
    return small, [folder / "games/zombicide-2e/missions/last-bus.yaml", folder / "games/zombiaki-2/game.rules"]


def try_case(target, generator):
    """Lints the target with one of its files damaged. True if an error was reported."""
    text = target.read_text(encoding="utf-8")
    named = [target.parent / name for name in re.findall(r'"([\w/-]+\.(?:ya?ml|csv|rules))"', text)]
    path = generator.choice([target, target, generator.choice(named or [target])])
    whole = path.read_text(encoding="utf-8")
    path.write_text(damaged(whole, generator), encoding="utf-8")
    try:
        found = lint([target])
        printed = [write(found) for write in FORMATS.values()] + [each.render() for each in found]
        return bool(printed) and any(each.severity == "error" for each in found)
    except UsageError:
        return True
    except Exception as error:
        error.add_note(f"with this in {path.name}:\n{path.read_text(encoding='utf-8')}")
        raise
    finally:
        path.write_text(whole, encoding="utf-8")


def hang(*_):
    raise TimeoutError(f"no answer after {PATIENCE} seconds")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=1)
    given, tally, seen = parser.parse_args(), Counter(), set()
    signal.signal(signal.SIGALRM, hang)
    with tempfile.TemporaryDirectory() as folder:
        small, large = targets_in(Path(folder))
        for case in range(given.cases):
            generator = random.Random(f"{given.seed} {case}")
            signal.alarm(PATIENCE)
            try:
                target = generator.choice(large if case % 50 == 0 else small)
                tally["with errors" if try_case(target, generator) else "without"] += 1
            except Exception as error:
                tally["hangs" if isinstance(error, TimeoutError) else "tracebacks"] += 1
                if (place := traceback.extract_tb(error.__traceback__)[-1][:2]) not in seen:
                    seen.add(place)
                    print(f"case {case}:", "".join(traceback.format_exception(error, limit=-4)), flush=True)
    print({key: tally[key] for key in ("with errors", "without", "tracebacks", "hangs")})


if __name__ == "__main__":
    main()
