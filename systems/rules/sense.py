"""The systems that notice what a craft has come to, for the rules that ask."""

from collections.abc import Iterable, Sequence
from math import hypot

import esper

from components.base import Component, Entity
from components.events import Entered, Left, Touched
from components.flight import Body
from components.labels import Contacts, Touchable, Zone
from components.mask import Mask
from components.players import Owner
from components.rules import OnEvent, Rule, Rules
from components.states import OUT_OF_PLAY, Standing, Wreck
from systems.query import Query
from systems.shared.boxes import centre
from systems.shared.incidents import tell
from systems.shared.pixels import touches
from systems.world import World

NOTICED_BY: dict[str, type[Component]] = {"entered": Zone, "left": Zone, "touched": Touchable}
NEW_CABS = Query(Owner, without=Contacts)
NOTED = Query(Body, Contacts)
LANDED = Query(Standing, Contacts)
ZONES = Query(Body, Zone)
IN_PLAY = Query(Body, Contacts, without=OUT_OF_PLAY)
OUT = NOTED.where(lambda has: not IN_PLAY.fits(has))
TOUCHABLE = Query(Body, Mask, Touchable)
TOUCHERS = Query(Body, Mask, Contacts)


def sensors_for(rules: Iterable[Rule]) -> dict[str, tuple[type[Component], ...]]:
    """What the things of each label need, for these rules to fire. So no others are watched."""
    sensors: dict[str, dict[type[Component], None]] = {}
    for trigger in (rule.trigger for rule in rules):
        if not isinstance(trigger, OnEvent):
            continue
        event, label = trigger.event.lower(), trigger.label
        kind = Touchable if event == "crashed" and label else NOTICED_BY.get(event)
        if kind and (label or kind is not Zone):  # a bare `Entered` is about zones alone
            sensors.setdefault(label, {})[kind] = None
    return {label: tuple(kinds) for label, kinds in sensors.items()}


class NoteCrafts(esper.Processor):
    """As a step begins, each craft's speed and deck are noted: by its end they may be gone."""

    serves = Rules

    def process(self, world: World) -> None:
        for craft, _ in world[NEW_CABS]:
            world.add(craft, Contacts())
        for _, (body, contacts) in world[NOTED]:
            contacts.speed = hypot(body.vx, body.vy)
        for _, (standing, contacts) in world[LANDED]:
            contacts.deck = standing.deck


class WatchZones(esper.Processor):
    """A craft enters a zone with its middle. It leaves by flying, by a leap or by crashing."""

    serves = Zone

    def process(self, world: World) -> None:
        for craft, _ in world[NEW_CABS]:  # that has come in this step
            world.add(craft, Contacts())
        for craft, (body, contacts) in world[IN_PLAY]:
            if (inside := _zones_met(body, world[ZONES])) != contacts.inside:
                _update(world, craft, contacts, inside)
        for craft, (_, contacts) in world[OUT]:
            _update(world, craft, contacts, ())


def _zones_met(body: Body, zones: Sequence[tuple[Entity, tuple[Body, Zone]]]) -> tuple[Entity, ...]:
    """Those that its middle is in, or has crossed in this step."""
    x, y = centre(body)
    dx, dy = body.x - body.previous_x, body.y - body.previous_y
    left, right = (x - dx, x) if dx > 0.0 else (x, x - dx)
    top, bottom = (y - dy, y) if dy > 0.0 else (y, y - dy)
    met: tuple[Entity, ...] = ()
    for zone, (box, _) in zones:
        if box.x > right or box.y > bottom:
            continue
        if left < box.x + box.width and top < box.y + box.height and box is not body:
            met += (zone,)
    return met


def _update(world: World, craft: Entity, contacts: Contacts, inside: tuple[Entity, ...]) -> None:
    before, contacts.inside = contacts.inside, inside
    for zone in before:
        if zone not in inside and world.find(zone, Zone):
            tell(world, Left, zone, craft)
    for zone in inside:
        if zone not in before:
            tell(world, Entered, zone, craft)


class WatchTouches(esper.Processor):
    """A craft begins to touch a thing: in passing, by landing on it, or by crashing into it."""

    serves = Touchable

    def process(self, world: World) -> None:
        things = world[TOUCHABLE]
        for craft, (body, mask, contacts) in world[TOUCHERS]:
            if (wreck := world.find(craft, Wreck)) and wreck.since < world.clock.step:
                continue
            now = [*touches(body, mask, things)]
            if (standing := world.find(craft, Standing)) and world.find(standing.deck, Touchable):
                now.append(standing.deck)
            if not (now or contacts.touching):
                continue
            before, contacts.touching = contacts.touching, tuple(dict.fromkeys(now))
            for thing in contacts.touching:
                if thing not in before:
                    tell(world, Touched, thing, craft)
