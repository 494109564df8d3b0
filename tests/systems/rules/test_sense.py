from components.events import Entered, Left, Touched
from components.flight import Body
from components.labels import Contacts, Touchable, Zone
from components.mask import Mask
from components.players import Owner
from components.states import Standing
from systems.rules.sense import NoteCrafts, WatchTouches, WatchZones
from systems.rules.triggers import indexed
from systems.shared.boxes import jump
from systems.world import World


def events_at(world, body, *places):
    return [[type(event) for event in jump(body, x, 0) or world.step()] for x in places]


def test_a_crafts_speed_and_deck_are_noted():
    world = World(NoteCrafts)
    craft = world.spawn(Body(vx=3, vy=4), Owner(player=0), Standing(deck=7), indexed([]))
    world.step()
    assert world.get(craft, Contacts) == Contacts(speed=5, deck=7)


def test_a_zone_goes_by_the_crafts_middle():
    world = World(WatchZones)
    world.spawn(Body(x=100, width=50, height=50), Zone())
    world.spawn(body := Body(width=20, height=10), Contacts())
    assert events_at(world, body, 89, 90, 139, 140, 141) == [[], [Entered], [], [Left], []]


def test_a_touch_is_told_when_it_begins():
    world = World(WatchTouches)
    world.spawn(Body(x=100, width=50, height=50), Mask(), Touchable())
    world.spawn(body := Body(width=20, height=10), Mask(), Contacts())
    assert events_at(world, body, 80, 81, 90, 0, 90) == [[], [Touched], [], [], [Touched]]
