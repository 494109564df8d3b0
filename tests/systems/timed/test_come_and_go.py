from components.labels import Hidden
from hovercab.api import Appeared, Blink, Body, Vanished, World, hide, show
from systems.timed.come_and_go import ComeAndGo


def blinking(**fields):
    world = World(ComeAndGo)
    return world, world.spawn(Body(width=5, height=5), Blink(**fields))


def test_it_is_there_while_it_is_on_and_says_when_that_changes():
    world, _ = blinking(on=1, off=0.5)
    seen = [(step, type(it)) for step in range(1, 400) for it in world.step()]
    assert seen == [(120, Vanished), (180, Appeared), (300, Vanished), (360, Appeared)]
    world.step(90)
    assert not world.query(Body)


def test_what_a_rule_has_hidden_stays_away_and_keeps_time():
    world, thing = blinking(on=1, off=1)
    hide(world, thing)
    assert world.step(400) == []
    show(world, thing)
    assert not world.query(Body)
    world.step(80)
    assert world.query(Body)


def test_it_is_back_for_good_when_it_loses_the_part():
    world, thing = blinking(on=1, off=1)
    world.step(130)
    world.remove(thing, Blink)
    world.step()
    assert not world.find(thing, Hidden)
