"""Whole rules as lists of sentences: phases, actions, endings, special rules, and the terms that those refer to."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ...dsl import operators as ops
from ...dsl.model import code
from ...dsl.model.code import Routine, Statement
from ...dsl.model.rules import Action, Clause, Cost, Ending, Gate, Limit, Listener, Modifier, Requirement
from ...dsl.model.ruleset import Ruleset
from ...dsl.model.types import FLAG
from ...dsl.wording import listed, with_article
from .choices import one_from
from .clauses import Speaker
from .english import YOU, Noun, as_a_clause, common, the, verb_for, with_its_objects, words
from .markup import Bullet, bold, capitalised, slanted
from .nouns import bare, is_operation, operands
from .steps import ending, steps, under, winning
from .vocabulary import Vocabulary, is_standard

_MODIFIERS = {
    "set": "{target} is {amount}",
    "add": "add {amount} to {target}",
    "subtract": "take {amount} from {target}",
    "multiply": "multiply {target} by {amount}",
    "least": "{target} is at least {amount}",
    "most": "{target} is at most {amount}",
}
_HOLDER = Noun("its holder")


def title(name: str) -> str:
    return capitalised(words(name))


class Rules:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset, self.vocabulary = ruleset, Vocabulary(ruleset)

    def speaker(self, routine: Routine | None = None) -> Speaker:
        """The player that a phase or an action is for is the reader."""
        speaker, parameters = Speaker(self.vocabulary), routine.parameters if routine else []
        is_direct = (
            routine and routine.role in ("phase", "action") and parameters and parameters[0].type.is_thing("Player")
        )
        return speaker.calling(parameters[0], YOU) if is_direct else speaker

    def body(self, routine: Routine) -> list[Bullet]:
        return steps(routine.body, self.speaker(routine))

    def action(self, action: Action) -> list[Bullet]:
        speaker, lines = self.speaker(action.effect), list[Bullet]()
        for each in action.parameters:
            lines.append(Bullet(f"choose {one_from(each.local, each.domain, speaker)}."))
        for gate in action.gates:
            if isinstance(gate, code.Let):
                speaker = speaker.calling(gate.local, gate.value)
            else:
                lines.append(Bullet(f"{self.gate(gate, speaker)}."))
        return (lines + steps(action.effect.body, speaker)) or [Bullet("nothing changes.")]

    def who_takes(self, action: Action) -> str:
        """Empty if it is any player, in any turn."""
        is_a_player = action.me.type.is_thing("Player") and not action.ability
        holder = f" with {words(action.ability.name)}" if action.ability else ""
        who = "" if is_a_player else f"by {with_article(common(action.me.type.kind.name))}{holder}"
        when = f"during {slanted(title(action.during))}" if action.during else "at any time" * action.is_any_time
        return f"Taken {' '.join(filter(None, (who, when)))}." * bool(who or when)

    def gate(self, gate: Gate, speaker: Speaker) -> str:
        if isinstance(gate, Requirement):
            return f"this is allowed only if {speaker.clause(gate.condition)}"
        if isinstance(gate, Limit):
            times = "once" if speaker.number(gate.times) == 1 else f"{speaker.noun(gate.times)} times"
            is_own = isinstance(gate.per, code.Read) and gate.per.local.name == "me"
            each = "" if is_own else f" for each {speaker.noun(gate.per).text.removeprefix('the ')}"
            return f"this is allowed only {times} in each {slanted(title(gate.phase.name))}{each}"
        assert isinstance(gate, Cost)
        purse = bare(gate.budget)
        purse = operands(purse)[0] if is_operation(purse, ops.OTHERWISE) else purse
        payee = gate.transfer[-1] if len(gate.transfer) > (gate.purse is None) else None
        to = f" to {speaker.noun(payee.target)}" if isinstance(payee, code.Assign) else ""
        if gate.payment:
            return f"it costs {speaker.noun(gate.price)}"
        if held := speaker.holding(purse):
            return held[0].must(f"pay {speaker.amount(gate.price, held[1])}{to}")
        return f"pay {speaker.noun(gate.price)} from {speaker.noun(purse)}{to}"

    def claimed_ending(self, claim: Ending) -> Bullet:
        speaker, winners = self.speaker(), claim.end.winners
        if isinstance(winners, code.Query) and claim.end.verdict == "win":
            return Bullet(f"{winning(winners, speaker)}.")
        if claim.end.verdict == "rank":
            return Bullet(f"the game ends when {speaker.clause(claim.condition)}. Then {ending(claim.end, speaker)}.")
        return Bullet(f"{ending(claim.end, speaker)} as soon as {speaker.clause(claim.condition)}.")

    def endings(self, verdicts: Iterable[str] = ("win", "rank", "lose", "tie")) -> list[Bullet]:
        found = [(each.end, self.claimed_ending(each)) for each in self.ruleset.endings]
        for routine in (each for each in self.ruleset.all_routines if each.role not in ("scenario", "value")):
            found += self._ends_in(routine.body, routine, self.speaker(routine), [])
        lines = [line for verdict in verdicts for end, line in found if end.verdict == verdict]
        return list({each.text: each for each in lines}.values())

    def _ends_in(
        self, body: list[Statement], routine: Routine, speaker: Speaker, conditions: list[str]
    ) -> Iterator[tuple[code.End, Bullet]]:
        for line in body:
            if isinstance(line, code.End):
                # The reason that the rules give says it better than the way that leads there.
                is_plain = line.reason and not line.reason.arguments and (not conditions or routine.role == "listener")
                reason = speaker.message(line.reason) if line.reason and is_plain else " and ".join(conditions)
                where = (
                    f"in {self.vocabulary.name(routine)}, "
                    if routine.role in ("action", "phase") and routine.name != "Play"
                    else ""
                )
                when = f"{'when' if is_plain else 'if'} {reason}, " if reason else "at the end, "
                yield line, Bullet(f"{where * (not is_plain)}{when}{ending(line, speaker)}.")
            elif isinstance(line, code.If):
                for arm in (arms := line.chain()):
                    yield from self._ends_in(arm.then, routine, speaker, [*conditions, speaker.clause(arm.condition)])
                denied = [speaker.clause(arm.condition, True) for arm in arms] if arms[-1].otherwise else []
                yield from self._ends_in(arms[-1].otherwise, routine, speaker, conditions + denied)
            elif isinstance(line, code.Let) and not any(map(code.is_chance, code.walk([line]))):
                speaker = (
                    speaker.calling(line.local, line.value) if line.local not in self.ruleset.changed_names else speaker
                )
            else:
                inner = [each for each in line.children() if isinstance(each, Statement)]
                each = Noun(with_article(words(line.local.name))) if isinstance(line, code.ForEach) else None
                within = speaker.calling(line.local, each) if isinstance(line, code.ForEach) and each else speaker
                yield from self._ends_in(inner, routine, within, conditions)

    def clauses(self) -> Iterator[tuple[Clause, Routine, Gate | None]]:
        """Every modifier and listener, with what it bears on."""
        ruleset = self.ruleset
        for table in (ruleset.modifiers, ruleset.listeners):
            yield from ((each, routine, None) for routine, its in table.items() for each in its)
        for action in ruleset.actions.values():
            yield from ((each, action.effect, None) for each in action.prohibitions)
            yield from (
                (each, action.effect, gate) for gate in action.gates if isinstance(gate, Gate) for each in gate.waivers
            )

    def clause(self, clause: Clause, target: Routine, gate: Gate | None) -> list[Bullet]:
        speaker = self.speaker(target)
        for local in filter(None, (clause.pinned, clause.ability and clause.ability.owner)):
            speaker = speaker.calling(local, _HOLDER)
        condition = f" if {speaker.clause(clause.condition)}" if clause.condition else ""
        if isinstance(clause, Listener):
            name = self.vocabulary.name(target) + f" of {_HOLDER}" * bool(clause.pinned)
            own = list(zip(clause.routine.parameters, target.parameters, strict=False))
            for mine, its in own:
                known = speaker.names.get(its)
                speaker = speaker.calling(mine, known) if isinstance(known, Noun) else speaker
            head = f"{clause.timing.replace('instead', 'instead of')} {name}{',' * bool(condition)}{condition}"
            return under(head, steps(clause.routine.body, speaker))
        assert isinstance(clause, Modifier)
        if target.role == "action":
            name = slanted(title(target.name)) + f" by {_HOLDER}" * bool(clause.pinned)
            said = (
                f"{name} is free of this limit{condition}: {self.gate(gate, speaker)}"
                if gate
                else f"{name} is not allowed{condition}"
            )
            return [Bullet(f"{said}.")]
        asked = code.Call(
            clause.span, target.result, target, [code.Read(clause.span, each.type, each) for each in target.parameters]
        )
        if clause.amount is None:
            return [Bullet(f"{speaker.clause(asked, clause.layer == 'forbid')}{condition}.")]
        said = _MODIFIERS[clause.layer].format(target=speaker.noun(asked), amount=speaker.noun(clause.amount))
        return [Bullet(f"{said}{condition}.")]

    def terms(self, texts: Iterable[str], known: set[Routine]) -> dict[Routine, Bullet]:
        """The rules that these texts name, and that those name in turn, apart from the ones that are known."""
        found, waiting = dict[Routine, Bullet](), list(texts)
        while waiting:
            text = waiting.pop()
            for marked, routine in list(self.vocabulary.named.items()):
                is_new = routine not in found and routine not in known and routine.role != "action"
                if is_new and marked in text and not (is_standard(routine) and routine.role != "phase"):
                    found[routine] = self.term(routine)
                    waiting += found[routine].texts()
        return found

    def term(self, routine: Routine) -> Bullet:
        speaker = self.speaker(routine)
        given = [speaker.noun(code.Read(routine.span, each.type, each)) for each in routine.parameters]
        name, lines = bold(capitalised(words(routine.name).removeprefix("is "))), self.body(routine)
        if routine.role != "value":
            head = name + f" (for {listed(map(str, given))})" * bool(given and routine.role != "phase")
            return Bullet(f"{head}:", lines) if lines else Bullet(f"{head}: nothing happens, unless a rule says so.")
        formula = routine.body[0].value if len(routine.body) == 1 and isinstance(routine.body[0], code.Return) else None
        if routine.result == FLAG:
            said = given[0].does(verb_for(routine.name)) if given else as_a_clause(routine.name, False)
            said = with_its_objects(said, listed(map(str, given[1:])), "with") if given[1:] else said
            if isinstance(formula, code.Constant):
                return Bullet(
                    f"{name}: {said}{', unless a rule forbids it' if formula.value else ' where a rule says so'}."
                )
            return (
                Bullet(f"{name}: {said} if {speaker.clause(formula)}.")
                if formula
                else Bullet(f"{name}: whether {said}.", lines)
            )
        whole = (
            with_its_objects(the(routine.name).text, listed(map(str, given)), "of") if given else the(routine.name).text
        )
        if formula:
            changed = ", unless a special rule changes it" * (routine in self.ruleset.modifiers)
            return Bullet(
                f"{name}: {Noun(whole, routine.result.is_collection).does(f'be {speaker.noun(formula)}')}{changed}."
            )
        return Bullet(f"{name}: to find {whole},", lines)
