from hovercab.api import Look, Wings
from hovercab.render.airframes.wings import DrawWings, HumWings
from tests.helpers import LIBRARY
from tests.hovercab.render.helpers import box, drawn_by, dressed_by, heard_of, names, world_with


def test_a_wing_lies_over_the_hull_and_trails_and_sounds_at_speed():
    world = world_with(body := box(), Wings(), LIBRARY.blueprint("cab").get(Look))
    assert names(dressed_by(DrawWings, world))[-2:] == ["hull", "wing"]
    assert not drawn_by(DrawWings, world).sprites
    body.vx = 150
    assert len(drawn_by(DrawWings, world).sprites) == 2
    assert heard_of(HumWings, world, craft=1).hums["wings"][0] > 0.5
