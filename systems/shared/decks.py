"""Standing on decks."""

from copy import copy

from components.base import Component, Entity
from components.flight import Body, Seat
from components.players import Garage, Owner
from components.states import LiftingOff, Shielded, Standing
from systems.shared.boxes import jump
from systems.world import World


def put_on(deck: Body, body: Body, x: float) -> None:
    """Set a body down on a deck, with no trail from where it was."""
    jump(body, x, deck.y - body.height)


def let_go(world: World, craft: Entity) -> None:
    """A standing craft leaves its deck, at the deck's speed."""
    body = world.get(craft, Body)
    deck = world.get(craft, Standing).deck
    under = world.get(deck, Body)
    body.vx, body.vy = under.vx, under.vy
    world.remove(craft, Standing)
    world.add(craft, LiftingOff(deck=deck))


def new_craft(world: World, player: Entity, on: Entity) -> list[Component]:
    """The parts of a player's next craft, standing in the middle of a deck."""
    garage = world.get(player, Garage)
    parts = [copy(part) for part in garage.parts]
    body = next(part for part in parts if isinstance(part, Body))
    deck = world.get(on, Body)
    put_on(deck, body, deck.x + (deck.width - body.width) / 2)
    return [*parts, Owner(player=player), Standing(deck=on), Shielded()]


def taxi_on(world: World, deck: Entity) -> Entity | None:
    """The first craft with a Seat that stands on a deck."""
    for craft, (_, standing) in world.query(Seat, Standing):
        if standing.deck == deck:
            return craft
    return None
