"""Works out which ways to take an action are open, and why the others are not.

An action's parameters and gates form one plan, in which each gate stands as early as the parameters
that it reads allow. The same plan is written three ways: to list options, to find whether a first
stage can be completed, and to list refusals.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import takewhile

from ...dsl.model.code import Call, Code, Everything, Let, Message, Read, Slot, walk
from ...dsl.model.rules import Action, Cost, Gate, Limit, Modifier, Parameter, Requirement
from ...dsl.model.types import NOTHING, NUMBER
from ...dsl.wording import spoken
from ..runtime.choices import ActionOptions
from .estimates import is_unique, longest
from .filters import cannot_fail
from .loops import is_streamed, loop, over
from .modifiers import is_active, mark, unless_overridden
from .pycode import Compound, Origin
from .scans import is_fixed, is_worth_scanning, zones_meeting
from .state_machines import packed
from .unit import Callee, Function, Mark, Unit

_OPTION_STEPS = 50
Step = Parameter | Gate | Let | Modifier


def plan(action: Action) -> list[Step]:
    positions = {each.local: index + 1 for index, each in enumerate(action.parameters)}

    def needs(code: Code) -> int:
        reads = [each.local for each in walk([code]) if isinstance(each, Read)]
        reads += [each.pinned for each in walk([code]) if isinstance(each, Modifier) and each.pinned]
        return max((positions.get(each, 0) for each in reads), default=0)

    levels: list[list[Step]] = [[], *([each] for each in action.parameters)]
    for prohibition in action.prohibitions:
        if prohibition.layer == "forbid":
            overriders = [each for each in action.prohibitions if prohibition.rule in each.overrides]
            levels[max(map(needs, [prohibition, *overriders]))].append(prohibition)
    level = 0
    for gate in action.gates:
        level = max(level, needs(gate))
        levels[level].append(gate)
    return [step for steps in levels for step in steps]


def stage_start(steps: list[Step], stage: int) -> int:
    later = (index for index, each in enumerate(steps) if isinstance(each, Parameter) and each.stage >= stage)
    return next(later, len(steps)) if stage else 0


def before_stage(action: Action, stage: int) -> list[Parameter]:
    return [each for each in action.parameters if each.stage < stage]


class _Walk:
    """Writes nested loops and tests along a plan. With `refusals`, each failure is appended there."""

    def __init__(self, function: Function, action: Action, seat: str = "", refusals: str = "") -> None:
        self.function, self.action, self.seat, self.refusals = function, action, seat, refusals
        self.values: list[str] = []
        self.labels: list[str] = []
        # The action's key among the machine's witnesses, if it has one.
        self.witness = ""
        # In a scan: the requirements that may go out of turn, those that every zone of it meets, and one's table.
        self.movable: list[Step] = []
        self.met: list[Step] = []
        self.mask = ""

    def along(self, steps: list[Step], finish: Callable[[], None]) -> None:
        if not steps:
            finish()
            return
        function, step, rest = self.function, steps[0], partial(self.along, steps[1:], finish)
        with function.at_span(step.span):
            if isinstance(step, Let):
                function.block([step])
                rest()
            elif step in self.met:
                rest()
            elif isinstance(step, Parameter):
                self._parameter(step, rest)
            elif isinstance(step, Modifier):
                self._prohibition(step, rest)
            else:
                passes = self._passes(step)
                if function.scan and passes in function.scan.masks and step in self.movable and not self.mask:
                    self.mask = function.scan.masks[passes]
                    rest()
                else:
                    self._test(passes, step.reason, rest, step)

    def if_held(self, then: Callable[[], None]) -> None:
        if (ability := self.action.ability) is None:
            then()
            return
        me = Read(ability.span, self.action.me.type, self.action.me)
        held = self.function.value(Call(ability.span, NUMBER, ability.holding, [me]))
        self._test(held, Message(ability.span, [Slot(me.type), f" does not have {ability.name}"], [me]), then)

    def _test(self, condition: str, reason: Message, then: Callable[[], None], gate: Gate | None = None) -> None:
        with self.function.if_(condition):
            then()
        if self.refusals:
            with self.function.else_():
                self.refuse(reason, gate)

    def refuse(self, reason: Message, gate: Gate | None = None) -> None:
        unit, marked = self.function.unit, None
        if isinstance(gate, Requirement | Limit) and unit.coverage:
            marked = unit.numbered(unit.marks, Mark(gate.span, f"refusal of {self.action.name}", True))
        number, values = self.function.message(reason)
        self.function.line(f"{self.refusals}.append(({packed(self.values)}, {number}, {values}, {marked}))")

    def _passes(self, gate: Gate) -> str:
        function = self.function
        if isinstance(gate, Cost):
            amount = function.names[gate.amount] = function.atom(gate.price)
            passes = f"{amount} <= {function.value(gate.budget)}"
        elif isinstance(gate, Limit):
            passes = (
                f"s[{function.layout.limits[gate]}].count({function.value(gate.per)}) < {function.value(gate.times)}"
            )
        else:
            assert isinstance(gate, Requirement)
            passes = function.value(gate.condition)
        if not gate.waivers:
            return passes
        result = function.hold(passes)
        with function.if_(f"not {result}"):
            function.line(f"{result} = {is_active(function, gate.waivers)}")
        return result

    def _prohibition(self, prohibition: Modifier, rest: Callable[[], None]) -> None:
        function, allowed = self.function, self.function.hold("True")

        def forbid(_: str) -> None:
            mark(function, prohibition)
            function.line(f"{allowed} = False")
            if self.refusals and prohibition.reason:
                self.refuse(prohibition.reason)

        unless_overridden(function, prohibition, self.action.prohibitions, forbid)
        with function.if_(allowed):
            rest()

    def _parameter(self, parameter: Parameter, rest: Callable[[], None]) -> None:
        function, domain, type = self.function, parameter.domain, parameter.local.type

        def each(value: str, label: str = "None") -> None:
            function.names[parameter.local] = value
            self.values.append(value)
            self.labels.append(label)
            rest()
            del self.values[-1], self.labels[-1]

        if self.refusals:
            items = function.atom(domain)
            with function.if_(f"not {items}"):
                noun = spoken(parameter.local.name)
                self.refuse(
                    Message(parameter.span, [f"there {'are' if noun.endswith('s') else 'is'} no {noun} to choose"], [])
                )
            over(function, items, None, each)
        elif self.witness:
            items, last = function.atom(domain), function.hold(f"S.witnesses.get({self.witness})")
            most = longest(function.unit, domain)
            is_whole = isinstance(domain, Everything) and not type.is_piece
            if is_whole:
                # The first try mostly succeeds, so the rest are neither copied nor paid for in advance.
                tried = function.fresh()
                with function.for_(
                    tried, f"{items} if {last} is None else chain(({last},), {items})", None, is_lazy=True
                ):
                    each(tried)
            else:
                over(function, f"({last}, *{items}) if {last} in {items} else {items}", most and most + 1, each)
        elif self.seat and not function.unit.sameness.is_plain(type):
            items = function.atom(domain)
            quickly = f"named_apart({items}) or " * (type.is_piece and not function.layout.can_hide(type))
            pairs = f"distinct(s, {self.seat}, {items}, {function.unit.constant(type)})"
            if isinstance(domain, Call) and type.is_piece and not quickly and function.unit.has_memos:
                # Several actions may pick from one named list.
                key = function.hold(f"(distinct, {self.seat}, {items})")
                pairs = f"S.memo.get({key}) or S.memo.setdefault({key}, {pairs})"
            pairs = function.hold(quickly + pairs)
            value, label = function.fresh(), function.fresh()
            with function.for_(f"{value}, {label}", pairs, longest(function.unit, domain)):
                function.weigh(20)
                each(value, label)
        elif self.seat and not is_unique(function.unit, domain):
            over(function, f"dict.fromkeys({function.value(domain)})", longest(function.unit, domain), each)
        elif self.seat and is_worth_scanning(function.unit, domain):
            self._scan(parameter, each)
        else:
            loop(function, domain, each)

    def _scan(self, parameter: Parameter, each: Callable[[str], None]) -> None:
        """Requirements that are settled for all zones at once narrow the loop, if none before them can go wrong."""
        function, unit, steps = self.function, self.function.unit, plan(self.action)
        later = list(takewhile(lambda step: isinstance(step, Requirement), steps[steps.index(parameter) + 1 :]))
        self.movable = [step for at, step in enumerate(later) if cannot_fail(unit, later[:at])]
        fixed = [step for step in self.movable if isinstance(step, Requirement) and is_fixed(unit, step)]
        zones = zones_meeting(function, parameter.local, fixed) if fixed else function.value(parameter.domain)
        self.met, self.mask = list[Step](fixed), ""
        with function.scanning(parameter.local):
            over(function, zones, len(unit.layout.zones), each)
            if self.mask and isinstance(scan := function.items[-1], Compound):
                scan.text = f"filter({self.mask}.__getitem__, {scan.text})"


def _bind_earlier(function: Function, action: Action, stage: int, arguments: list[str]) -> list[Step]:
    """Names `me`, the earlier stages' parameters and their `let`s. Returns the rest of the plan."""
    locals = [action.me, *(each.local for each in before_stage(action, stage))]
    function.names.update(zip(locals, arguments, strict=False))
    steps = plan(action)
    start = stage_start(steps, stage)
    lets = _with_lets_in_use([each for each in steps[:start] if isinstance(each, Let)], steps[start:])
    function.block([each for each in lets if isinstance(each, Let)])
    return steps[start:]


