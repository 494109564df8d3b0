"""Draws textured rectangles, given as rows of numbers."""

from collections.abc import Sequence
from struct import Struct
from typing import NamedTuple, TypeAlias

import numpy as np
from arcade.gl import BufferDescription, Context, Texture2D
from numpy.typing import NDArray
from pyglet import gl

from components.units import SCREEN_HEIGHT, SCREEN_WIDTH, nearest
from hovercab.ui.drawing.view import View

Rows: TypeAlias = NDArray[np.float32]

# A row, which every corner repeats: a SLOT and then a PLACE.
SLOT = Struct("8f")  # a sprite's edges in units, and then in the texture
PLACE = Struct("9f")  # x, y, angle, stretch in x and y, and a premultiplied colour
ROW_SIZE = SLOT.size + PLACE.size
CORNERS = 6  # two triangles. Software drivers draw these faster than they draw instances.

VERTEX_SHADER = f"""#version 330
uniform vec4 lens;
in vec4 edges;
in vec4 region;
in vec3 place;
in vec2 stretch;
in vec4 colour;
out vec2 texel;
flat out vec4 tint;

void main() {{
    int index = gl_VertexID % {CORNERS};
    vec2 corner = vec2(index & 1, index >= 2 && index <= 4);
    vec2 arm = mix(edges.xy, edges.zw, corner) * stretch * lens.z;
    float c = cos(place.z), s = sin(place.z);
    vec2 point = place.xy * lens.z + lens.xy + mat2(c, s, -s, c) * arm;
    gl_Position = vec4(point / vec2({SCREEN_WIDTH / 2}, -{SCREEN_HEIGHT / 2}) + vec2(-1, 1), 0, 1);
    texel = mix(region.xy, region.zw, corner);
    tint = vec4(colour.rgb * lens.w, colour.a);
}}
"""
FRAGMENT_SHADER = """#version 330
uniform sampler2D picture;
in vec2 texel;
flat in vec4 tint;
out vec4 result;

void main() {
    result = texture(picture, texel) * tint;
}
"""


class Lens(NamedTuple):
    """A point is enlarged by `zoom`, and then shifted by x and y."""

    x: float = 0.0
    y: float = 0.0
    zoom: float = 1.0
    brightness: float = 1.0

    def through(self, view: View, scale: float) -> "Lens":
        """For the field. It is shifted by whole pixels, of which there are `scale` to a unit."""
        x, y = (nearest(along * scale) / scale for along in view.to_screen(0, 0))
        return Lens(self.x + x, self.y + y, view.zoom, self.brightness)


class Piece(NamedTuple):
    """One rectangle, with a texture of its own."""

    vertices: bytes
    texture: Texture2D
    opaque: bool


class Quads:
    def __init__(self, context: Context) -> None:
        self._program = context.program(
            vertex_shader=VERTEX_SHADER, fragment_shader=FRAGMENT_SHADER
        )
        self._buffer = context.buffer(reserve=ROW_SIZE * CORNERS, usage="stream")
        names = ["edges", "region", "place", "stretch", "colour"]
        self._geometry = context.geometry(
            [BufferDescription(self._buffer, "4f 4f 3f 2f 4f", names)], mode=context.TRIANGLES
        )

    def draw(self, vertices: bytes, texture: Texture2D, lens: Lens) -> None:
        self._load(vertices, lens)
        gl.glEnable(gl.GL_BLEND)
        texture.use()
        self._geometry.render(self._program, vertices=len(vertices) // ROW_SIZE)

    def draw_pieces(self, pieces: Sequence[Piece], lens: Lens) -> None:
        if not pieces:
            return
        self._load(b"".join([piece.vertices for piece in pieces]), lens)
        for number, piece in enumerate(pieces):
            (gl.glDisable if piece.opaque else gl.glEnable)(gl.GL_BLEND)
            piece.texture.use()
            self._geometry.render(self._program, first=number * CORNERS, vertices=CORNERS)

    def _load(self, vertices: bytes, lens: Lens) -> None:
        self._buffer.orphan(len(vertices))
        self._buffer.write(vertices)
        self._program["lens"] = lens
