"""Makes English of the names that rules use. It goes by their form, since a ruleset states no parts of speech."""

from __future__ import annotations

import re
from dataclasses import dataclass

from ...dsl.wording import in_words, plural, with_article

_ADJECTIVE = re.compile(
    r"\w+(ed|en|ing|al|ive|ous|ful|less|able|ible|ent|ant|ary|ic|ish|un|[^aeor]y)|dark|wild|safe|free|alive|dead|awake|"
    r"asleep|full|held|lost|spent|shut|blind|fast|slow|hard|big|small|large|high|low|new|old|hot|cold|done|due|fresh|"
    r"out|home|wet|dry|sunk|sold|stuck|caught|ripe|hurt|down|up|over|built|\w+ors|(in|on|out|at|face|under|off) .*"
)
_PLACE = re.compile("(in|on|at|under) ")
_UNCOUNTED = re.compile(
    r"(?i)\b(equipment|cargo|loot|gold|money|cash|armou?r|food|wood|stone|grain|gear|dice|fish|sheep|health|energy|"
    r"mana|damage|fuel|air|oxygen|water|life|fame|prestige|silver|ore|clay|lumber|stamina|ammo|mud|sand|ice|lava|grass|focus|poison)$"
)
_PREPOSITION = re.compile(r"\b(in|on|at|of|to|from|for|by|with|within|towards?|beside|after|before|along|around|than)$")
_MODALS = ("can", "may", "must", "will", "would", "could")


@dataclass(frozen=True)
class Noun:
    """`its` is the possessive of a pronoun. "You" takes the verbs of a plural."""

    text: str
    is_plural: bool = False
    its: str = ""

    def __str__(self) -> str:
        return self.text

    def does(self, verb: str, is_denied: bool = False) -> str:
        """With a verb in its plain form, and whatever follows that."""
        first, space, rest = verb.partition(" ")
        if first == "be":
            first = ("are" if self.is_plural else "is") + " not" * is_denied
        elif first in _MODALS:
            first += "" if not is_denied else "not" if first == "can" else " not"
        elif is_denied:
            first = f"{'do' if self.is_plural else 'does'} not {first}"
        elif not self.is_plural:
            first = {"have": "has", "go": "goes", "do": "does"}.get(first) or plural(first)
        return f"{self.text} {first}{space}{rest}"

    def must(self, verb: str) -> str:
        """An order to the reader, or what someone else does."""
        return verb if self is YOU else self.does(verb)

    def own(self, thing: str) -> Noun:
        if _PLACE.match(thing):
            return Noun(f"what {self.does('have')} {thing}")
        if self.its:
            return Noun(f"{self.its} {thing}", is_plural(thing))
        is_short = len(self.text.split()) <= 3 and "'" not in self.text and not self.text.endswith(("s", ")"))
        return Noun(f"{self}'s {thing}" if is_short else f"the {thing} of {self}", is_plural(thing))


YOU, IT, THEY = Noun("you", True, "your"), Noun("it", False, "its"), Noun("they", True, "their")


def words(name: str) -> str:
    return in_words(name).strip()


def common(name: str) -> str:
    """A kind or a rule, as it stands inside a sentence. Initials keep their capitals."""
    return re.sub(r"\b[A-Z](?=[a-z])", lambda found: found[0].lower(), words(name))


def is_plural(noun: str) -> bool:
    head = re.split(r" (?:of|in|on|for|to|left|won|played)\b", noun)[0]
    return bool(re.search(r"[^sui]s$|\bdice$", head))


def is_counted(noun: str) -> bool:
    """Whether a number can stand before it, as in "3 coins" and "3 gold"."""
    return is_plural(noun) or bool(_UNCOUNTED.search(noun))


def so_many(amount: str, noun: str) -> str:
    head, *rest = re.split(r"(?= (?:left|won|played)\b)", noun)
    is_one = re.search(r"(^| )1$", amount) and is_plural(noun)
    return f"{amount} {''.join([singular(head), *rest]) if is_one else noun}"


def singular(noun: str) -> str:
    return re.sub(r"(?<=ss|[cs]h)es$|(?<=x)es$|(?<!s)s$", "", re.sub("(?<=..)ies$", "y", noun.replace("dice", "die")))


def several(name: str) -> str:
    return name if _UNCOUNTED.search(name) or is_plural(name) else plural(name)


def the(name: str) -> Noun:
    said = words(name)
    return Noun(f"those {said}", True) if _PLACE.match(said) else Noun(f"the {said}", is_plural(said))


def verb_for(flag: str) -> str:
    """`is_empty` is "be empty", `opens_doors` "open doors", `closed` "be closed" and `river` "be a river"."""
    said = words(flag)
    first, _, rest = said.partition(" ")
    if first in ("is", "are", "was"):
        return f"{'have been' if first == 'was' else 'be'} {rest}".strip()
    if first in _MODALS:
        return said
    if first == "has" or (re.fullmatch(r"\w+[^su]s", first) and (rest or not _ADJECTIVE.fullmatch(first))):
        return f"{'have' if first == 'has' else singular(first)} {rest}".strip()
    if re.fullmatch(r"pass(ed)?|moved|acted|rested|folded|stopped", said):
        return f"have {said}"
    is_adjective = _ADJECTIVE.fullmatch(said) or _ADJECTIVE.fullmatch(first) or _ADJECTIVE.fullmatch(rest)
    return f"be {said if is_adjective else with_article(said)}"


def as_a_clause(flag: str, is_denied: bool) -> str:
    """A flag of the whole game. `exit_is_open` has its own subject, and `is_night` has none."""
    if found := re.fullmatch(r"(?:the )?(.+?) ((?:is|are|has|have|can) .+)", words(flag)):
        subject = Noun(found[1]) if re.match("all|every|no|some|any", found[1]) else the(found[1])
        verb = verb_for(re.sub("^have", "has", found[2]))
        return Noun(subject.text, subject.is_plural or found[2].startswith(("are", "have"))).does(verb, is_denied)
    subject, _, state = words(flag).rpartition(" ")
    if subject and subject != "is" and _ADJECTIVE.fullmatch(state):
        return the(subject).does(f"be {state}", is_denied)
    return IT.does(verb_for(flag), is_denied)


def with_its_objects(phrase: str, objects: str, joint: str) -> str:
    """ "the prey in" needs no "for" before what follows."""
    return f"{phrase} {objects}" if _PREPOSITION.search(phrase) else f"{phrase} {joint} {objects}"
