"""Sets a game up with many seeds, and plays each as far as its first action."""

from __future__ import annotations

import random
from dataclasses import dataclass, field

from ...dsl import operators as ops
from ...dsl.diagnostics import Diagnostic, RuleError
from ...dsl.library import is_standard
from ...dsl.model.call_graph import call_graph_of
from ...dsl.model.code import (
    Call,
    Code,
    Constant,
    Effect,
    End,
    Everything,
    ForEach,
    Member,
    Operation,
    Read,
    TakeAction,
    walk,
)
from ...dsl.model.ruleset import Ruleset
from ...dsl.sources import Span
from ...dsl.wording import counted
from ...interpreter.game import Game, State

_SEEDS, _DECISIONS, _STEPS = 100, 200, 1_000_000
_SHOWN, _NEAREST = 4, 3


@dataclass
class Openings:
    states: list[State] = field(default_factory=list[State])
    fault: Diagnostic | None = None


def try_openings(game: Game) -> Openings:
    openings, steps = Openings(), _STEPS
    for seed in range(_SEEDS):
        generator, state = random.Random(seed), None
        try:
            state = game.start(seed)
            while (
                state.outcome is None
                and not state.site.actions
                and state.decisions < _DECISIONS
                and steps > state.steps_taken
            ):
                state.play(generator.randrange(len(state.moves)))
            steps -= state.steps_taken
        except RuleError as error:
            # Where there are no actions, set-up is over at the first decision of play.
            is_in_play = state is not None and "Setup" not in error.rules and not game.ruleset.actions
            openings.fault = None if is_in_play and error.diagnostic.code == "shortage" else error.diagnostic
            break
        if state.outcome or state.site.actions:
            openings.states.append(state)
        if steps <= 0 or not state.history:
            break
    return openings


def with_players(ruleset: Ruleset) -> str:
    return f" with {counted(ruleset.edition.players, 'player')}" * (len(ruleset.player_counts) > 1)


def counts_to_try(ruleset: Ruleset) -> list[int]:
    """Needs grow with the number of players, so the two ends will do, unless the rules work with that number."""
    counts, code = ruleset.player_counts, ruleset.every(Operation)
    # `mod count(Player)` only goes round the table.
    rounds = {each.operands[1] for each in code if each.operator is ops.MODULO}
    is_used = any(_counts_players(each) for each in code if each not in rounds)
    return list(counts) if is_used else sorted({counts[0], counts[-1], *ruleset.board_counts})


def only_takes_turns(ruleset: Ruleset) -> bool:
    """Whether players have nothing of their own, and rules only pick one of them or give each a turn."""
    player, calls = ruleset.components.kinds["Player"], call_graph_of(ruleset)
    if ruleset.data.tables["Player"].rows or any(each.role == "pile" for each in player.members.values()):
        return False
    acting = calls.callers_of(each for each, code in ruleset.code_in.items() if TakeAction in map(type, code))

    def acts(line: Code) -> bool:
        return isinstance(line, TakeAction) or (isinstance(line, Call) and line.routine in acting)

    code = [each for each in (*ruleset.all_code, *walk(ruleset.commentary())) if type(each) not in (Read, Constant)]
    harmless = set[Code]()
    for each in code:
        if isinstance(each, Operation) and each.operator in (ops.INDEX, ops.FIRST, ops.MODULO):
            harmless.update(walk(each.operands[-1:] if each.operator is ops.MODULO else each.operands[:1]))
        elif isinstance(each, ForEach) and each.local.type is player.type and any(map(acts, walk(each.body))):
            harmless.add(each.source)
        elif isinstance(each, End) or (isinstance(each, Effect) and each.operator in ops.REVEALS):
            harmless.update(each.children())
    lists = (each for each in code if isinstance(each, Everything | Call) and each.type.parts == (player.type,))
    return all(each in harmless or each.type.form == "optional" or is_standard(each.span.source) for each in lists)


def _counts_players(code: Code) -> bool:
    counted = code.operands[0] if isinstance(code, Operation) and code.operator is ops.COUNT else None
    return isinstance(counted, Everything) and counted.kind.name == "Player"


def blamed(game: Game, fault: Diagnostic, code: str, message: str, hint: str) -> Diagnostic:
    """A fault in set-up, put where it can be mended: in the mission if that gives the data, else at the game's line."""
    lines = [("in the rules", fault.span), *fault.related]
    own = [each for each in lines if not is_standard(each[1].source)] or lines
    data = data_behind(game, [span for _, span in own[:_NEAREST]])
    in_mission = [span for span in data_behind(game, [own[0][1]]) if span.source is game.ruleset.mission]
    if in_mission:
        return Diagnostic(code, message, in_mission[0], hint, (("in the rules", own[0][1]),))
    mission = game.ruleset.mission
    notes = [("the data is here", span) for span in sorted(data, key=lambda each: each.source is not mission)[:_SHOWN]]
    if mission and all(span.source is not mission for _, span in (own[0], *notes)):
        notes.insert(0, ("with this mission", mission.top))
    return Diagnostic(code, message, own[0][1], hint, tuple(notes))


def data_behind(game: Game, places: list[Span]) -> list[Span]:
    """Where the data gives the settings and piles, and then the tables, that the statements at these places use."""
    components = game.ruleset.components
    lines = {(each.source, each.line) for each in places}
    statements = [
        root
        for root in game.ruleset.code()
        if any((each.span.source, each.span.line) in lines for each in walk([root]))
    ]
    code = list(walk(statements))
    code += walk(game.ruleset.settled.get(each.local) for each in list(code) if isinstance(each, Read))
    code += call_graph_of(game.ruleset).reach(
        [each for each in code if isinstance(each, Call) and each.routine.role == "value"]
    )
    shared = [(each.field, 0) for each in code if isinstance(each, Member) and each.subject is None]
    spans = [components.value_at[each] for each in shared if each in components.value_at]
    for each in code:
        if isinstance(each, Everything) and each.kind.is_piece:
            row = components.rows[int(each.row.value)] if isinstance(each.row, Constant) else None
            spans += [row.span] if row else components.given_at.get(each.kind, [])
    return list(dict.fromkeys(spans))
