from components.events import Said
from components.flight import Body
from components.looks import Voiced
from systems.shared.announcing import say
from systems.world import World


def test_a_voiced_thing_speaks_in_its_own_voice_unless_another_is_asked_for():
    world = World()
    plain, voiced = world.spawn(Body()), world.spawn(Body(), Voiced(voice="Robot"))
    say(world, plain, "Hello")
    say(world, voiced, "Hello")
    say(world, voiced, "Hello", "child")
    assert [said.voice for said in world.events(Said)] == ["", "robot", "child"]
