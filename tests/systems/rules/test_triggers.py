from components.events import Event, TookOff
from components.rules import After, Count, OnEvent, Rule, Send, Wait
from systems.rules.names import counter
from systems.rules.triggers import FireOnEvents, FireTimers, KeepLateEvents, indexed
from systems.world import World

COUNT = Count(name="n")


def test_a_timer_fires_and_its_wait_ends():
    world = World(FireTimers)
    world.spawn(indexed([Rule(trigger=After(seconds=1), actions=(COUNT, Wait(seconds=1), COUNT))]))
    counts = [world.step(steps) or counter(world, "n") for steps in (119, 1, 119, 1, 500)]
    assert counts == [0, 1, 1, 2, 2]


def test_an_event_sets_off_its_rules_and_those_of_what_they_send():
    world = World(FireOnEvents)
    first = Rule(trigger=OnEvent(event="tookoff"), actions=(Send(event="Up"),))
    world.spawn(indexed([Rule(trigger=OnEvent(event="UP"), actions=(COUNT,)), first]))
    world.emit(TookOff(craft=world.spawn()))
    world.step()
    assert counter(world, "n") == 1


def test_a_late_event_is_kept_for_the_next_step():
    class Late(Event):
        pass

    world = World(KeepLateEvents)
    world.spawn(indexed([Rule(trigger=OnEvent(event="Late"), actions=(COUNT,))]))
    world.emit(Late(craft=world.spawn()))
    world.step()
    FireOnEvents().process(world)
    assert counter(world, "n") == 1
