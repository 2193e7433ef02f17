"""Statements as the sentences of a list."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from ...dsl import operators as ops
from ...dsl.model import code
from ...dsl.model.code import Expression, Statement
from ...dsl.model.types import FLAG
from ...dsl.wording import listed, with_article
from .choices import chosen, offered
from .clauses import Speaker
from .english import THEY, YOU, Noun, common, the, words
from .markup import Bullet, capitalised, slanted
from .nouns import LONGEST, bare, is_operation, operands
from .vocabulary import is_standard, library_wording, without_narration

# A procedure that several rules use is spelt out in each if it has no more lines than this, and lies no deeper.
_SHORT, _DEEPEST = 2, 4


def steps(body: list[Statement], speaker: Speaker) -> list[Bullet]:
    found: list[Bullet] = []
    lines = [each for each in _flat(body) if not isinstance(each, code.Say)]
    for at, line in enumerate(lines):
        if isinstance(line, code.Let):
            speaker, told = _named(line, lines[at + 1 :], speaker)
            found += told
        else:
            found += _step(line, speaker)
    return found


def _flat(body: list[Statement]) -> Iterator[Statement]:
    """A step with no name is how the checker spells out `give` and `takes actions`."""
    for each in body:
        yield from _flat(each.body) if isinstance(each, code.Step) and each.name else [each]


def _say(text: str) -> list[Bullet]:
    return [Bullet(f"{text}.")] * bool(text)


def under(head: str, inner: list[Bullet]) -> list[Bullet]:
    """One short sentence follows its condition on the same line."""
    if len(inner) == 1 and not inner[0].under and len(head + inner[0].text) < 200 and ": " not in inner[0].text:
        return [Bullet(f"{head}, {inner[0].text}")]
    return [Bullet(f"{head}:", inner)] * bool(inner)


def _named(let: code.Let, later: list[Statement], speaker: Speaker) -> tuple[Speaker, list[Bullet]]:
    """A name is said only where its value must be worked out before it is used."""
    local, value = let.local, bare(let.value)
    uses = [sum(isinstance(it, code.Read) and it.local is local for it in without_narration([each])) for each in later]
    name = the(local.name)
    if isinstance(value, code.Call) and value.routine.role != "value":
        return speaker, [*_say(f"{_referred_to(value, speaker)}, which gives {name}")]
    if is_operation(drawn := operands(value)[0] if is_operation(value, ops.FIRST) else value, ops.DRAW):
        return speaker, _drawing(drawn, speaker, local.name)
    rolled = bare(operands(value)[0]) if is_operation(value, ops.SUM, ops.FIRST) else value
    if is_operation(rolled, ops.ROLL, ops.ROLL_DIE):
        dice = speaker.noun(rolled).text.removeprefix("a roll of ").replace("a die roll", "a die")
        return speaker.calling(local, Noun("the dice", True) if local.type.is_collection else Noun("the roll")), _say(
            f"roll {dice}"
        )
    is_random = any(code.is_chance(each) for each in code.walk([value]))
    if local in speaker.vocabulary.ruleset.changed_names:
        if local.type == FLAG:
            return speaker, _say(f"at first {speaker.clause(code.Read(let.span, FLAG, local), not _is_true(value))}")
        return speaker, _say(name.does(f"start as {speaker.noun(value)}"))
    if not any(uses):
        return speaker, []
    is_steady = not any(code.reads_state(each) or isinstance(each, code.Call) for each in code.walk([value]))
    is_used_at_once = not any(uses[1:]) and (uses[0] == 1 or not isinstance(later[0], code.ForEach | code.Repeat))
    said = speaker.noun(value).text
    if not is_random and (is_steady or is_used_at_once) and len(said) * sum(uses) <= 1.5 * LONGEST:
        return speaker.calling(local, value), []
    if is_operation(value, ops.RANDOM):
        return speaker, _say(f"pick {speaker.items(operands(value)[0], 'a')} at random{_as(local.name, said)}")
    return speaker, _say(f"note {said}" + f": this is {name}" * (words(local.name) not in said.split()[:2]))


def _as(name: str, said: str) -> str:
    return "" if words(name) in said else f", as {the(name)}"


def _is_true(value: Expression) -> bool:
    return isinstance(value, code.Constant) and value.value is True


def _drawing(draw: Expression, speaker: Speaker, name: str = "") -> list[Bullet]:
    assert isinstance(draw, code.Operation)
    into, said = speaker.noun(draw.operands[2]).text, speaker.drawn(draw)
    lacking = speaker.resolved(draw.operands[1])[0]
    if is_operation(lacking, ops.SUBTRACT) and speaker.noun(operands(lacking)[1]).text.endswith(f" in {into}"):
        return _say(
            f"draw from {speaker.noun(draw.operands[0])} until there are {speaker.noun(operands(lacking)[0])} in {into}"
        )
    is_face_down = ", face down" * _is_true(draw.operands[4])
    return _say(f"draw {said}{f' into {into}' * (into != 'the table')}{is_face_down}{_as(name, said) if name else ''}")


def _step(line: Statement, speaker: Speaker) -> list[Bullet]:
    match line:
        case code.Assign():
            return _say(_change(line.target, line.value, speaker))
        case code.Do():
            return _done(bare(line.value), speaker)
        case code.Effect():
            return _say(_effect(line, speaker))
        case code.Grant():
            return _say(_granted(line, speaker))
        case code.If():
            return _branches(line, speaker)
        case code.ForEach():
            return _each(line, speaker)
        case code.Repeat(condition=None):
            return _rounds(line, speaker)
        case code.Repeat(condition=code.Expression() as condition):
            return under(f"as long as {speaker.clause(condition)}", steps(line.body, speaker))
        case code.Step(body=[code.Let(value=wanted), _, code.Assign() as source, code.Assign() as target]):
            ends = (speaker.noun(each.target) for each in (source, target))
            return _say("move {} from {} to {}, or as many as there are".format(speaker.noun(wanted), *ends))
        case code.Step(body=[_, code.Repeat(body=[code.TakeAction() as turn])]):
            return _say(f"{offered(turn, speaker, 'actions')}, until the turn ends")
        case code.Return(value=code.Expression() as result):
            return _say(_result(result, speaker))
        case code.Return():
            return _say("it does not happen" if line.cancels else "skip the rest of this")
        case code.End():
            return _say(ending(line, speaker))
        case code.Choose():
            taken, otherwise = steps(line.chosen, speaker), steps(line.otherwise or [], speaker)
            return _with_outcomes(chosen(line, speaker), taken, otherwise, line.form != "one")
        case code.TakeAction():
            taken, otherwise = steps(line.taken, speaker), steps(line.otherwise or [], speaker)
            return _with_outcomes(offered(line, speaker, "an action"), taken, otherwise, line.may_decline)
        case _:
            return []


def _result(value: Expression, speaker: Speaker) -> str:
    if value.type != FLAG:
        return f"it is {speaker.noun(value)}"
    if isinstance(value, code.Constant):
        return "it is so" if value.value else "it is not so"
    return f"it is so if {speaker.clause(value)}"


def _with_outcomes(head: str, taken: list[Bullet], otherwise: list[Bullet], is_optional: bool) -> list[Bullet]:
    then = under("if so", taken) if is_optional else taken
    return [*_say(head), *then, *under("if not" if is_optional else "if there is none", otherwise)]


def _branches(line: code.If, speaker: Speaker) -> list[Bullet]:
    arms, found = line.chain(), list[Bullet]()
    last = steps(arms[-1].otherwise, speaker)
    if len(arms) == 1 and not steps(line.then, speaker):
        return under(f"if {speaker.clause(line.condition, True)}", last)
    for at, arm in enumerate(arms):
        inner = steps(arm.then, speaker) or _say("nothing happens" * bool(last or arms[at + 1 :]))
        found += under(f"{'otherwise, ' * bool(at)}if {speaker.clause(arm.condition)}", inner)
    return found + under("otherwise", last)


def _each(loop: code.ForEach, speaker: Speaker) -> list[Bullet]:
    source = bare(loop.source)
    if is_operation(source, ops.RANGE) and loop.local.name == "it":
        times = speaker.noun(operands(source)[1]).text
        head = f"{times} times" if times.isdigit() else f"as many times as {times}"
        head, inner = "twice" if times == "2" else head, steps(loop.body, speaker)
        if len(inner) == 1 and not inner[0].under and not inner[0].text.startswith(("if ", "for ")):
            return [Bullet(f"{inner[0].text.removesuffix('.')}, {head}.")]
        return [Bullet(f"repeat this {head}:", inner)] * bool(inner)
    each = speaker.items(source, "each").text
    each = re.sub("^each of the players", "each player", each)
    sort = common(loop.local.type.present.of.name) if loop.local.type.present.of else ""
    name = sort if each.startswith(f"each {sort}") and sort else words(loop.local.name)
    inner = steps(loop.body, speaker.calling(loop.local, Noun(f"that {name}")))
    if len(inner) == 1 and not inner[0].under and inner[0].text.count(f"that {name}") == 1 and len(each) < 45:
        is_conditional = inner[0].text.startswith("if ") or (
            f"that {name}'s" in inner[0].text and len(each.split()) > 2
        )
        if not is_conditional:
            return [Bullet(inner[0].text.replace(f"that {name}", each))]
    return under(f"for {each}", inner)


def _rounds(loop: code.Repeat, speaker: Speaker) -> list[Bullet]:
    inner = steps(loop.body, speaker)
    if len(inner) == 1 and not inner[0].under:
        return [Bullet(f"{inner[0].text} This goes on until the game ends.")]
    stops = any(isinstance(each, code.Return) for each in code.walk(loop.body))
    return [Bullet("repeat this:" if stops else "repeat this until the game ends:", inner)]


def _done(value: Expression, speaker: Speaker) -> list[Bullet]:
    if not isinstance(value, code.Call):
        return _drawing(operands(value)[0] if is_operation(value, ops.FIRST) else value, speaker)
    routine, vocabulary = value.routine, speaker.vocabulary
    if (wording := library_wording("procedures", routine)) is not None:
        said = speaker.worded(wording.removeprefix("[0] "), value.arguments)
        if not wording.startswith("[0]"):
            return _say(said)
        doer = speaker.noun(value.arguments[0])
        first, *later = said.split(", and ")
        return _say(", and ".join([doer.must(first), *(doer.must(each).removeprefix(f"{doer} ") for each in later)]))
    is_an_event = routine in vocabulary.ruleset.listeners or routine in vocabulary.recursive
    leaves_early = any(isinstance(each, code.Return) for each in code.walk(routine.body))
    if routine.role == "procedure" and not is_an_event and not leaves_early and speaker.depth < _DEEPEST:
        inner = steps(routine.body, speaker.inside(value))
        if (
            vocabulary.calls[routine] == 1
            or sum(1 + len(each.under) for each in inner) <= _SHORT
            or is_standard(routine)
        ):
            return inner
    return _say(_referred_to(value, speaker))


def _referred_to(called: code.Call, speaker: Speaker) -> str:
    routine, given = called.routine, [speaker.noun(each) for each in called.arguments]
    name = speaker.vocabulary.name(routine)
    if routine.role == "phase" and given and routine.parameters[0].type.present.form == "thing":
        is_a_turn = words(routine.name).lower().endswith("turn")
        return given[0].must(f"take a {name}" if is_a_turn else f"play {name}")
    return f"{'play' if routine.role == 'phase' else 'follow'} {name}" + f", for {listed(map(str, given))}" * bool(
        given
    )


def _change(target: Expression, value: Expression, speaker: Speaker) -> str:
    value = bare(value)
    if is_operation(value, ops.WITH_ENTRY, ops.WITH_COUNT):
        whole, key, entry = operands(value)
        operator = ops.LOOKUP if is_operation(value, ops.WITH_ENTRY) else ops.OCCURRENCES
        return _change(code.Operation(value.span, entry.type, operator, [whole, key]), entry, speaker)
    name = speaker.noun(target)
    if target.type == FLAG and isinstance(value, code.Constant):
        return f"{speaker.clause(target, not value.value)} from now on"
    if target.type == FLAG:
        return f"from now on {speaker.clause(target)} only if {speaker.clause(value)} now"
    if is_operation(value, *ops.OF_SEVERAL.values()) and len(operands(value)) == 2:
        for step, limit in (operands(value), operands(value)[::-1]):
            if is_operation(step, ops.ADD, ops.SUBTRACT) and speaker.noun(operands(step)[0]) == name:
                way = "up" if is_operation(value, ops.MIN_OF) else "down"
                return f"{_change(target, step, speaker)}, {way} to {speaker.noun(limit)}"
    if isinstance(target, code.Member) and target.subject and target.field.name == "controller":
        return speaker.noun(value).does(f"play {speaker.noun(target.subject)}")
    is_added = is_operation(value, ops.ADD, ops.CONCATENATE)
    if (is_added or is_operation(value, ops.SUBTRACT, ops.WITHOUT)) and speaker.noun(operands(value)[0]) == name:
        amount, (owned, its) = operands(value)[1], speaker.resolved(target)
        if held := speaker.holding(target):
            return held[0].must(f"{'gain' if is_added else 'lose'} {speaker.amount(amount, held[1])}")
        if isinstance(owned, code.Member) and owned.subject and owned.type.form == "counts":
            return its.noun(owned.subject).must(f"{'gain' if is_added else 'lose'} {speaker.noun(amount)}")
        return f"add {speaker.noun(amount)} to {name}" if is_added else f"take {speaker.noun(amount)} from {name}"
    if isinstance(value, code.Constant) and value.value in (None, ()):
        return f"clear {name}"
    if (number := speaker.number(value)) is not None:
        return f"set {name} to {number}"
    return name.does(f"become {speaker.noun(value)}")


def _effect(effect: code.Effect, speaker: Speaker) -> str:
    operator, given = effect.operator, effect.operands
    things = speaker.noun(given[0])
    if operator is ops.PUT:
        return f"put {things} {speaker.located(given[1])}{', face down' * _is_true(given[2])}"
    if operator is ops.REVOKE:
        return speaker.noun(given[1]).must(f"lose {things}")
    if operator in ops.REVEALS:
        audience = "everyone" if isinstance(given[1], code.Everything) else speaker.noun(given[1]).text
        if isinstance(groups := given[-1], code.Query) and operator is ops.CLUE:
            told = speaker.calling(groups.test.local, Noun("each", False, "each one's")).noun(groups.test.body)
            return f"of {things}, tell {audience} {told}"
        return f"look at {things}" if audience == YOU.text else f"show {things} to {audience}"
    wording = {
        ops.PUT_UNDER: "put {0} under {1}",
        ops.PUT_ACROSS: "lay {0} across {1}",
        ops.REMOVE: "return {0} to the supply",
        ops.SWAP: "swap {0} with {1}",
        ops.SHUFFLE: "shuffle {0}",
    }[operator]
    return speaker.worded(wording, given)


def _granted(grant: code.Grant, speaker: Speaker) -> str:
    until = ""
    if grant.phase:
        phase = slanted(capitalised(words(grant.phase.name)))
        moment = (
            speaker.noun(grant.actor).own(f"next {phase}" if not grant.at_end else phase).text if grant.actor else ""
        )
        until = f" until {'the end of ' * grant.at_end}{moment or ('the ' if grant.at_end else 'the next ') + phase}"
    return speaker.noun(grant.owners).must(f"gain {speaker.noun(grant.ability)}{until}")


def ending(end: code.End, speaker: Speaker) -> str:
    is_alone = speaker.vocabulary.ruleset.player_counts[-1] == 1
    if end.verdict == "tie":
        return "the game is a tie"
    if end.verdict == "rank":
        first, *others = (_ranked(key, is_low, speaker) for key, is_low in zip(end.keys, end.lowest_first, strict=True))
        return f"the player with {first} wins" + f". A tie goes to {', and then to '.join(others)}" * bool(others)
    if end.winners is None or isinstance(end.winners, code.Everything):
        return f"you {'all ' * (not is_alone)}{end.verdict}"
    return speaker.noun(end.winners).does("win")


def _ranked(key: code.Lambda, is_lowest: bool, speaker: Speaker) -> str:
    about = replace(speaker, depth=speaker.depth + 1).calling(key.local, THEY)
    if held := about.holding(key.body):
        return f"the {'fewest' if is_lowest else 'most'} {held[1]}"
    said = about.noun(key.body).text
    if said.startswith("the number of "):
        return f"the {'fewest' if is_lowest else 'most'} {said.removeprefix('the number of ')}"
    word = "lowest" if is_lowest else "highest"
    return (
        f"the {word} {said.removeprefix('their ')}"
        if re.fullmatch(r"their \S+( \S+)?", said)
        else f"the {word} total ({said})"
    )


def winning(winners: code.Query, speaker: Speaker) -> str:
    """Of `a player wins when ...`."""
    sort = with_article(common(winners.type.item.kind.name))
    return f"{sort} wins as soon as {speaker.calling(winners.test.local, THEY).clause(winners.test.body)}"
