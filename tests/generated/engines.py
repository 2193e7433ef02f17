"""Holds the native engine to the Python one."""

import dataclasses
import random
import re

from rulewright import Game, RuleError
from rulewright.analysis.batches import Job
from rulewright.analysis.footprints import NO_PIECE, Use
from rulewright.analysis.playtest import Counts
from rulewright.analysis.stories import Story
from rulewright.interpreter.native import host, linking
from rulewright.interpreter.native.handing_over import HandedOver
from rulewright.interpreter.position import Position
from rulewright.interpreter.runtime.subset import long_running

from . import writing

BOTS = ("mcts:3", "greedy", "random")


class Traced:
    """It is translated along with the bots, and gives all that a game comes to."""

    def __init__(self, game, seats):
        self.job = Job((game,), seats, explains=True)
        self.playtest, self.engine = self.job.playtests[0], game.engine

    @long_running
    def play(self, efforts: tuple[int, ...], seed: int):
        state, counts = Position(self.engine, seed), self.playtest.blank()
        self.playtest.play(state, efforts, [0] * len(efforts), NO_PIECE, counts)
        outcome = state.outcome
        return state.store, state.history, outcome.winners, outcome.ranks, outcome.scores, counts

    play.__module__ = Position.__module__


def plain(value):
    if isinstance(value, Counts | Story | Use):
        return plain([getattr(value, each.name) for each in dataclasses.fields(value)])
    if isinstance(value, dict):
        return [(key, plain(each)) for key, each in value.items()]
    return tuple(map(plain, value)) if isinstance(value, list | tuple) else value


def check_games(game, seatings, seeds):
    """The native engine hands over just those games that meet a fault, and ends each other one as Python does."""
    traced, decisions = Traced(game, sum(seatings, ())), 0
    with_masks = game.engine.layout.with_masks
    linked = linking.link(game.engine, traced.play)
    program = host.Program(host.Compiled(host.machine_code(linked.text), linked.constants, linked.texts))
    for seed in seeds:
        efforts = Job((game,), seatings[seed % len(seatings)]).efforts
        try:
            store, *rest, counts = traced.play(efforts, seed)
            counts.use.before = counts.use.before and with_masks(counts.use.before)
            expected = plain((with_masks(store), *rest, counts))
            decisions += sum(each >= 0 for each in expected[1])
        except RuleError:
            expected = None
        try:
            found = plain(program.run(efforts, seed))
        except HandedOver:
            found = None
        assert found == expected, f"seed {seed}"
    return decisions


def with_a_strategy(generated):
    writer, actions = writing.Writer(generated.seed), re.findall(r"(?m)^action (Act_\d+)(?:\((.*)\))?", generated.rules)
    lines = [writer.fill("  judge by <number>", [("player", "player")], 2)] * writer.random.randint(0, 1)
    for name, parameters in actions:
        scope = [
            (type, f"{type}_{number}") for type, number in re.findall(r"(?:^|, )(?:then )?([a-z]+)_(\d+):", parameters)
        ]
        lines.append(writer.fill(f"  prefer {name} by <number> when <flag>", [("player", "me"), *scope], 2))
    measure = writer.fill("measure taken = <number>", [], 2)
    rules = "\n".join([generated.rules, "strategy whim", "  avoid Wait", *lines, measure, ""])
    if writer.one_in(2):
        rules = rules.replace("stash: number, seen by owner", "stash: number, seen by owner, guessed from 0..3")
    return writing.checked(rules, generated.files, generated.players)


def check_engines(generated, games=4):
    mixed = tuple(random.Random(generated.seed).sample(BOTS, generated.players))
    seatings = [mixed, *[("random",) * generated.players] * (games - 2), ("greedy",) * generated.players]
    return check_games(Game(with_a_strategy(generated), optimise=generated.seed % 4 > 0), seatings, range(games))
