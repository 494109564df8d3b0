"""Draws what moves in the scenery, in one call, right after the still."""

import numpy as np
from arcade.gl import BufferDescription, Context
from pyglet import gl

from components.shapes import Point
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.ambience.cover import paint_cover
from hovercab.art.ambience.living import PICTURE, Ambience
from hovercab.art.ambience.sheet import bake_sheet
from hovercab.loading.shifts.description import Shift
from hovercab.ui.drawing.quads import CORNERS

VERTEX_SHADER = f"""#version 330
uniform vec4 view;  // shift in x and y, brightness, and the strength of what is behind
in vec4 edges;
in vec4 region;
in float behind;
in vec2 place;
in vec2 stretch;
in vec2 angle_and_alpha;
out vec2 texel;
out vec2 spot;
flat out vec3 tint;  // for the colour, for the alpha, and how much the cover counts

void main() {{
    int index = gl_VertexID % {CORNERS};
    vec2 corner = vec2(index & 1, index >= 2 && index <= 4);
    vec2 arm = mix(edges.xy, edges.zw, corner) * stretch;
    float c = cos(angle_and_alpha.x), s = sin(angle_and_alpha.x);
    float alpha = angle_and_alpha.y * mix(1, view.w, behind);
    vec2 screen = vec2({SCREEN_WIDTH}, {SCREEN_HEIGHT});
    spot = (place + mat2(c, s, -s, c) * arm) / screen;
    gl_Position = vec4((spot + view.xy / screen) * vec2(2, -2) + vec2(-1, 1), 0, 1);
    texel = mix(region.xy, region.zw, corner);
    tint = vec3(alpha * view.z, alpha, behind);
}}
"""
FRAGMENT_SHADER = """#version 330
uniform sampler2D sheet;
uniform sampler2D cover;
in vec2 texel;
in vec2 spot;
flat in vec3 tint;
out vec4 result;

void main() {
    result = texture(sheet, texel) * tint.xxxy * (1 - tint.z * texture(cover, spot).r);
}
"""


class Alive:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._program = context.program(
            vertex_shader=VERTEX_SHADER, fragment_shader=FRAGMENT_SHADER
        )
        self._program["cover"] = 1
        self._buffer = context.buffer(reserve=4 * 16 * CORNERS, usage="stream")
        names = ["edges", "region", "behind", "place", "stretch", "angle_and_alpha"]
        layout = BufferDescription(self._buffer, "4f 4f 1f 1x4 2f 2f 2f", names)
        self._geometry = context.geometry([layout], mode=context.TRIANGLES)

    def load(self, shift: Shift, size: tuple[int, int]) -> None:
        """Bake a shift's pictures, for a still of this size."""
        context, self._ambience = self._context, Ambience(shift)
        pixels, slots = bake_sheet(self._ambience.pictures, size[0] / SCREEN_WIDTH)
        behind = np.logical_not(self._ambience.in_front)
        self._slots = np.column_stack((slots, behind)).astype(np.float32)
        self._sheet = context.texture((pixels.shape[1], pixels.shape[0]), data=pixels.tobytes())
        self._cover = context.texture(
            size,
            components=1,
            data=paint_cover(shift, *size).tobytes(),
            filter=(context.NEAREST, context.NEAREST),
        )

    def draw(
        self,
        seconds: float,
        shift: Point,
        brightness: float,
        flashes: bool = True,
        strength: float = 1.0,
    ) -> None:
        """So many seconds into the flight. Blending must be set for premultiplied alpha."""
        poses = self._ambience.at(seconds, flashes)
        if len(poses) == 0:
            return
        rows = np.concatenate(
            (self._slots.take(poses[:, PICTURE].astype(np.intp), axis=0), poses), axis=1
        )
        data = rows.repeat(CORNERS, axis=0).tobytes()
        self._buffer.orphan(len(data))
        self._buffer.write(data)
        self._program["view"] = (*shift, brightness, strength)
        self._cover.use(1)
        self._sheet.use(0)
        gl.glEnable(gl.GL_BLEND)
        self._geometry.render(self._program, vertices=len(rows) * CORNERS)
