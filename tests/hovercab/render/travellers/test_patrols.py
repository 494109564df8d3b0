from hovercab.api import Look, Patrol
from hovercab.render.travellers.patrols import DrawWalkers, HumPatrols
from tests.hovercab.render.helpers import box, dressed_by, heard_of, names, world_with


def test_a_walker_is_a_watchman_whose_legs_swing_against_each_other():
    canvas = dressed_by(DrawWalkers, world_with(box(), Patrol(walked=3), Look(name="x")))
    assert names(canvas) == ["boot", "boot", "watchman"]
    assert canvas.sprites[0].angle == -canvas.sprites[1].angle != 0


def test_a_flyer_keeps_its_box_and_hums():
    world = world_with(box(), Patrol(walks=False), Look(name="drone"))
    assert names(dressed_by(DrawWalkers, world)) == ["mover"]
    assert list(heard_of(HumPatrols, world).hums) == ["patrol"]
