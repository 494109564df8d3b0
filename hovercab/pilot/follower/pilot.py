"""The follower itself: it looks, and a moment later it answers with its keys."""

from collections import deque
from random import Random

from components.base import Entity
from components.flight import FULL, Controls
from components.units import steps
from hovercab.pilot.follower.atlas import Atlas, Work
from hovercab.pilot.follower.eyes import Eyes, Goal, Guide, Sight, by_the_arrow
from hovercab.pilot.follower.hands import Hands
from hovercab.pilot.follower.leg import USUAL_SPEED, Leg, plan
from hovercab.pilot.follower.skills import Skill
from systems.world import World

RETHINK_STEPS = steps(0.5)  # between two plans for one goal
LOST_AFTER = steps(120)

LIFTING = 8.0  # units/s
LANDING_SECONDS = 4.0
DETOUR = 1.3  # how much longer than the crow's it expects a way to be that it has not planned
STEERING_SHARE = 0.6  # of the side jet, that a calm flight burns on average
RESERVE, FULL_ENOUGH = 0.15, 0.97  # of the tank


class Follower:
    """A pilot for one player's craft, with human failings. It only reads the world.

    The same seed gives the same flight, since its thinking is spread over steps by count, not time.
    """

    def __init__(
        self, world: World, player: Entity, skill: Skill, seed: int = 0, guide: Guide = by_the_arrow
    ) -> None:
        self._clock, self._skill, self._dice = world.clock, skill, Random(seed)
        self._eyes, self._hands = Eyes(world, player, skill, self._dice, guide), Hands(skill)
        self._unanswered: deque[tuple[int, Sight | None]] = deque()  # with the step that it is due
        self._next_look = self._next_plan = world.clock.step
        self._held = Controls()
        self._atlas: Atlas | None = None
        self._leg: Leg | None = None
        self._thinking: Work[None] | None = None
        self._told: Entity | None = None  # the goal that the HUD last showed
        self._deck: Entity | None = None
        # When it was first shown each goal, with so much earned: going in circles adds nothing.
        self._firsts: dict[tuple[Entity | None, int], int] = {(None, 0): world.clock.step}

    @property
    def lost(self) -> bool:
        """Whether it has got nowhere for two minutes. It goes on trying, if it is asked."""
        return self._clock.step > next(reversed(self._firsts.values())) + LOST_AFTER

    def controls(self) -> Controls:
        """To be asked once before each step."""
        step = self._clock.step
        self._eyes.watch()
        if step >= self._next_look:
            self._unanswered.append((step + steps(self._skill.late), self._eyes.look()))
            self._next_look = step + self._skill.hold(self._dice)
        if self._unanswered and step >= self._unanswered[0][0]:
            keys = self._answer(self._unanswered.popleft()[1])
            self._hands.press(step, keys)
            self._held = Controls(x=keys.x, y=keys.y)
            return keys
        if self._thinking and next(self._thinking, True):
            self._thinking = None
        return self._held

    def _answer(self, sight: Sight | None) -> Controls:
        hands = self._hands
        if sight is None:
            self._leg = self._thinking = None
            return Controls()
        self._think(sight)
        leg = self._leg
        if sight.deck is not None and not hands.lifted_off_since(sight):
            return Controls(y=-FULL) if leg and leg.may_start(sight) else Controls()
        place, speed = hands.anticipate(sight)
        idle = -1j * LIFTING * sight.craft.hauls  # no way starts until its load is off the deck
        wanted = leg.speed(place, speed, sight, self._atlas) if leg and self._atlas else idle
        if wanted is None:
            return Controls()
        x, y = hands.keys_for(wanted, speed, sight)
        out = hands.gear_out(sight)
        gear = leg is not None and sight.deck is None and leg.wants_gear(out) != out
        return Controls(x=x, y=y, gear=gear)

    def _think(self, sight: Sight) -> None:
        """Keep the leg up to date, and start on a new one when it is needed."""
        told, leg = sight.goal.thing if sight.goal else None, self._leg
        if told != self._told:
            self._told, self._thinking, self._next_plan = told, None, sight.step
        self._firsts.setdefault((told, sight.earned), sight.step)
        if sight.deck not in (None, self._deck):  # it has landed, where it meant to or not
            self._leg = self._thinking = leg = None
        self._deck = sight.deck
        if leg:
            goal = sight.goal if leg.goal.thing == told else sight.pumps.get(leg.goal.thing)
            if goal is None or goal.thing == sight.deck or goal.lands != leg.goal.lands:
                self._leg = leg = None
            else:
                leg.goal = goal
        if self._atlas is None or self._atlas.covers != (sight.layout.size, sight.craft.size):
            self._atlas = Atlas(sight.layout.size, sight.craft)
        stale = not leg or (not leg.landing and (leg.astray or self._atlas.layout != sight.layout))
        if stale and not self._thinking and sight.step >= self._next_plan:
            self._thinking = self._plan(self._atlas, sight)

    def _plan(self, atlas: Atlas, sight: Sight) -> Work[None]:
        """A leg to where it is told, or first to a pump. It stays while a pump fills its tank."""
        yield from atlas.update(sight.layout)
        goal, at_pump, tank = sight.goal, sight.deck in sight.pumps, sight.craft.capacity
        if not goal and sight.deck is None:  # to hover would only burn fuel
            goal = min(sight.pumps.values(), key=lambda it: it.distance(sight.place), default=None)
        if not goal or goal.thing == sight.deck or (at_pump and sight.fuel < FULL_ENOUGH * tank):
            return
        leg = yield from plan(atlas, goal, sight, self._skill)
        if leg and not at_pump:
            for pump in _pumps_first(sight, goal, leg):
                if to_pump := (yield from plan(atlas, pump, sight, self._skill)):
                    leg = to_pump
                    break
        self._leg = leg or self._leg
        self._next_plan = self._clock.step + RETHINK_STEPS * (1 if leg else 4)


def _pumps_first(sight: Sight, goal: Goal, leg: Leg) -> list[Goal]:
    """If its fuel would run short: the pumps to call at on the way, the best first."""
    craft, end = sight.craft, goal.forecast.place
    thirst = craft.burn * (craft.gravity + max(STEERING_SHARE * craft.side, abs(sight.push)))

    def need(start: complex, pump: Goal) -> float:
        return thirst * (DETOUR * pump.distance(start) / USUAL_SPEED + LANDING_SECONDS)

    def detour(pump: Goal) -> tuple[float, float]:
        there = need(sight.place, pump)
        return max(0.0, there - sight.fuel), there + need(end, pump)

    pumps, direct = sight.pumps.values(), thirst * (leg.route.seconds + LANDING_SECONDS)
    onward = min((need(end, pump) for pump in pumps), default=0.0) if goal.lands else 0.0
    if goal.thing in sight.pumps or sight.fuel > direct + onward + RESERVE * craft.capacity:
        return []
    return sorted((it for it in pumps if goal.lands or need(sight.place, it) < direct), key=detour)
