"""Draws what moves in the scenery. The graphics card works out the poses."""

from itertools import islice
from typing import Any

import numpy as np
from arcade.gl import Context
from numpy.typing import NDArray

from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.ambience.living import FAINTEST, Ambience, Moment, pose
from hovercab.art.ambience.motes import Axis, Mote, columns_of
from hovercab.art.ambience.sheet import bake_sheet
from hovercab.render.view import PLAIN_VIEW, View
from hovercab.ui.drawing.formula import terms
from hovercab.ui.drawing.quads import Lens
from hovercab.ui.drawing.shader import CORNERS, Shader

FAINT = 0.25  # what is behind, in high contrast
NO_COVER = np.zeros((1, 1), np.uint8)
# A vertex: a picture's slot in the sheet; then a mote's row, and whether it passes behind.
ROW = [f"row{n}" for n in range((2 * len(Axis._fields) + len(Mote._fields)) // 4 + 1)]
INPUTS = dict.fromkeys(("edges", "region", *ROW), 4)


def _pose_in_glsl() -> tuple[object, ...]:
    row, given = terms(*ROW), terms("given[2]", "given[3]")
    x, y = (Axis[Any]._make(islice(row, len(Axis._fields))) for _ in "xy")
    it = Mote[Any]._make(islice(row, len(Mote._fields)))
    return *pose(x, y, it, Moment._make(islice(given, len(Moment._fields)))), next(row)


VERTEX_SHADER = f"""
out vec2 texel;
out vec2 spot;
out vec3 tint;  // for the colour, for the alpha, and how much the cover counts

void main() {{
    vec4 lens = given[0];  // shift in x and y, brightness, and the strength of what is behind
    vec3 view = given[1].xyz;  // where the camera is on the screen, and the zoom
    vec2 place = vec2(%s, %s), stretch = vec2(%s, %s);
    float angle = %s, alpha = %s, behind = %s;

    vec2 screen = vec2({SCREEN_WIDTH}, {SCREEN_HEIGHT});
    vec2 arm = alpha > {FAINTEST} ? mix(edges.xy, edges.zw, corner()) * stretch : vec2(0);
    spot = ((place + turned(arm, angle)) * view.z + view.xy) / screen;
    gl_Position = vec4((spot + lens.xy / screen) * 2 - 1, 0, 1);
    texel = mix(region.xy, region.zw, corner());
    alpha *= mix(1, lens.w, behind);
    tint = vec3(alpha * lens.z, alpha, behind);
}}
""" % _pose_in_glsl()
FRAGMENT_SHADER = """#version 330
uniform sampler2D sheet;
uniform sampler2D cover;
in vec2 texel;
in vec2 spot;
in vec3 tint;
out vec4 result;

void main() {
    result = texture(sheet, texel) * tint.xxxy * (1 - tint.z * texture(cover, spot).r);
}
"""


class Motes:
    """Draws an Ambience's pictures in their poses."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._shader = Shader(context, VERTEX_SHADER, FRAGMENT_SHADER, INPUTS, given=4)
        self._shader.program["cover"] = 1

    def load(
        self, ambience: Ambience, scale: float, faint: bool, cover: NDArray[np.uint8] = NO_COVER
    ) -> None:
        """Bake its pictures, at so many pixels to a unit.

        What passes behind may be `faint`, and is hidden by the cover; or it is drawn apart.
        """
        context = self._context
        pixels, slots = bake_sheet(ambience.pictures, scale)
        self._ambience, self._slots = ambience, np.array(slots).reshape(-1, 8)
        self._behind, self._in_two = FAINT if faint else 1, cover is NO_COVER
        self._loaded: object = None
        self._sheet = context.texture((pixels.shape[1], pixels.shape[0]), data=pixels.tobytes())
        self._cover = context.texture(
            (cover.shape[1], cover.shape[0]),
            components=1,
            data=cover.tobytes(),
            filter=(context.NEAREST, context.NEAREST),
        )

    def draw(
        self,
        moment: Moment[float],
        lens: Lens,
        view: View = PLAIN_VIEW,
        in_front: bool | None = None,
    ) -> None:
        """All, or those on one side of the scenery. Blending must be for premultiplied alpha."""
        if self._loaded is not self._ambience.shown:
            self._load_rows()
        first = self._count_behind if in_front else 0
        last = self._count_behind if in_front is False else len(self._ambience.shown)
        if last > first:
            self._cover.use(1)
            origin = view.to_screen(moment.camera_x, moment.camera_y)
            seen = lens.x, lens.y, lens.brightness, self._behind, *origin, view.zoom, 0
            self._shader.use((*seen, *moment, 0))
            self._shader.draw_loaded(CORNERS * first, CORNERS * (last - first), self._sheet)

    def _load_rows(self) -> None:
        self._loaded = table = self._ambience.shown
        pictures = columns_of(table)[2].picture.astype(np.intp)
        behind = ~self._ambience.in_front[pictures]
        rows = np.column_stack((self._slots[pictures], table, behind)).astype(np.float32)
        if self._in_two:
            rows = np.concatenate((rows[behind], rows[~behind]))
        self._count_behind = int(behind.sum())
        self._shader.use()
        self._shader.load(rows.repeat(CORNERS, axis=0).tobytes())
