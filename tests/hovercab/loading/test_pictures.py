import numpy as np
import pytest

from components.airframes import Tilt
from components.flight import Body, Gear
from components.looks import Look
from components.mask import Mask, Poses
from hovercab.art.images import animated
from hovercab.art.pen import path_of
from hovercab.art.sprites import crafts
from hovercab.loading.diagnostics import ContentError, WordError
from hovercab.loading.library import Library
from hovercab.loading.mods.mod import Mod
from hovercab.loading.parsing.png import rgba_of, solid_in
from systems.shared.raster import rasterize, unpack
from systems.shared.resizing import resize
from tests.media import (
    GREY,
    GREY_ALPHA,
    PALETTE,
    RGB,
    RGBA,
    SAUCER,
    drawn,
    pixels,
    png,
    write_files,
)

SOLID = pixels(SAUCER, 3)
GOOD = drawn(SOLID)
CHANNELS = {GREY: 1, RGB: 3, PALETTE: 1, GREY_ALPHA: 2, RGBA: 4}
KINDS = [(GREY, bits) for bits in (1, 2, 4, 8, 16)] + [(PALETTE, bits) for bits in (1, 2, 4, 8)]
KINDS += [(kind, bits) for kind in (RGB, GREY_ALPHA, RGBA) for bits in (8, 16)]


def blueprint(folder, text="", picture=GOOD, name="x.png", file="x.png"):
    files = {
        "blueprints/b.toml": f"# mine\npicture = '{name}'\n{text}",
        f"pictures/{file}": picture,
    }
    return Library([Mod(write_files(folder, files))]).blueprint("b")


def mask(thing):
    return unpack(thing.get(Mask).pixels)


