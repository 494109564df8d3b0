"""Draws an opaque picture that covers the screen."""

from arcade.gl import Context, Texture2D
from arcade.gl.geometry import quad_2d_fs
from pyglet import gl

from components.shapes import Point
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.pen import Rgba

VERTEX_SHADER = """#version 330
uniform vec3 slide;  // in x and y, and 1 if the bottom row is first or -1 if the top row is
in vec2 in_vert;
out vec2 texel;

void main() {
    gl_Position = vec4(in_vert, 0, 1);
    texel = in_vert * vec2(0.5, 0.5 * slide.z) + 0.5 - slide.xy;
}
"""
FRAGMENT_SHADER = """#version 330
uniform sampler2D picture;
uniform float brightness;
in vec2 texel;
out vec4 result;

void main() {
    result = vec4(texture(picture, texel).rgb * brightness, 1);
}
"""


def unfiltered(context: Context, size: tuple[int, int], pixels: Rgba | None = None) -> Texture2D:
    """A texture that is shown pixel for pixel, which is also the cheapest way."""
    return context.texture(
        size,
        data=None if pixels is None else pixels.data,
        filter=(context.NEAREST, context.NEAREST),
        wrap_x=context.CLAMP_TO_EDGE,
        wrap_y=context.CLAMP_TO_EDGE,
    )


class Whole:
    def __init__(self, context: Context) -> None:
        self._quad = quad_2d_fs()
        self._program = context.program(
            vertex_shader=VERTEX_SHADER, fragment_shader=FRAGMENT_SHADER
        )

    def draw(
        self, picture: Texture2D, shift: Point, brightness: float, *, top_first: bool = True
    ) -> None:
        """The picture slides within its rectangle, so a shake uncovers nothing."""
        slide = shift[0] / SCREEN_WIDTH, shift[1] / SCREEN_HEIGHT
        self._program["slide"] = (*slide, -1 if top_first else 1)
        self._program["brightness"] = brightness
        gl.glDisable(gl.GL_BLEND)
        picture.use()
        self._quad.render(self._program)
