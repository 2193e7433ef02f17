"""A scenario as a worked example: what is supposed, what then happens, and how things stand."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ...dsl import disk
from ...dsl import operators as ops
from ...dsl.diagnostics import UsageError
from ...dsl.library import text_at
from ...dsl.loading import load_ruleset, select
from ...dsl.model import code
from ...dsl.model.rules import ScenarioStep
from ...dsl.model.types import FLAG
from ...dsl.wording import listed, spoken, suggestion
from ...interpreter.game import compiled_as_needed
from ...interpreter.scenarios import narrated
from ..sentences.clauses import Speaker
from ..sentences.english import Noun
from ..sentences.markup import bold, capitalised, paragraph, slanted
from ..sentences.nouns import bare, is_operation, operands
from ..sentences.rules import Rules, title
from ..sentences.steps import steps

_TITLE = re.compile(r"""(?m)^scenario +["“„](.*)["”“]""")


def worked_example(wanted: str, files: list[Path]) -> str:
    """`files` are those of the rules. Their own scenarios are looked through, and those in the folders beside them."""
    shelved = [
        each for folder in dict.fromkeys(path.parent for path in files) for each in disk.entries(folder / "scenarios")
    ]
    homes = {name: path for path in reversed([*files, *shelved]) for name in _TITLE.findall(text_at(path))}
    if wanted in homes:
        ruleset = load_ruleset(select(homes[wanted]), with_scenarios=True)
        for scenario in (each for each in ruleset.scenarios if each.title == wanted):
            told = _told(narrated(compiled_as_needed(ruleset), scenario), Rules(ruleset).speaker())
            return "> " + paragraph(" ".join([bold(f"Example: {wanted.rstrip('.')}."), *told]))
    raise UsageError(f'There is no scenario "{wanted}". {suggestion(wanted, homes)}'.strip())


def _told(lines: list[tuple[ScenarioStep, list[str]]], speaker: Speaker) -> Iterator[str]:
    supposed, seen = list[str](), list[str]()
    for at, (step, log) in enumerate(lines):
        values = [
            line.value for each in step.operands for line in each.body if isinstance(line, code.Return) and line.value
        ]
        if step.verb == "given":
            supposed += (each for line in step.operands[0].body for each in _facts(line, speaker))
        elif step.verb.startswith("then"):
            seen += filter(None, [_outcome(step, values, speaker)])
        following = lines[at + 1][0].verb if lines[at + 1 :] else ""
        if supposed and not following.startswith(("given", "let")):
            yield f"Suppose that {listed(supposed)}."
            supposed.clear()
        if not step.verb.startswith(("given", "then")):
            yield from (f"{each.rstrip('.')}." for each in list(map(spoken, log)) or _act(step, values, speaker))
        if seen and not following.startswith("then"):
            yield f"Now {listed(seen)}."
            seen.clear()


def _facts(line: code.Statement, speaker: Speaker) -> list[str]:
    if isinstance(line, code.Effect) and line.operator is ops.PUT:
        pieces = bare(line.operands[0])
        things = speaker.noun(pieces)
        if is_operation(pieces, ops.FETCH) and isinstance(row := operands(pieces)[0], code.Constant):
            amount, values = speaker.number(operands(pieces)[1]) or 1, speaker.vocabulary.values
            things = Noun(values.so_many(values.rows[int(row.value)], amount), amount != 1)
        return [things.does(f"be {speaker.located(line.operands[1])}")]
    if isinstance(line, code.Assign) and not isinstance(bare(line.value), code.Operation):
        if line.target.type == FLAG and isinstance(line.value, code.Constant):
            return [speaker.clause(line.target, not line.value.value)]
        return [speaker.clause(code.Operation(line.span, FLAG, ops.EQUAL, [line.target, line.value]))]
    if isinstance(line, code.Effect) and line.operator is ops.REMOVE:
        is_a_clean_slate = isinstance(bare(line.operands[0]), code.Everything)
        return [] if is_a_clean_slate else [speaker.noun(line.operands[0]).does("be out of play")]
    # A step is an order, unless it starts with a name.
    told = (each.text.rstrip(".:") for each in steps([line], replace(speaker, depth=9)))
    # A helper that is not spelt out is a name that no reader knows.
    return [each if each[:1].isupper() else f"we {each}" for each in told if not each.startswith("follow ")]


def _act(step: ScenarioStep, values: list[code.Expression], speaker: Speaker) -> list[str]:
    """For a line of which the log says nothing."""
    who, *given = [speaker.noun(each) for each in values[1:]] or [Noun("")]
    chosen = listed(map(str, given))
    verbs = {"picks": f"choose {chosen}", "accepts": "accept", "declines": "decline"}
    if step.action:
        verbs["plays"] = f"take the action {slanted(title(step.action.name))}" + f", with {chosen}" * bool(given)
    return [capitalised(who.does(verbs[step.verb]))] if step.verb in verbs else []


def _outcome(step: ScenarioStep, values: list[code.Expression], speaker: Speaker) -> str:
    if step.verb == "then_holds":
        return speaker.clause(values[0])
    if step.action:
        who, *given = map(speaker.noun, values[1:])
        verb = f"can take {slanted(title(step.action.name))}" + f" with {listed(map(str, given))}" * bool(given)
        return who.does(verb, step.verb == "then_cannot") + f" (“{step.text}”)" * bool(step.text)
    if step.verb == "then_wins":
        return speaker.noun(values[0]).does("win")
    return f"the game is {step.word}" if step.verb == "then_game" else ""