@pytest.mark.parametrize("interlaced", [False, True])
@pytest.mark.parametrize(("kind", "bits"), KINDS)
def test_every_kind_of_png_has_its_colours_and_its_mask(kind, bits, interlaced):
    most = 2**bits - 1
    ink, ground = (most // 3, most) if kind != PALETTE else (0, 1)
    samples = np.where(SOLID, ink, ground)[..., None].repeat(CHANNELS[kind], 2)
    palette = {"PLTE": bytes([85] * 3 + [255] * 3)} if kind == PALETTE else {}
    if kind in (GREY_ALPHA, RGBA):
        samples[..., -1] = np.where(SOLID, most // 2 + 1, most // 2)
        clear = {}
    else:
        assert solid_in(png(samples, kind, bits, interlaced, **palette)).all()
        clear = {"tRNS": b"\xff\0" if palette else ground.to_bytes(2) * CHANNELS[kind]}
    file = png(samples, kind, bits, interlaced, **palette, **clear)
    assert (solid_in(file) == SOLID).all()
    assert (rgba_of(file)[SOLID, :3] == (0 if (kind, bits) == (GREY, 1) else 85)).all()


def test_no_damage_gives_a_traceback_or_other_pixels():
    for place in range(len(GOOD) - 12):
        for broken in GOOD[:place], GOOD[:place] + bytes([GOOD[place] ^ 16]) + GOOD[place + 1 :]:
            with pytest.raises(WordError):
                rgba_of(broken)


def test_a_hazard_keeps_its_margins_and_a_craft_or_pad_loses_them(tmp_path):
    framed = pixels(SAUCER, 3, margin=5)
    assert np.array_equal(mask(blueprint(tmp_path, "[Deadly]", drawn(framed))), framed)
    assert np.array_equal(
        mask(blueprint(tmp_path, "extends = 'pad'", drawn(framed)))[4:], SOLID[4:]
    )
    craft = blueprint(tmp_path, "extends = 'cab'", drawn(framed))
    assert np.array_equal(unpack(craft.get(Poses).right_on_legs), SOLID)
    assert (craft.get(Gear).left_foot, craft.get(Gear).right_foot) == (6, 24)


@pytest.mark.parametrize("size", ["size = [60, 24]", "[Body]\nwidth = 60", "[Body]\nheight = 24"])
def test_a_size_stretches_it(tmp_path, size):
    assert np.array_equal(mask(blueprint(tmp_path, size)), pixels(SAUCER, 6))


def test_shrinking_loses_no_thin_leg(tmp_path):
    large = np.zeros((100, 100), bool)
    large[:50], large[:, 33] = True, True
    assert mask(blueprint(tmp_path, "size = [10, 10]", drawn(large)))[-1].sum() == 1


@pytest.mark.parametrize("size", [(30, 12), (60, 36), (47, 19)])
def test_what_is_seen_is_what_is_hit(tmp_path, size):
    thing = blueprint(tmp_path, f"size = {list(size)}")
    rgba, (left, top, *_) = crafts.hull(thing.shapes, Library().theme("day")).bake(1)
    seen = rgba[-int(top) :, -int(left) :][: size[1], : size[0]]
    assert np.array_equal(seen[..., 3] > 127, mask(thing))
    assert (seen[mask(thing)] == (255, 0, 255, 255)).all()
    path = path_of(thing.shapes[0].outline)
    assert all(path.contains(x + 0.5, y + 0.5) == it for (y, x), it in np.ndenumerate(mask(thing)))


def test_frames_take_turns_over_one_mask(tmp_path):
    thing = blueprint(tmp_path, "frames = 2\nframe_rate = 4", drawn(pixels(["#....#"], 4)))
    assert np.array_equal(mask(thing), pixels(["#.#"], 4))
    theme = Library().theme("day")
    shown = [crafts.hull(animated(thing.shapes, t), theme).bake(1)[0] for t in (0, 0.3, 0.5)]
    assert [np.flatnonzero(it[3, :, 3]).min() for it in shown] == [2, 10, 2]


def test_it_leans_as_the_same_boxes_do(tmp_path):
    boxes = "[[shapes]]\nbox = [0, 0, 8, 8]\n[[shapes]]\nbox = [0, 8, 24, 8]"
    files = {"blueprints/c.toml": f"extends = 'leaner'\n{boxes}"}
    shaped = Library([Mod(write_files(tmp_path, files))]).blueprint("c")
    painted = blueprint(tmp_path, "extends = 'leaner'", drawn(pixels(["#..", "###"], 8)))
    for a, b in zip(painted.get(Tilt).poses, shaped.get(Tilt).poses, strict=True):
        assert (unpack(a.left) != unpack(b.left)).sum() <= 2  # middles that lie on an edge


def test_resizing_keeps_picture_and_mask_together(tmp_path):
    parts = {type(it): it.__copy__() for it in blueprint(tmp_path, "[Deadly]").parts}
    resize(parts, 60, 24)
    assert (parts[Body].width, parts[Body].height) == (60, 24)
    seen = rasterize([parts[Look].shapes[0].outline], 0, 0, 60, 24)
    assert np.array_equal(seen, unpack(parts[Mask].pixels))


@pytest.mark.parametrize(
    ("name", "file"), [("X.PNG", "x.png"), ("x", "X.PNG"), ("caf\xe9.png", "Cafe\u0301.png")]
)
def test_a_name_is_read_forgivingly(tmp_path, name, file):
    assert np.array_equal(mask(blueprint(tmp_path, name=name, file=file)), SOLID)
    assert any(name.startswith("pictures/") for name in Mod(tmp_path).rule_files)


@pytest.mark.parametrize(
    ("given", "told"),
    [
        ({"name": "y.png"}, "did you mean `x.png`"),
        ({"name": "../pictures/x.png"}, "is a path"),
        ({"picture": b"\xff\xd8\xff\xe0" + bytes(99)}, "a JPEG"),
        ({"picture": b""}, "empty"),
        ({"picture": GOOD[:60]}, "`x.png`: it is damaged"),
        ({"picture": GOOD + bytes(8 * 2**20)}, "8 MB"),
        ({"picture": png(np.zeros((1, 1, 4)), size=(50_000, 50_000))}, "50000 × 50000"),
        ({"picture": drawn(SOLID & False)}, "half opaque"),
        ({"picture": drawn(np.ones((2, 700), bool))}, "size = "),
        ({"text": "frames = 4"}, "4 equal frames"),
    ],
)
def test_a_mistake_is_told_on_the_line_that_names_it(tmp_path, given, told):
    with pytest.raises(ContentError) as error:
        blueprint(tmp_path, **given)
    (mistake,) = error.value.mistakes
    assert mistake.line == 2
    assert told in mistake.message
