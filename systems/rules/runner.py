"""Trying the rules that are set off, within the limits."""

from bisect import bisect
from collections import Counter
from operator import attrgetter

from msgspec.structs import replace

from components.base import Entity
from components.rules import (
    CRAFT,
    Clause,
    Firing,
    Pending,
    Rules,
    RuleState,
    RuleTrace,
    Trial,
    Wait,
)
from components.units import steps
from systems.query import Query
from systems.rules import actions, conditions  # noqa: F401 (they fill HANDLERS)
from systems.rules.handlers import HANDLERS
from systems.rules.limits import LIMITS, switch_off
from systems.world import World

TRACES = Query(RuleTrace)


class Runner:
    """Runs the rules that one system sets off in one step, and counts their work."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.work = 0
        self.chained: dict[tuple[Entity, int], int] = {}
        watching = world[TRACES]
        self.trace = watching[0][1][0] if watching else None

    def fire(self, rules: Rules, firing: Firing, *, chained: bool = False) -> None:
        """It is `chained` if what set it off was the doing of a rule."""
        world, rule = self.world, firing.rule
        if firing.number in rules.spent or not self._may_go_on(firing, chained):
            return
        failed = None
        for test in rule.tests:
            if firing.others and _concerns_craft(test):
                passed = [it.craft for it in _each(firing) if HANDLERS[type(test)](world, test, it)]
                if not passed:
                    failed = test
                    break
                firing = replace(firing, craft=passed[0], others=tuple(passed[1:]))
            elif not HANDLERS[type(test)](world, test, firing):
                failed = test
                break
        if self.trace:
            self.trace.trials.append(Trial(step=world.clock.step, firing=firing, failed=failed))
        if failed is None:
            if rule.once:
                rules.spent |= {firing.number}
            self._act(firing, 0)

    def resume(self, pending: Pending) -> None:
        if self._may_go_on(pending.firing, chained=False):
            self._act(pending.firing, pending.next_action)

    def _may_go_on(self, firing: Firing, chained: bool) -> bool:
        self.work += len(firing.rule.tests) + len(firing.rule.actions)
        if self.work > LIMITS["work"]:
            switch_off(self.world, "work", firing)
            return False
        if chained:
            key = firing.carrier, firing.number
            self.chained[key] = times = self.chained.get(key, 0) + 1
            if times > LIMITS["loop"]:
                switch_off(self.world, "loop", firing)
                return False
        return True

    def _act(self, firing: Firing, first: int) -> None:
        for number, action in enumerate(firing.rule.actions[first:], first + 1):
            if type(action) is Wait:
                due = self.world.clock.step + max(1, steps(action.seconds))
                _hold(self.world, Pending(due=due, firing=firing, next_action=number))
                return
            for one in _each(firing) if firing.others and _concerns_craft(action) else (firing,):
                HANDLERS[type(action)](self.world, action, one)


def _concerns_craft(clause: Clause) -> bool:
    return clause.of_the_craft or CRAFT in (getattr(clause, it, "") for it in ("label", "origin"))


def _each(firing: Firing) -> list[Firing]:
    """A firing for all cabs, as one for each."""
    return [replace(firing, craft=craft, others=()) for craft in (firing.craft, *firing.others)]


def _hold(world: World, pending: Pending) -> None:
    state = world.resource(RuleState)
    at = bisect(state.pending, pending.due, key=attrgetter("due"))
    state.pending = (*state.pending[:at], pending, *state.pending[at:])
    if len(state.pending) > LIMITS["waits"]:
        # The rule with the most waits is to blame, and makes room for the others.
        [(worst, _)] = Counter(map(_place, state.pending)).most_common(1)
        for guilty in (it for it in state.pending if _place(it) == worst):
            switch_off(world, "waits", guilty.firing)
        state.pending = tuple(it for it in state.pending if _place(it) != worst)


def _place(pending: Pending) -> tuple[str, int]:
    return pending.firing.rule.file, pending.firing.rule.line
