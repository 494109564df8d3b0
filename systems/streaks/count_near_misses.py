import esper

from components.choice import Streak
from components.flight import Body
from components.players import Player
from components.states import NOT_FLYING, Shielded
from systems.shared.near_misses import is_grazing
from systems.shared.streaks import grow
from systems.world import World

GAP = 7.0
LEAST_SPEED = 70.0
MOST_A_FARE = 3  # or circling a lamp post would pay


class CountNearMisses(esper.Processor):
    """Flying fast and close past a danger builds a streak, once the craft is clear of it."""

    serves = Streak

    def process(self, world: World) -> None:
        for _, (player, streak) in world.query(Player, Streak):
            craft = player.craft
            if any(world.find(craft, state) for state in (*NOT_FLYING, Shielded)):
                streak.grazing = False
            elif streak.near_misses < MOST_A_FARE:
                body, was = world.get(craft, Body), streak.grazing
                streak.grazing = is_grazing(world, body, GAP, -1 if was else LEAST_SPEED)
                if was and not streak.grazing:
                    streak.near_misses += 1
                    grow(world, craft, streak, "near_miss")
