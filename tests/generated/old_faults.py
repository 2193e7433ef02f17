"""Faults of the first release, to be put back one at a time. Each gives the usual check that should then fail."""

from functools import partial

from rulewright.interpreter import first_release
from rulewright.interpreter.lowering.unit import Unit
from rulewright.interpreter.passes.rechecking import recheck
from rulewright.interpreter.runtime.pieces import Pieces

from . import oracles, piles, secrets, writing


def _lost_requirement(monkeypatch):
    def is_tested(unit, action, gate):
        return not unit.settings.optimise or first_release._Unit.is_tested(unit, action, gate)

    monkeypatch.setattr(Unit, "is_tested", is_tested)
    return oracles.check_shortcuts, writing.RULESETS


def _missed_ending(monkeypatch):
    def careless(image):
        recheck(image, partial(first_release._Unit.is_noticed, Unit(image.ruleset, image.settings)))

    monkeypatch.setattr(oracles, "OPTIONAL", [careless if each is recheck else each for each in oracles.OPTIONAL])
    return oracles.check_shortcuts, writing.RULESETS


def _stays_mixed(monkeypatch):
    monkeypatch.setattr(Pieces, "_unmix", lambda *_: None)
    return piles.check_odds, piles.PROGRAMS


def _revealed_by_removal(monkeypatch):
    monkeypatch.setattr(Pieces, "_forget", first_release._Pieces._forget)
    return secrets.check_secrets, secrets.DISCREET


def _unguarded_captions(monkeypatch):
    monkeypatch.setattr("rulewright.interpreter.runtime.watching.Watcher.see_field", lambda _, __, ___, owner: owner)
    return secrets.check_secrets, secrets.DISCREET


FAULTS = {
    "a card put into a shuffled deck stays mixed": _stays_mixed,
    "removing a card reveals it": _revealed_by_removal,
    "a caption reads another seat's secret": _unguarded_captions,
    "an optimisation loses a requirement": _lost_requirement,
    "an optimisation misses an ending": _missed_ending,
}
