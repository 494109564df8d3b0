"""Draws what moves in the scenery, in one call."""

import numpy as np
from arcade.gl import Context
from numpy.typing import NDArray

from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.ambience.living import PICTURE, Ambience, Poses
from hovercab.art.ambience.sheet import bake_sheet
from hovercab.ui.drawing.quads import Lens
from hovercab.ui.drawing.shader import CORNERS, Shader

FAINT = 0.25  # what is behind, in high contrast
NO_COVER = np.zeros((1, 1), np.uint8)
# A vertex: a picture's slot in the sheet, whether it passes behind, and then a pose.
INPUTS = {
    "edges": 4,
    "region": 4,
    "behind_and_number": 2,
    "place": 2,
    "stretch": 2,
    "angle_and_alpha": 2,
}

VERTEX_SHADER = f"""#version 330
uniform vec4 lens;  // shift in x and y, brightness, and the strength of what is behind
in vec4 edges;
in vec4 region;
in vec2 behind_and_number;
in vec2 place;
in vec2 stretch;
in vec2 angle_and_alpha;
out vec2 texel;
out vec2 spot;
out vec3 tint;  // for the colour, for the alpha, and how much the cover counts

void main() {{
    int index = gl_VertexID % {CORNERS};
    float behind = behind_and_number.x;
    vec2 corner = vec2(index & 1, index >= 2 && index <= 4);
    vec2 arm = mix(edges.xy, edges.zw, corner) * stretch;
    float c = cos(angle_and_alpha.x), s = sin(angle_and_alpha.x);
    float alpha = angle_and_alpha.y * mix(1, lens.w, behind);
    vec2 screen = vec2({SCREEN_WIDTH}, {SCREEN_HEIGHT});
    spot = (place + mat2(c, s, -s, c) * arm) / screen;
    gl_Position = vec4((spot + lens.xy / screen) * 2 - 1, 0, 1);
    texel = mix(region.xy, region.zw, corner);
    tint = vec3(alpha * lens.z, alpha, behind);
}}
"""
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
        self._shader = Shader(context, VERTEX_SHADER, FRAGMENT_SHADER, **INPUTS)
        self._shader.program["cover"] = 1

    def load(self, ambience: Ambience, scale: float, cover: NDArray[np.uint8] = NO_COVER) -> None:
        """Bake its pictures, at so many pixels to a unit. The cover hides what passes behind."""
        context = self._context
        pixels, slots = bake_sheet(ambience.pictures, scale)
        self._slots = np.column_stack((slots, ~ambience.in_front)).astype(np.float32)
        self._sheet = context.texture((pixels.shape[1], pixels.shape[0]), data=pixels.tobytes())
        self._cover = context.texture(
            (cover.shape[1], cover.shape[0]),
            components=1,
            data=cover.tobytes(),
            filter=(context.NEAREST, context.NEAREST),
        )

    def draw(self, poses: Poses, lens: Lens, high_contrast: bool) -> None:
        """Blending must be set for premultiplied alpha."""
        if len(poses) == 0:
            return
        rows = np.concatenate(
            (self._slots.take(poses[:, PICTURE].astype(np.intp), axis=0), poses), axis=1
        )
        self._cover.use(1)
        self._shader.use((lens.x, lens.y, lens.brightness, FAINT if high_contrast else 1))
        self._shader.draw(rows.repeat(CORNERS, axis=0).tobytes(), self._sheet)
