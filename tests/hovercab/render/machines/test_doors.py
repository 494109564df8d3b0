from hovercab.api import Door, Field, Look, Scenery
from hovercab.render.machines.doors import DrawDoors
from tests.hovercab.render.helpers import box, drawn_by, dressed_by, names, world_with


def test_a_shutter_shrinks_as_it_opens_and_leaves_dots():
    world = world_with(box(), Door(gap=0.25), Scenery(), Look(name="x"))
    assert [(it.picture.name, it.tall) for it in dressed_by(DrawDoors, world).sprites] == [
        ("shutter", 0.75)
    ]
    assert drawn_by(DrawDoors, world).named("dot")


def test_a_machine_that_its_door_only_stops_has_no_shutter():
    world = world_with(box(), Door(gap=0.25), Field(), Look(name="x"))
    assert "shutter" not in names(dressed_by(DrawDoors, world))
    assert not drawn_by(DrawDoors, world).sprites
