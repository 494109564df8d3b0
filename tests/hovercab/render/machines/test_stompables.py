from hovercab.api import Stompable
from hovercab.render.machines.stompables import DrawStompables
from tests.hovercab.render.helpers import box, drawn_by, world_with


def test_it_has_thorns_and_a_cushion_on_top():
    canvas = drawn_by(DrawStompables, world_with(box(), Stompable()))
    assert [(it.picture.name, it.y) for it in canvas.sprites] == [("thorns", 100), ("cushion", 98)]
