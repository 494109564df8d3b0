from components.machines import Stopped
from hovercab.api import Portal, RecordingCanvas, World
from hovercab.render.camera import Camera
from hovercab.render.machines.portals import DrawPortals, numbered
from tests.hovercab.render.helpers import box, drawn_by


def test_twins_share_an_emblem_and_no_others_do():
    a, b, c, d = numbered(
        {1: Portal(twin=3), 2: Portal(twin=4), 3: Portal(twin=1), 4: Portal()}
    ).values()
    assert a == c != b == d


def test_only_a_way_in_sparkles_and_one_that_comes_late_is_drawn():
    world = World()
    way_out = world.spawn(box(), Portal())
    assert not drawn_by(DrawPortals, world).named("halo")
    way_in = world.spawn(box(x=300), Portal(twin=way_out))
    canvas = drawn_by(DrawPortals, world)
    assert [it.x for it in canvas.named("vortex")] == [110, 310]
    assert len(canvas.named("halo")) == 3
    world.add(way_in, Stopped())
    assert not drawn_by(DrawPortals, world).named("halo")


def test_the_camera_is_told_where_a_near_one_leads():
    world = World()
    craft, far = world.spawn(box()), world.spawn(box(x=3000), Portal())
    world.spawn(box(), Portal(twin=far))
    world.set(camera := Camera(corner=(0, 0)))
    DrawPortals().update(world, RecordingCanvas(craft=craft))
    assert camera.exits == (far,)
