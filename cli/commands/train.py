from __future__ import annotations

import json
import os
import shlex
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from ...analysis.processes import every_core
from ...analysis.setups import Setup
from ...balance.training.learning import Learner
from ...balance.training.matches import WIN
from ...balance.training.writing import MARK, variant_text
from ...dsl.diagnostics import UsageError
from ...dsl.library import BUNDLED
from ...dsl.wording import counted
from ...dsl.writing import replace_file
from ..arguments import Engine, EngineName, GameName, Mission, Players, Variants, within
from ..bot_arguments import Jobs
from ..files import in_a_folder, require_suffix
from ..output import complain, progress, say, warn

_MINUTES = 3


def train(
    game: GameName,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The .rules file to write.")],
    minutes: Annotated[
        float | None,
        typer.Option("--minutes", metavar="N", help=f"How long to train. The default is {_MINUTES}.", **within(0)),
    ] = None,
    rounds: Annotated[
        int | None,
        typer.Option("--rounds", metavar="N", help="Train for this many rounds, to repeat a result.", **within(1)),
    ] = None,
    jobs: Jobs = None,
    mission: Mission = None,
    variant: Variants = None,
    players: Players = None,
    seed: Annotated[int, typer.Option("--seed", metavar="N", help="Fixes the games that it learns from.")] = 0,
    engine: Engine = EngineName.NATIVE,
) -> None:
    """Learn a strategy by self-play, and write it as a variant."""
    output, setup = _writable(output), Setup(game, mission, tuple(variant or ()), players)
    deadline = time.monotonic() + 60 * (minutes if minutes is not None else float("inf") if rounds else _MINUTES)
    loaded = setup.load()
    edition = replace(setup, players=loaded.players).arguments
    command = " ".join(shlex.join(["rulewright", "train", *edition, "--seed", str(seed), "-o", output.name]).split())
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    progress("Deriving features")
    pool, status = ThreadPoolExecutor(jobs or every_core()), 0
    learner = Learner(setup, loaded, seed, engine == EngineName.NATIVE, pool)
    try:
        while not learner.rounds or (learner.rounds != rounds and time.monotonic() < deadline):
            learner.play_a_round()
            progress(_standing(learner))
        learner.keep_if_better()
    except KeyboardInterrupt:
        status = 130
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if status:
        pool.shutdown(wait=False, cancel_futures=True)
    progress("Dropping the lines that change no choice")
    weights = learner.result() if any(learner.best.weights) else {}
    progress("")
    if not weights:
        why = " A measure `goal_progress` gives it something to go by before games are won." * learner.is_team
        complain(f"In {counted(learner.rounds, 'round')}, nothing did better than chance, so no file was written.{why}")
        raise typer.Exit(status or 1)
    replace_file(
        output, variant_text(weights, _game_for(setup, output), f"{command} --rounds {learner.best.round}").encode()
    )
    use = shlex.join(["rulewright", "simulate", *edition, "--variant", str(output)])
    say(f"{_standing(learner)}\nWrote {counted(len(weights), 'line')} to {output}. To see how it plays:\n  {use}")
    if not (learner.is_team or status):
        _hold_to_chance(learner.against_chance(), loaded.players)
    raise typer.Exit(status)


def _hold_to_chance(rewards: list[int], players: int) -> None:
    say(f"Against random players it won {rewards.count(WIN)} of {len(rewards)} games.")
    if rewards.count(WIN) * players <= len(rewards) - rewards.count(WIN // 2):
        warn("That is no better than chance. Train for longer or from another --seed, or use `--bot mcts`.")


def _writable(output: Path) -> Path:
    require_suffix(output, ".rules")
    output = in_a_folder(output)
    if output.exists() and not (output.is_file() and output.read_bytes()[: len(MARK)] in (b"", MARK.encode())):
        raise UsageError(f"{output} exists, and is not a learnt strategy. Choose another name.")
    return output


def _standing(learner: Learner) -> str:
    best, games = learner.best, learner.games
    worth = f", and wins {best.worth:.0%}" * learner.is_team
    return f"Round {learner.rounds}, {games:,} games. The best so far is from round {best.round}{worth}."


def _game_for(setup: Setup, output: Path) -> str:
    """As a variant there names it."""
    path = setup.selection().game.path
    assert path is not None
    is_named = path.is_relative_to(BUNDLED)
    named = path.parent.name if is_named else Path(os.path.relpath(path, output.resolve().parent)).as_posix()
    return json.dumps(named, ensure_ascii=False)
