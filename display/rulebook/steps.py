"""Statements, modifiers and listeners as the sentences of a list."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...dsl.extension import steps_of
from ...dsl.syntax.tree import Node
from ...dsl.wording import listed, with_article
from .english import bare, the, words
from .markup import Bullet, capitalised, slanted
from .phrases import Speaker

# {0} is a part as a thing, {c0} as a condition, {w0} as a word, {a0} as a word with its article, and {r0} as a rule.
# What stands between [ and ] is said only if its part is there.
_SENTENCES = {
    "assign": "Set {0} to {1}",
    "increase": "Add {0} to {1}",
    "decrease": "Take {0} from {1}",
    "put": "Put {0} in {1}[, face down{n2}]",
    "put_under": "Put {0} under {1}",
    "put_across": "Lay {0} across {1}",
    "remove": "Return {0} to the supply",
    "swap": "Swap {0} with {1}",
    "shuffle": "Shuffle {0}",
    "reveal": "Show {0}[ to {1}]",
    "reveal_member": "Tell [{2} ]the {w0} of each of {1}",
    "give": "Move {0} from {1} to {2}, or as many as there are",
    "grant": "Give {0} to {1}[, from {2}][, {s3}]",
    "until_end": "until the end of {r0}[ for {1}]",
    "until_next": "until the next {r0}[ for {1}]",
    "revoke": "{1} loses {0}",
    "draw": "Draw [{0} ]from {1}[ into {2}][, face down{n3}]",
    "draw_bottom": "Draw [{0} ]from the bottom of {1}[ into {2}][, face down{n3}]",
    "draw_any": "Draw [{0} ]at random from {1}[ into {2}][, face down{n3}]",
    "if": "If {c0}",
    "else_if": "Otherwise, if {c0}",
    "else": "Otherwise",
    "for_each": "For each {w0} among {1}",
    "while": "While {c0}",
    "repeat": "Repeat",
    "repeat_times": "Repeat {0} times",
    "stop": "Stop here",
    "return": "The result is {0}",
    "cancel": "It does not happen",
    "end": "{s0}[ ({m1})]",
    "wins": "{0} wins[ ({m1})]",
    "win": "everyone wins",
    "lose": "everyone loses",
    "tie": "the game is a tie",
    "ending": "{s0} when {c1}[ ({m2})]",
    "cost": "It costs {0}[, paid from {1}][ to {2}]",
    "take_actions": "{0} takes actions, until one ends the turn or none is left",
    "may": "{0} may {m1}",
    "choose_one": "{0} chooses {a1} from {2}",
    "choose_maybe": "{0} may choose {a1} from {2}",
    "choose_some": "{0} chooses {1} {w2} from {3}[, such that {c4}]",
    "arrange": "{0} puts {2} in order, as the {w1}",
    "share": "{0} shares out the {w2}, {1} in all, among {3}[, each taking at most {4}]",
    "choose_sealed": "Each {w0} among {1} secretly chooses {a2} from {3}",
    "set_modifier": "{t0} is {1}{g2}",
    "add_modifier": "Add {0} to {t1}{g2}",
    "subtract_modifier": "Take {0} from {t1}{g2}",
    "multiply_modifier": "Multiply {t0} by {1}{g2}",
    "most_modifier": "{t0} is at most {1}{g2}",
    "least_modifier": "{t0} is at least {1}{g2}",
    "allow_modifier": "{t0} is allowed{g1}",
    "forbid_modifier": "{t0} is forbidden{g1}[ ({m2})]",
    "before": "Before {t0}[, if {c1}]",
    "instead": "Instead of {t0}[, if {c1}]",
    "after": "After {t0}[, if {c1}]",
    "pile_rule": "When it is empty",
}
_HEADS = ("if", "else_if", "else", "for_each")
_OPENERS = {each.split()[0].strip("[,") for each in _SENTENCES.values()} | {"Do", "Let", "The", "Only", "Now"}


def rule_name(name: str) -> str:
    return slanted(capitalised(words(name)))


def steps(block: list[Node], speaker: Speaker) -> list[Bullet]:
    found = [(each, list(_step(each, speaker))) for each in block]
    bullets: list[Bullet] = []
    for at, (node, own) in enumerate(found):
        is_idle = node.kind in _HEADS and own[0].text.endswith(":") and not own[0].under
        has_else = any(each.kind in ("else", "else_if") for each in block[at + 1 : at + 2])
        # Where a branch does nothing but tell the players so, what it tells them is the rule.
        told = [f" “{speaker.message(each[0])}”." for each in node.block if each.kind == "say" and not each.maybe(1)]
        has_else = has_else or (node.kind == "else" and bool(told))
        bullets += [Bullet(own[0].text + [*told, " nothing happens."][0])] * has_else if is_idle else own
    return bullets


def _step(node: Node, speaker: Speaker) -> Iterator[Bullet]:
    if node.kind == "step":
        yield from steps(steps_of(node), speaker)
    elif node.kind not in ("say", "action"):
        text, under = sentence(node, speaker), steps(node.block, speaker)
        is_choice = node.kind.startswith(("may", "choose"))
        if len(under) == 1 and not under[0].under and not is_choice:
            inner = under[0].text
            is_ours = inner.split()[0] in _OPENERS
            yield Bullet(f"{text}: {inner[0].lower() + inner[1:] if is_ours else inner}")
        elif under or node.kind in _HEADS:
            yield Bullet(text + (". If so:" if is_choice else ":"), under)
        else:
            yield Bullet(f"{text}.")


def sentence(node: Node, speaker: Speaker) -> str:
    match node.kind:
        case "let":
            return f"Let {the(node[0].text)} be {_result(node[2], speaker)}"
        case "perform":
            return f"Do {_result(node[0], speaker)}" if node[0].kind == "NAME" else f"Do {_call(node[0], speaker)}"
        case "assign" if node[1].kind in ("true", "false") and node[0].kind == "member":
            return f"Now {speaker.clause(node[0], node[1].kind == 'false')}"
        case "require":
            is_plain = node[0].kind in ("any", "no")
            return f"Only if {speaker.clause(node[0])}" + f" (if not: “{speaker.message(node[1])}”)" * (not is_plain)
        case "allow_modifier" | "forbid_modifier" if node[0][0].text in speaker.vocabulary.flags:
            return _filled(
                "{t0} holds{g1}" if node.kind == "allow_modifier" else "{t0} does not hold{g1}", node, speaker
            )
        case "reveal_which":
            audience = speaker.thing(node[2]) if node.maybe(2) else "everyone"
            return (
                f"For each of {speaker.thing(node[0])}, tell {audience} whether {speaker.about_item().clause(node[1])}"
            )
        case "may_take":
            named = listed((rule_name(each.text) for each in node.rest(1) if each.kind == "NAME"), "or")
            return f"{speaker.thing(node[0])} may take {named}"
        case "take_action":
            named = listed((rule_name(each.text) for each in node.rest(1)), "or")
            return f"{speaker.thing(node[0])} takes {named or 'an action'}"
        case "limit":
            times = "once" if node[0].kind == "once" else f"at most {speaker.thing(node[0])} times"
            each = f" for {speaker.thing(node[2])}" if node.maybe(2) else ""
            return f"Only {times} in each {rule_name(node[1].text)}{each}"
        case "rank":
            keys = (
                f"the {each.kind.removesuffix('_key')} {bare(speaker.about_item().thing(each[0])).removeprefix('its ')}"
                for each in node.rest()
            )
            return f"the winner is the player with {', then '.join(keys)}"
        case "winner_ending":
            reason = f" ({speaker.message(node[2])})" if node.maybe(2) else ""
            clause = speaker.about_item().clause(node[1]).replace("its ", "their ").replace("it is ", "they are ")
            return f"{with_article(words(node[0].text))} wins when {clause}{reason}"
        case _:
            return _filled(_SENTENCES[node.kind], node, speaker)


def _result(node: Node, speaker: Speaker) -> str:
    is_rule = (node[0] if node.kind == "call" else node).text in speaker.vocabulary.procedures
    return _call(node, speaker) if is_rule else speaker.thing(node)


def _call(node: Node, speaker: Speaker) -> str:
    if node.kind == "NAME":
        return rule_name(node.text)
    name, arguments = (node[1], [node[0]]) if node.kind == "member" else (node[0], node.rest(1))
    return f"{rule_name(name.text)} with {listed(map(speaker.thing, arguments))}"


def _filled(template: str, node: Node, speaker: Speaker) -> str:
    def part(found: re.Match[str]) -> str:
        return _part(found[1], node[int(found[2])], speaker)

    def optional(found: re.Match[str]) -> str:
        return found[1] if all(node.maybe(int(each)) for each in re.findall(r"\d", found[1])) else ""

    return re.sub(r"\{([a-z]?)(\d)\}", part, re.sub(r"\[(.*?)\]", optional, template))


def _part(form: str, node: Node, speaker: Speaker) -> str:
    match form:
        case "c":
            return speaker.clause(node)
        case "w":
            return words(node.text)
        case "a":
            return with_article(words(node.text))
        case "r":
            return rule_name(node.text)
        case "m":
            return speaker.message(node)
        case "s":
            return sentence(node, speaker)
        case "t":
            limit = f"going past the {words(node[1].text)} limit of " if node.maybe(1) else ""
            return limit + rule_name(node[0].text) + " for its holder" * bool(node.maybe(2))
        case "g":
            despite = "".join(f", despite {rule_name(each.text)}" for each in node.rest(1))
            return (f" when {speaker.clause(node[0])}" if node.maybe(0) else "") + despite
        case "n":
            return ""
        case _:
            return _result(node, speaker)
