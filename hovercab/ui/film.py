"""A replay as an animated GIF."""

from collections.abc import Callable, Iterator

import numpy as np
from PIL import Image
from PIL.GifImagePlugin import getdata, getheader

from components.units import STEP, steps
from hovercab.art.pen import Rgba
from hovercab.loading.campaigns import Campaign
from hovercab.loading.languages import Language
from hovercab.render.replay_view import ReplayView
from hovercab.replay.playback import Playback
from hovercab.ui.drawing.screen import Size
from hovercab.ui.studio import studio

STEPS_A_FRAME = 6  # 20 frames a second: a GIF counts in hundredths
MILLISECONDS = round(1000 * STEPS_A_FRAME * STEP)
RUN_UP = steps(3)  # so that smoke and bubbles are there in the first frame
SAMPLES = 12  # frames that choose the colours
COLOURS = UNCHANGED = 255  # the last of the palette lets the frame before show through
STAYS, END = 1, b";"  # GIF's codes for a frame that is drawn over, and for the file's end
# An ordered dither is the same in each frame, so what stands still costs nothing.
DITHER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) - 8) // 3


def film(
    campaign: Campaign,
    language: Language,
    playback: Playback,
    between: range,
    size: Size,
    progress: Callable[[float], None],
) -> bytes:
    """`between` are steps. `progress` is told the share that is done."""
    replay_show = ReplayView(campaign, playback, language)
    with studio(size) as take:

        def frames(every: int) -> Iterator[Rgba]:
            replay_show.seek(between.start - RUN_UP)
            replay_show.advance((between.start - playback.flight.steps) * STEP)
            for _ in between[::every]:
                yield take(replay_show.show.draw)
                replay_show.advance(every * STEP)

        palette = _palette(np.concatenate(list(frames(len(between) // SAMPLES + 1))))
        grain = np.tile(DITHER, (size[1] // 4 + 1, size[0] // 4 + 1))[: size[1], : size[0], None]
        data, before = bytearray(), None
        for done, frame in enumerate(frames(STEPS_A_FRAME), start=1):
            rough = Image.fromarray((frame[..., :3] + grain).clip(0, 255).astype(np.uint8))
            picture = rough.quantize(palette=palette, dither=Image.Dither.NONE)
            data += b"".join(_packed(picture, before))
            before = picture
            progress(done * STEPS_A_FRAME / len(between))
    return bytes(data + END)


def _palette(frames: Rgba) -> Image.Image:
    """An octree keeps colours that are rare, such as the cab's."""
    return Image.fromarray(frames[..., :3]).quantize(COLOURS, Image.Quantize.FASTOCTREE)


def _packed(picture: Image.Image, before: Image.Image | None) -> list[bytes]:
    """One frame at a time: `Image.save` would hold them all unpacked, 5 MB for each second."""
    if before is None:
        picture.putpalette(bytes(picture.getpalette() or ()).ljust(3 * (UNCHANGED + 1), b"\0"))
        header, _ = getheader(picture, info={"loop": 0})
        return header + getdata(picture, duration=MILLISECONDS, disposal=STAYS)
    now = np.asarray(picture)
    changes = Image.fromarray(np.where(now == np.asarray(before), np.uint8(UNCHANGED), now))
    return getdata(changes, duration=MILLISECONDS, disposal=STAYS, transparency=UNCHANGED)
