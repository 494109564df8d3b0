"""What a streak is worth, and how it grows."""

from components.base import Entity
from components.choice import Streak
from components.events import Feat, StreakGrew
from components.players import Owner
from systems.world import World

A_POINT = 0.1  # of the multiplier
MOST_POINTS = 20


def streak_of(world: World, craft: Entity) -> Streak | None:
    owner = world.find(craft, Owner)
    return world.find(owner.player, Streak) if owner else None


def multiplier(streak: Streak | None) -> float:
    return round(1 + A_POINT * streak.points, 2) if streak else 1


def grow(world: World, craft: Entity, streak: Streak, feat: Feat, points: int = 1) -> None:
    streak.points = min(MOST_POINTS, streak.points + points)
    world.emit(StreakGrew(craft=craft, feat=feat, multiplier=multiplier(streak)))
