"""A replay as an animated GIF."""

import io
from collections.abc import Callable, Iterator

import numpy as np
from PIL import Image

from components.units import STEP, steps
from hovercab.art.pen import Rgba
from hovercab.loading.campaigns import Campaign
from hovercab.loading.languages import Language
from hovercab.replay.playback import Playback
from hovercab.ui.drawing.screen import Size
from hovercab.ui.projector import Projector
from hovercab.ui.studio import studio

STEPS_A_FRAME = 6  # 20 frames a second: a GIF counts in hundredths
RUN_UP = steps(3)  # so that smoke and bubbles are there in the first frame
SAMPLES = 12  # frames that choose the colours
COLOURS = 255  # the last is for what has not changed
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
    projector = Projector(campaign, playback, language)
    with studio(size) as take:

        def frames(every: int) -> Iterator[Rgba]:
            projector.seek(between.start - RUN_UP)
            projector.advance((between.start - playback.flight.steps) * STEP)
            for _ in between[::every]:
                yield take(projector.show.draw)
                projector.advance(every * STEP)

        palette = _palette(np.concatenate(list(frames(len(between) // SAMPLES + 1))))
        grain = np.tile(DITHER, (size[1] // 4 + 1, size[0] // 4 + 1))[: size[1], : size[0], None]
        pictures = []
        for frame in frames(STEPS_A_FRAME):
            rough = Image.fromarray((frame[..., :3] + grain).clip(0, 255).astype(np.uint8))
            pictures.append(rough.quantize(palette=palette, dither=Image.Dither.NONE))
            progress(len(pictures) * STEPS_A_FRAME / len(between))
    data, milliseconds = io.BytesIO(), round(1000 * STEPS_A_FRAME * STEP)
    pictures[0].save(
        data, "GIF", save_all=True, append_images=pictures[1:], duration=milliseconds, loop=0
    )
    return data.getvalue()


def _palette(frames: Rgba) -> Image.Image:
    """An octree keeps colours that are rare, such as the cab's."""
    return Image.fromarray(frames[..., :3]).quantize(COLOURS, Image.Quantize.FASTOCTREE)
