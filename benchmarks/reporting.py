"""A mission's 1,000 games with their report, beside the first release.

Run `python benchmarks/reporting.py PYTHON`, where that Python has commit 7f5022b installed.
"""

import os
import subprocess
import sys
import tempfile

GAMES = 1000


def cpu_seconds(python, folder):
    options = ["--games", str(GAMES), "--jobs", "1", "--report", "report.html"]
    before = os.times()
    subprocess.run(
        [python, "-m", "rulewright", "simulate", "zombicide-2e", *options],
        cwd=folder,
        env=os.environ | {"XDG_CACHE_HOME": folder},
        stdout=subprocess.DEVNULL,
        check=True,
    )
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def main():
    with tempfile.TemporaryDirectory() as folder:
        first, later, old = (cpu_seconds(each, folder) for each in (sys.executable, sys.executable, sys.argv[1]))
    print("| Run | CPU seconds | Share of 7f5022b |\n|---|--:|--:|")
    for name, seconds in (("7f5022b", old), ("today, with an empty cache", first), ("today, compiled before", later)):
        print(f"| {name} | {seconds:.1f} | {seconds / old:.3f} |")


if __name__ == "__main__":
    main()
