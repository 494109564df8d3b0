"""Draws textured rectangles, given as rows of numbers."""

from collections.abc import Sequence
from struct import Struct
from typing import NamedTuple, TypeAlias

import numpy as np
from arcade.gl import BufferDescription, Context, Program, Texture2D
from numpy.typing import NDArray
from pyglet import gl

from components.units import SCREEN_HEIGHT, SCREEN_WIDTH, nearest
from hovercab.art.edges import Edges
from hovercab.ui.drawing.view import WHOLE_SCREEN, View

Rows: TypeAlias = NDArray[np.float32]  # each as a PLACE

# A row, which every corner repeats: a SLOT and then a PLACE.
SLOT = Struct("8f")  # a sprite's edges in units, and then in the texture
PLACE = Struct("9f")  # x, y, angle, stretch in x and y, and a premultiplied colour
AS_IT_IS = PLACE.pack(0, 0, 0, 1, 1, 1, 1, 1, 1)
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
out vec4 tint;

void main() {{
    int index = gl_VertexID % {CORNERS};
    vec2 corner = vec2(index & 1, index >= 2 && index <= 4);
    vec2 arm = mix(edges.xy, edges.zw, corner) * stretch * lens.z;
    float c = cos(place.z), s = sin(place.z);
    vec2 point = place.xy * lens.z + lens.xy + mat2(c, s, -s, c) * arm;
    gl_Position = vec4(point / vec2({SCREEN_WIDTH / 2}, {SCREEN_HEIGHT / 2}) - 1, 0, 1);
    texel = mix(region.xy, region.zw, corner);
    tint = vec4(colour.rgb * lens.w, colour.a);
}}
"""
FRAGMENT_SHADER = """#version 330
uniform sampler2D picture;
in vec2 texel;
in vec4 tint;
out vec4 result;

void main() {
    result = %s;
}
"""
UNTINTED = "texture(picture, texel)"
# `textureLod` keeps it off software GL's quick way, on which Mesa 22 gets a tint wrong.
TINTED = "textureLod(picture, texel, 0) * tint"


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


class Batch(NamedTuple):
    """Rectangles that one call draws."""

    vertices: bytes
    texture: Texture2D
    opaque: bool = False


def rectangle(edges: Edges, region: Edges) -> bytes:
    """Its vertices. The edges are in units, and the region shown is in shares of a texture."""
    return (SLOT.pack(*edges, *region) + AS_IT_IS) * CORNERS


class Quads:
    """It calls GL itself, since arcade's wrappers would take longer than the calls."""

    def __init__(self, context: Context) -> None:
        self._buffer = context.buffer(reserve=ROW_SIZE * CORNERS, usage="stream")
        names = ["edges", "region", "place", "stretch", "colour"]
        self._geometry = context.geometry(
            [BufferDescription(self._buffer, "4f 4f 3f 2f 4f", names)]
        )
        self._tinted, self._untinted = (
            context.program(vertex_shader=VERTEX_SHADER, fragment_shader=FRAGMENT_SHADER % colour)
            for colour in (TINTED, UNTINTED)
        )

    def draw_tinted(self, batches: Sequence[Batch], lens: Lens) -> None:
        self._draw(batches, self._tinted, lens)

    def draw_plain(self, batches: Sequence[Batch], lens: Lens) -> None:
        """For upright rectangles with no tint of their own."""
        self._draw(batches, self._untinted if lens.brightness == 1 else self._tinted, lens)

    def cover(self, picture: Texture2D, lens: Lens) -> None:
        """An opaque picture all over. It slides within the screen, so a shake uncovers nothing."""
        left, top = -lens.x / SCREEN_WIDTH, -lens.y / SCREEN_HEIGHT
        vertices = rectangle(WHOLE_SCREEN, (left, top, left + 1, top + 1))
        self.draw_plain([Batch(vertices, picture, opaque=True)], Lens(brightness=lens.brightness))

    def _draw(self, batches: Sequence[Batch], program: Program, lens: Lens) -> None:
        if not batches:
            return
        data, first = b"".join([batch.vertices for batch in batches]), 0
        gl.glBindVertexArray(self._geometry.instance(program).glo)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer.glo)
        gl.glBufferData(gl.GL_ARRAY_BUFFER, len(data), data, gl.GL_STREAM_DRAW)
        gl.glUseProgram(program.glo)
        gl.glUniform4f(gl.glGetUniformLocation(program.glo, b"lens"), *lens)
        gl.glActiveTexture(gl.GL_TEXTURE0)
        for vertices, texture, opaque in batches:
            (gl.glDisable if opaque else gl.glEnable)(gl.GL_BLEND)
            gl.glBindTexture(gl.GL_TEXTURE_2D, texture.glo)
            gl.glDrawArrays(gl.GL_TRIANGLES, first, len(vertices) // ROW_SIZE)
            first += len(vertices) // ROW_SIZE
