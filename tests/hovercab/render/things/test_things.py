import pytest

from components.looks import Painted
from hovercab.api import (
    STEP,
    Body,
    Box,
    Controls,
    Deadly,
    Deck,
    Mask,
    Polygon,
    RecordingCanvas,
    Scenery,
    mask_of,
)
from hovercab.art.scenery.plan import all_of
from hovercab.loading.shifts.description import Deco, Sign, Solid
from hovercab.render.places.pieces import DrawPieces
from hovercab.render.things.things import DrawThings
from tests.helpers import TWO_PADS, flight_of
from tests.hovercab.render.helpers import box, drawn_by, frame_of, names, view_of, world_with


@pytest.mark.parametrize(("parts", "drawn"), [((Deadly(),), 1), ((Scenery(),), 1), ((), 0)])
def test_a_thing_with_no_look_is_drawn_if_touching_it_matters(parts, drawn):
    canvas = drawn_by(DrawThings, world_with(box(), Mask(), *parts))
    assert [(it.x, it.y) for it in canvas.sprites] == [(100, 100)] * drawn


def test_its_picture_is_its_mask():
    mask = mask_of(Polygon(corners=((0, 0), (20, 20), (0, 20))))
    (drawn,) = drawn_by(DrawThings, world_with(box(), mask, Deadly())).sprites
    pixels, (left, top, _, _) = drawn.picture.bake(1)
    assert [pixels[y - int(top), x - int(left), 3] for x, y in ((4, 15), (15, 4))] == [255, 0]


def test_the_painted_scenery_is_not_drawn_again():
    assert not {"striped", "mover"} & set(names(frame_of(flight_of(TWO_PADS))))


@pytest.mark.parametrize("way", [[1] * 9, [3, 0, 0], [0, 0, 200]], ids=["on", "once", "a leap"])
@pytest.mark.parametrize("kind", [Deadly, Scenery, Deck])
def test_what_python_moves_and_resizes_is_drawn_as_it_is(kind, way, monkeypatch):
    flight = flight_of(TWO_PADS)
    view, step = view_of(flight), flight.step
    flight.world.spawn(body := box(previous_x=100, previous_y=100), Mask(), kind())

    def moving(controls):
        body.x += way[flight.steps]
        body.width += 1
        return step(controls)

    monkeypatch.setattr(flight, "step", moving)
    for _ in way:
        view.advance(STEP, Controls)
    view.draw((canvas := RecordingCanvas()).target)
    (drawn,) = [it for it in canvas.named("deck") + canvas.named("mover") if it.y == 100]
    assert (drawn.x, body.width in drawn.picture.arguments) == (100 + sum(way), True)


BOX = Box(x=50, y=60, width=40, height=20)


@pytest.mark.parametrize(
    "piece",
    [
        Solid(line=1, outline=BOX, material="rock"),
        Sign(line=1, outline=BOX, colour="red", text="HI"),
        Deco(line=1, kind="door", x=55, y=70),
    ],
)
def test_a_piece_of_scenery_goes_with_its_body(piece):
    world = world_with(box(x=300), Scenery(), Painted(piece=piece, home=(50, 60)))
    (drawn,) = drawn_by(DrawPieces, world).sprites
    pixels, (left, top, _, _) = drawn.picture.bake(1)
    assert (drawn.x, drawn.y, pixels[5 - int(top), 5 - int(left), 3]) == (300, 100, 255)
    assert not drawn_by(DrawThings, world).sprites


def test_a_labelled_lifts_rails_and_a_movers_lane_come_and_go_with_them():
    things = "lift 3 200 250 60 170 5 as l{0}\nmover van 300 100 30 14 80 0 7 as m{0}\n"
    shown, hidden = (flight_of(TWO_PADS + things.format(it)) for it in ("", " hidden"))
    canvas = frame_of(shown)
    assert [(it.x, it.y) for it in canvas.named("track")] == [(230, 170)]
    assert [canvas.named("shape")[n].x for n in (0, -1)] == [315, 395]
    assert not {"track", "shape"} & set(names(frame_of(hidden)))
    assert not all_of(hidden.shift).rigging


def test_a_labelled_flag_has_its_cloth_and_a_labelled_block_is_on_the_map():
    plain = "size 900 400\n" + TWO_PADS
    extra = len(frame_of(flight_of(plain + "deco flag 300 300 as f")).sprites)
    assert extra - len(frame_of(flight_of(plain)).sprites) == 2
    assert len(frame_of(flight_of(plain + "block rock 300 300 50 50 as b")).named("solid")) == 1


def test_if_python_moves_all_the_scenery_then_what_is_now_solid_shows():
    flight = flight_of(TWO_PADS)
    flight.world.query(Body, Scenery)[0][1][0].x += 30
    assert [it.x for it in frame_of(flight).named("striped")] == [30]
