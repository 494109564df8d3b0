"""How much rules may do, so that no flight takes more than bounded time and memory."""

from components.events import Limit, LimitMet
from components.rules import Firing, Rules, RuleState
from systems.world import World

LIMITS: dict[Limit, int] = {
    "loop": 100,  # firings of one rule in a step, by what rules themselves have done
    "work": 2500,  # tests and actions in a step
    "waits": 1000,  # at once
    "things": 200,  # that rules have spawned, at once
    "spawns": 20_000,  # in a flight
    "events": 200_000,  # that rules cause in a flight, which a replay and a report keep
    "counter": 1_000_000_000,
}
SENDER_WEIGHT = 50  # a spawned thing that sends others out counts as so many things
LARGEST_SUM = 100_000  # cents in one `pay`


def tell_once(world: World, limit: Limit, firing: Firing, *, for_each_rule: bool = False) -> None:
    state, rule = world.resource(RuleState), firing.rule
    key = (limit, rule.file, rule.line) if for_each_rule else (limit, "", 0)
    if key not in state.limits_told:
        state.limits_told |= {key}
        world.emit(LimitMet(craft=firing.craft, limit=limit, file=rule.file, line=rule.line))


def may_emit(world: World, firing: Firing, count: int = 1) -> bool:
    """Whether an action may cause so many more events. They are counted."""
    state = world.resource(RuleState)
    if state.events + count > LIMITS["events"]:
        tell_once(world, "events", firing)
        return False
    state.events += count
    return True


def switch_off(world: World, limit: Limit, firing: Firing) -> None:
    """For the rest of the flight."""
    tell_once(world, limit, firing, for_each_rule=True)
    if rules := world.find(firing.carrier, Rules):
        rules.spent |= {firing.number}