def _with_lets_in_use(steps: list[Step], later: Sequence[Step] = ()) -> list[Step]:
    """Less each `let` that only another stage, or the effect, reads."""
    kept: list[Step] = []
    for step in reversed(steps):
        reads = (each.local for each in walk([*kept, *later]) if isinstance(each, Read))
        if not isinstance(step, Let) or step.local in reads:
            kept.insert(0, step)
    return kept


def write_offers(
    function: Function, action: Action, stage: int, arguments: list[str], options: str, entry: int
) -> None:
    """Appends one stage's options to `options`. Choosing one starts the function at `entry`."""
    unit, outer = function.unit, function.origin
    with function.at(Origin(action.span, action.name, ((outer.rule, outer.span),) * (outer.rule != action.name))):
        steps = _bind_earlier(function, action, stage, arguments)
        types = [each.local.type for each in action.parameters if each.stage == stage]
        labelled, more = (
            not all(map(unit.sameness.is_plain, types)),
            any(each.stage > stage for each in action.parameters),
        )
        table = ActionOptions(unit.naming, None if stage else action.name, types, labelled, more)
        table.entry = entry
        if stage and len(types) == 1 and not more:
            function.last_parameter = action.parameters[-1].local
        writer = _Walk(function, action, function.hold(function.seat(action.seat)) if labelled else "None")

        def offer() -> None:
            values = writer.values
            key = packed([*values, *writer.labels]) if labelled else values[0] if len(values) == 1 else packed(values)
            if not labelled and all(each.isdigit() for each in values) and all(each.form == "thing" for each in types):
                option = unit.constant(table[int(key) if len(values) == 1 else tuple(map(int, values))])
            elif function.scan and len(values) == 1 and not labelled:
                option = f"{unit.constant([table[each] for each in function.layout.zones])}[{key}]"
            else:
                option = f"{unit.constant(table)}[{key}]"
            line = f"{options}.append({option})"
            if more:
                line = f"if {function.call(_completable(unit, action, stage + 1), [*arguments, *values])}: {line}"
            function.weigh(_OPTION_STEPS)
            function.line(line)

        now = steps[: stage_start(steps, stage + 1)]
        own = partial(writer.along, _with_lets_in_use(now) if more else now, offer)
        own() if stage else writer.if_held(own)


