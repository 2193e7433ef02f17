"""Tries each of an author's missions with each of their variants."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from .checks.mission_clash import CODE, Clash
from .dispatching import Dispatcher
from .examination import Examination, Job

# With more pairs than this, variants are first tried several at a time.
_FEW = 12
_RELATION = re.compile(r"""(?m)^(needs|excludes|follows)\s+["“](?:.*/)?(.*?)(?:\.\w+)?["”]""")


def pair_up(done: Mapping[Job, Examination], dispatcher: Dispatcher, into: Examination) -> int:
    """Gives how many pairs there were."""
    sound = {job: each for job, each in done.items() if not each.goes_wrong and each.game and job.choice.allows(CODE)}
    variants = {job.target: each for job, each in sound.items() if each.roles["variant"]}
    wanted = {
        job: [path for path, other in variants.items() if other.game == each.game and other.mission != job.target]
        for job, each in sound.items()
        if each.roles["mission"]
    }
    count = sum(map(len, wanted.values()))
    jobs = [
        replace(job, target=group[0], mission=job.target, variants=tuple(group[1:]), is_pairing=True)
        for job, paths in wanted.items()
        for group in ([[each] for each in paths] if count <= _FEW else _groups(paths, variants))
    ]
    failed = {job: each for job, each in zip(jobs, dispatcher.each(jobs), strict=True) if each.goes_wrong}
    singles = [replace(job, target=Path(each), variants=()) for job in failed for each in (job.target, *job.variants)]
    untried = [job for job in singles if job not in failed]
    tried = failed | dict(zip(untried, dispatcher.each(untried), strict=True))
    for job in singles:
        each = tried[job]
        mission, variant = (into.read[Path(path or "")] for path in (job.mission, job.target))
        into.run("pairing", Clash(mission, variant, [*each.refusals, *each.found]), job.choice)
    return count


def _groups(paths: list[Path], examined: Mapping[Path, Examination]) -> Iterator[list[Path]]:
    """Variants that name each other are kept apart, since one may undo what the other does."""
    named = {path: _RELATION.findall(examined[path].read[path].text) for path in paths}

    def are_apart(one: Path, other: Path) -> bool:
        return all(relation != "needs" and name != other.stem for relation, name in named[one])

    while paths:
        group: list[Path] = []
        for path in paths:
            group += [path] * all(are_apart(path, each) and are_apart(each, path) for each in group)
        yield group
        paths = [each for each in paths if each not in group]
