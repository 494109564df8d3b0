from hovercab.api import Body, Ferry
from hovercab.render.travellers.ferries import DrawFerryPaths, HumFerries
from tests.hovercab.render.helpers import box, drawn_by, heard_of, world_with


def test_its_stops_stay_where_they_are_as_it_sails():
    world = world_with(box(x=130), Ferry(path=((90, 0),), offset=(30, 0)))
    assert [it.x for it in drawn_by(DrawFerryPaths, world).sprites if it.wide == 2] == [110, 200]


def test_it_is_heard_from_its_side():
    ((level, pan),) = heard_of(HumFerries, world_with(Body(x=100), Ferry())).hums.values()
    assert (level, pan < 0) == (0.15, True)


def test_ferries_that_share_a_way_have_it_drawn_once():
    world = world_with(box(x=100), Ferry(path=((90, 0),)))
    alone = len(drawn_by(DrawFerryPaths, world).sprites)
    world.spawn(box(x=130), Ferry(path=((90, 0),), offset=(30, 0)))
    assert len(drawn_by(DrawFerryPaths, world).sprites) == alone > 0
