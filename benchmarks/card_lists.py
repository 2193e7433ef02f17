"""Counts how many slips lint catches between a rulebook and its list of cards.

Run `python benchmarks/card_lists.py [FOLDER]`. Each folder in it holds `rules.*` and `cards.*`, which agree, and
`slips.yaml`. A finding that the sound pair gets too does not count, and is listed.
"""

import argparse
import shutil
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import yaml
from rulewright.validator.lint import lint
from rulewright.validator.options import Options


def findings(project, slip=None):
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(shutil.copytree(project, Path(scratch, project.name)))
        if slip:
            text = (copy / slip["file"]).read_text(encoding="utf-8")
            assert text.count(slip["old"]) == 1, slip
            (copy / slip["file"]).write_text(text.replace(slip["old"], slip["new"]), encoding="utf-8")
        found = lint([*copy.glob("rules.*")], Options(against=str(next(copy.glob("cards.*")))))
        return {f"{each.span.source.name}:{each.span.line}: {each.severity}: {each.message}" for each in found}


def tried(project):
    sound = findings(project)
    slips = yaml.safe_load((project / "slips.yaml").read_text(encoding="utf-8"))
    return sound, [(each, findings(project, each) - sound) for each in slips]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path(__file__).with_name("card-lists") / "unseen")
    parser.add_argument("--missed", action="store_true", help="show each slip that was missed")
    given = parser.parse_args()
    projects, planted, caught, flagged = sorted(given.folder.glob("*/slips.yaml")), Counter(), Counter(), 0
    with ProcessPoolExecutor() as pool:
        for path, (sound, slips) in zip(projects, pool.map(tried, (each.parent for each in projects)), strict=True):
            flagged += bool(sound)
            for each in sorted(sound):
                print(f"On the sound {path.parent.name}: {each}")
            for slip, new in slips:
                planted[slip["kind"]] += 1
                caught[slip["kind"]] += bool(new)
                if given.missed and not new:
                    print(f"Missed in {path.parent.name}/{slip['file']}: {slip['old']!r} as {slip['new']!r}")
    print(", ".join(f"{kind} {caught[kind]} of {count}" for kind, count in sorted(planted.items())))
    print(f"Caught {caught.total()} of {planted.total()}. Of {len(projects)} sound pairs, {flagged} got a finding.")


if __name__ == "__main__":
    main()
