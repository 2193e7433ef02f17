"""Counts how many mistakes lint and `--deep` catch, of a set that was planted with no sight of the checks.

Run `python benchmarks/unseen.py [FOLDER]`. The folder holds `games/` and `mistakes.yaml`, which may also name bundled
games. Each mistake is made in a copy with no scenarios, and lint is run on its `entry`, or else on the game. A finding
that the sound copy gets too does not count, and is listed.
"""

import argparse
import re
import shutil
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import yaml
from rulewright.dsl.library import BUNDLED
from rulewright.validator.lint import lint
from rulewright.validator.options import Depth, Options

SCENARIO = re.compile(r"(?m)^(scenario|background)\b.*\n(?:[ \t].*\n|\n)*")


def target_of(mistake):
    return mistake["game"], mistake.get("entry", "game.rules")


def findings(folder, target, deep, mistake=None):
    game, entry = target
    with tempfile.TemporaryDirectory() as scratch:
        own = folder / "games" / game
        copy = Path(scratch, game)
        shutil.copytree(own if own.exists() else BUNDLED / game, copy, ignore=shutil.ignore_patterns("scenarios"))
        if mistake:
            text = (copy / mistake["file"]).read_text(encoding="utf-8")
            assert text.count(mistake["old"]) == 1, mistake
            (copy / mistake["file"]).write_text(text.replace(mistake["old"], mistake["new"]), encoding="utf-8")
        for path in copy.rglob("*.rules"):
            path.write_text(SCENARIO.sub("", path.read_text(encoding="utf-8")), encoding="utf-8")
        found = lint([copy / entry], Options(deep=Depth(records=Path(scratch, "faults")) if deep else None))
        return {(each.code, each.span.source.line_text(each.span.line).strip()) for each in found}


def sound(folder, may_play, target):
    return findings(folder, target, False), findings(folder, target, may_play)


def caught(folder, may_play, before, mistake):
    for tool, deep in (("lint", False), ("deep", True))[: 1 + may_play]:
        if new := findings(folder, target_of(mistake), deep, mistake) - before[target_of(mistake)][deep]:
            return tool, sorted({code for code, _ in new})
    return "missed", []


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).with_suffix(""))
    parser.add_argument("--each", action="store_true", help="say what caught each")
    parser.add_argument("--no-deep", action="store_true")
    given = parser.parse_args()
    mistakes = yaml.safe_load((given.folder / "mistakes.yaml").read_text(encoding="utf-8"))
    own = ((each.parent.name, each.name) for each in given.folder.glob("games/*/game.rules"))
    targets, may_play = sorted({*own, *map(target_of, mistakes)}), not given.no_deep
    with ProcessPoolExecutor() as pool:
        before = dict(zip(targets, pool.map(partial(sound, given.folder, may_play), targets), strict=True))
        for target, (plain, deep) in before.items():
            for code, line in sorted(deep):
                print(
                    f"On the sound {'/'.join(target)}, by {'lint' if (code, line) in plain else 'deep'}: {code}: {line}"
                )
        tools = Counter()
        for mistake, (tool, codes) in zip(
            mistakes, pool.map(partial(caught, given.folder, may_play, before), mistakes), strict=True
        ):
            if given.each:
                print(
                    f"{tools.total()} {mistake['game']}, {mistake.get('kind', '')}: {tool} {' '.join(codes)}",
                    flush=True,
                )
            tools[tool] += 1
    print(f"Of {len(mistakes)} mistakes, lint caught {tools['lint']}, and with --deep {tools['lint'] + tools['deep']}.")


if __name__ == "__main__":
    main()
