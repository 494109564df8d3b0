"""A mod's pictures and recordings."""

import io
import wave

from PIL import Image

from tools.limits.case import CHECK_MOD, FLY_MOD, MB, SHOT_MOD, Case, Files, shift

RATE = 8000


def _png(width: int, height: int, size: int = 0) -> Files:
    data = io.BytesIO()
    Image.new("RGBA", (width, height), "red").save(data, "PNG", compress_level=1)
    return {"m/pictures/p.png": data.getvalue().ljust(size, b"\0")}


def _thing(picture: Files, more: str = "size = [40, 40]") -> Files:
    text = f'picture = "p.png"\n{more}\n[Deadly]'
    return {**picture, "m/blueprints/thing.toml": text, **shift("spawn thing 400 200")}


def _recording(seconds: int, size: int = 0, name: str = "song") -> Files:
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((1, 1, RATE, 0, "NONE", ""))
        file.writeframes(b"\x70\x90" * (RATE * seconds // 2))
    return {f"m/sounds/{name}.wav": data.getvalue().ljust(size, b"\0")}


CASES = (
    Case("picture: bytes", 8 * MB, lambda n: _thing(_png(9, 9, n)), (FLY_MOD,), "8 MB"),
    Case("picture: side", 8192, lambda n: _thing(_png(n, 1000)), (FLY_MOD, SHOT_MOD)),
    Case("picture: rows", 3000, lambda n: _thing(_png(3000, n)), (FLY_MOD, SHOT_MOD), "9,000,000"),
    Case(
        "picture: frames",
        64,
        lambda n: _thing(_png(100 * n, 400), f"frames = {n}"),
        (FLY_MOD, SHOT_MOD),
    ),
    Case("picture: a thing's width", 640, lambda n: _thing(_png(n, 400), ""), (FLY_MOD,)),
    Case(
        "picture: a passenger's width",
        44,
        lambda n: {**_png(n, 34), "m/passengers/wide.toml": 'picture = "p.png"'},
        (CHECK_MOD,),
    ),
    Case("recording: bytes", 50 * MB, lambda n: _recording(1, n, "crash"), (CHECK_MOD,), "50 MB"),
    Case(
        "recording: music",
        600,
        lambda n: {**_recording(n), "m/effects.toml": '[sounds]\nboss_tune = "song"'},
        (CHECK_MOD,),
        "10 minutes",
    ),
    Case("recording: an effect", 30, lambda n: _recording(n, name="crash"), (CHECK_MOD,)),
)
