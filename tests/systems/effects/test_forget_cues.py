from components.effects import Cue, Cues
from systems.effects.forget_cues import ForgetCues
from systems.world import World


def test_a_cue_lasts_for_one_step():
    world = World(ForgetCues)
    world.set(Cues(latest=(Cue(name="Exhaust", x=0, y=0),)))
    world.step()
    assert world.resource(Cues).latest == ()
