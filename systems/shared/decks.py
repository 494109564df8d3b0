"""Standing on decks."""

from copy import copy

from components.base import Component, Entity
from components.flight import Body, Seat
from components.players import Garage, Owner
from components.states import Hovering, LiftingOff, Shielded, Standing
from systems.shared.boxes import jump
from systems.shared.lots import by_lot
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
    """The parts of a player's next craft, in its place on a deck or near it."""
    garage = world.get(player, Garage)
    parts = [copy(part) for part in garage.parts]
    body = next(part for part in parts if isinstance(part, Body))
    deck = world.get(on, Body)
    if garage.hover:
        jump(body, garage.hover[0] - body.width / 2, garage.hover[1] - body.height / 2)
        return [*parts, Owner(player=player), Hovering(), Shielded()]
    if garage.inset is not None and on == garage.deck and garage.inset < deck.width:
        put_on(deck, body, deck.x + garage.inset - body.width / 2)
    else:
        put_on(deck, body, deck.x + (deck.width - body.width) / 2)
    return [*parts, Owner(player=player), Standing(deck=on), Shielded()]


def taxi_on(world: World, deck: Entity) -> Entity | None:
    """A craft with a Seat that stands on a deck."""
    for craft, (_, standing) in by_lot(world, world.query(Seat, Standing)):
        if standing.deck == deck:
            return craft
    return None
