"""Draws textured rectangles, given as rows of numbers."""

from struct import Struct
from typing import TypeAlias

import numpy as np
from arcade.gl import BufferDescription, Context, Texture2D
from numpy.typing import NDArray
from pyglet import gl

from components.shapes import Point
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH

Rows: TypeAlias = NDArray[np.float32]

# A row, which every corner repeats: a SLOT and then a PLACE.
SLOT = Struct("8f")  # a sprite's edges in units, and then in the texture
PLACE = Struct("9f")  # x, y, angle, stretch in x and y, and a premultiplied colour
ROW_SIZE = SLOT.size + PLACE.size
CORNERS = 6  # two triangles. Software drivers draw these faster than they draw instances.

VERTEX_SHADER = f"""#version 330
uniform vec3 view;  // shift in x and y, and brightness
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
    vec2 arm = mix(edges.xy, edges.zw, corner) * stretch;
    float c = cos(place.z), s = sin(place.z);
    vec2 point = place.xy + view.xy + vec2(arm.x * c - arm.y * s, arm.x * s + arm.y * c);
    gl_Position = vec4(point / vec2({SCREEN_WIDTH / 2}, -{SCREEN_HEIGHT / 2}) + vec2(-1, 1), 0, 1);
    texel = mix(region.xy, region.zw, corner);
    tint = vec4(colour.rgb * view.z, colour.a);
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

    def draw(self, vertices: bytes, texture: Texture2D, shift: Point, brightness: float) -> None:
        self._buffer.orphan(len(vertices))
        self._buffer.write(vertices)
        gl.glEnable(gl.GL_BLEND)
        self._program["view"] = (*shift, brightness)
        texture.use()
        self._geometry.render(self._program, vertices=len(vertices) // ROW_SIZE)
