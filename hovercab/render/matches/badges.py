"""The badge of one of several players."""

from components.base import Entity
from components.players import Owner, Player
from hovercab.art.interface.players import badge
from hovercab.art.sprite import Sprite
from systems.world import World

RADIUS = 5.0


def driver_of(world: World, craft: Entity) -> Player | None:
    """Unless they play alone."""
    owner = world.find(craft, Owner)
    player = world.find(owner.player, Player) if owner else None
    return player if player and player.colour else None


def badge_on(world: World, craft: Entity, radius: float = RADIUS) -> Sprite | None:
    player = driver_of(world, craft)
    return badge(player.number, player.colour, radius) if player else None
