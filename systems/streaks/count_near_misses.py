from math import hypot

import esper

from components.choice import Streak
from components.flight import Body
from components.players import Owner
from components.states import NOT_FLYING, Shielded
from systems.query import Query
from systems.shared.near_misses import is_grazing
from systems.shared.streaks import grow
from systems.world import World

GAP = 7.0
LEAST_SPEED = 70.0
MOST_A_FARE = 3  # or circling a lamp post would pay
NOT_DARING = (*NOT_FLYING, Shielded)
DARING = Query(Body, Owner, without=NOT_DARING)
STREAKS = Query(Streak)


class CountNearMisses(esper.Processor):
    """Flying fast and close past a danger builds a streak, once the craft is clear of it."""

    serves = Streak

    def process(self, world: World) -> None:
        daring = world[DARING]
        for player, (streak,) in world[STREAKS]:
            was, streak.grazing = streak.grazing, False
            for craft, (body, owner) in daring:
                if owner.player != player:
                    continue
                if streak.near_misses >= MOST_A_FARE:
                    streak.grazing = was
                elif was or hypot(body.vx, body.vy) > LEAST_SPEED:
                    streak.grazing = is_grazing(world, body, GAP, -1)
                    if was and not streak.grazing:
                        streak.near_misses += 1
                        grow(world, craft, streak, "near_miss")