def _function(
    unit: Unit, action: Action, purpose: str, stage: int, more: int, write: Callable[[Function], None]
) -> Callee:
    types = [NOTHING] * (1 + len(before_stage(action, stage)) + more)

    def only_looking(function: Function) -> None:
        function.at_entry = {}
        write(function)

    return unit.function((action, purpose, stage), Origin(action.span, action.name), types, False, only_looking)


def offers(unit: Unit, action: Action, stage: int, entry: int) -> Callee:
    """Takes `me`, the earlier parameters, and the list to append to."""

    def write(function: Function) -> None:
        # It runs once for each decision, so only its loops of unknown length need counting.
        function.items.clear()
        write_offers(function, action, stage, function.parameters[:-1], function.parameters[-1], entry)

    return _function(unit, action, "offers", stage, 1, write)


def _completable(unit: Unit, action: Action, stage: int) -> Callee:
    def write(function: Function) -> None:
        steps = _bind_earlier(function, action, stage, function.parameters)
        writer, later = _Walk(function, action), [each for each in action.parameters if each.stage >= stage]
        is_one_ready_list = len(later) == 1 and not is_streamed(function, later[0].domain)
        if is_one_ready_list and len(function.parameters) > 1:
            writer.witness = str(action.id)

        def succeed() -> None:
            if writer.witness:
                function.line(f"S.witnesses[{writer.witness}] = {writer.values[0]}")
            function.line("return True")

        writer.along(steps, succeed)

    return _function(unit, action, "completable", stage, 0, write)


def refusals(unit: Unit, action: Action) -> Callee:
    """Returns (parameters so far, message, its values, mark) for each way, with no message if it is open."""

    def write(function: Function) -> None:
        steps, found = _bind_earlier(function, action, 0, function.parameters), function.hold("[]")
        writer = _Walk(function, action, refusals=found)
        writer.if_held(
            lambda: writer.along(
                steps, lambda: function.line(f"{found}.append(({packed(writer.values)}, None, (), None))")
            )
        )
        function.line(f"return {found}")

    return _function(unit, action, "refusals", 0, 0, write)
