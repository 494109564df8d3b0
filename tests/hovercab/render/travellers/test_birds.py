from hovercab.api import Bird, Deadly, Look
from hovercab.render.travellers.birds import DrawBirds, DrawBirdWays
from tests.hovercab.render.helpers import box, drawn_by, dressed_by, world_with


def test_a_pigeon_faces_its_way_and_has_no_box():
    world = world_with(box(faces_left=True), Bird(), Look(name="x"))
    (pigeon,) = drawn_by(DrawBirds, world).sprites
    assert (pigeon.picture.name, pigeon.wide < 0) == ("pigeon", True)
    assert not dressed_by(DrawBirds, world).sprites


def test_only_a_deadly_one_shows_its_way():
    flying = box(), Bird(left_at=0, perch=1)
    assert drawn_by(DrawBirdWays, world_with(*flying, Deadly())).named("dot")
    assert not drawn_by(DrawBirdWays, world_with(*flying)).sprites
