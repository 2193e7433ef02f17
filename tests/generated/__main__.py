"""The long run. From tests/: `python -m generated [--rulesets N] [--seed N] [--old-faults]`."""

import argparse
import gc
import inspect

import pytest
from rulewright.dsl.model import code, rules
from rulewright.dsl.operators import OPERATORS
from rulewright.interpreter.ir import primitives

from . import old_faults, oracles, piles, secrets, writing
from .running import hold


def constructs():
    """Every sort of code, operator and built-in of the language."""
    sorts = [each for module in (code, rules) for each in vars(module).values() if inspect.isclass(each)]
    own = {each.name for each in vars(primitives).values() if isinstance(each, type(primitives.PLUS))}
    leaves = {each.__name__ for each in sorts if issubclass(each, code.Code) and not each.__subclasses__()}
    return leaves | (OPERATORS.keys() - own)


def long_run(count, seed):
    used = set()

    def check(generated):
        ruleset = generated.checked()
        for each in (*ruleset.all_code, *code.walk(ruleset.commentary())):
            used.update([type(each).__name__, getattr(getattr(each, "operator", None), "name", "")])
        return oracles.check_shortcuts(generated)

    decisions = hold(check, writing.RULESETS, count, seed, shrinks=True)
    print(f"Passes on and off: {len(decisions):,} rulesets, {sum(decisions):,} decisions.")
    print(f"In none of them: {', '.join(sorted(constructs() - used))}.")
    print(f"Samples: {len(hold(oracles.check_samples, writing.RULESETS, count // 4, seed, True)):,} rulesets.")
    print(f"Pile odds: {len(hold(piles.check_odds, piles.PROGRAMS, 2 * count, seed, True)):,} programs.")
    differed = hold(secrets.check_secrets, secrets.DISCREET, count // 2, seed, True)
    print(f"Secrets: {len(differed):,} rulesets, of which {sum(differed):,} gave two different games.")


def put_back(count, seed):
    for name, plant in old_faults.FAULTS.items():
        with pytest.MonkeyPatch.context() as monkeypatch:
            (check, examples), tried = plant(monkeypatch), set()
            try:
                hold(lambda each, check=check, tried=tried: tried.add(repr(each)) or check(each), examples, count, seed)
                print(f"Not found in {len(tried):,} examples: {name}.", flush=True)
            except AssertionError:
                print(f"Found after {len(tried):,} examples: {name}.", flush=True)


parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--rulesets", type=int, default=2000)
parser.add_argument("--seed", type=int, default=2)
parser.add_argument("--old-faults", action="store_true", help="put each back, and say when it is found")
arguments = parser.parse_args()
gc.set_threshold(100_000)
(put_back if arguments.old_faults else long_run)(arguments.rulesets, arguments.seed)
