"""Draws textured rectangles, given as rows of numbers."""

from collections.abc import Sequence
from operator import add
from struct import Struct
from typing import NamedTuple

from arcade.gl import Context, Texture2D
from pyglet import gl

from components.units import SCREEN_HEIGHT, SCREEN_WIDTH, nearest
from hovercab.art.edges import Edges
from hovercab.render.motion import CLOCK_ROUND, MOTION, Motion, moved
from hovercab.render.view import WHOLE_SCREEN, View
from hovercab.ui.drawing.back_buffer import BackBuffer, end_layer
from hovercab.ui.drawing.formula import terms
from hovercab.ui.drawing.shader import CORNERS, Shader

# A row, which every corner repeats: a SLOT and then a MOTION, or the PLACE that begins a STILL one.
SLOT = Struct("8f")  # a sprite's edges in units, and then in the texture
PLACE = Struct("6f")  # x, y, angle, stretch in x and y, and alpha
AS_IT_IS = MOTION.pack(*Motion())
STILL = AS_IT_IS[PLACE.size :]
ROW = [f"row{n}" for n in range(len(Motion._fields) // 4)]
INPUTS = dict.fromkeys(("edges", "region", *ROW), 4)

MOVING_SHADER = f"""
out vec2 texel;
out vec4 tint;

void main() {{
    vec4 lens = given[0];
    vec3 place = vec3(%s, %s, %s);
    vec2 arm = mix(edges.xy, edges.zw, corner()) * vec2(%s, %s) * lens.z;
    vec2 point = place.xy * lens.z + lens.xy + turned(arm, place.z);
    gl_Position = vec4(point / vec2({SCREEN_WIDTH / 2}, {SCREEN_HEIGHT / 2}) - 1, 0, 1);
    texel = mix(region.xy, region.zw, corner());
    tint = vec4(vec3(%s, %s, %s) * lens.w, %s);
}}
"""
# Each instance is a pane, and cuts the rectangles to its port. Software GL would take its slow way
# for all of them, if it had to cut one.
MOST_PANES = 4
PLAIN_SHADER = f"""
out vec2 texel;

void main() {{
    vec4 lens = given[2 * gl_InstanceID], port = given[2 * gl_InstanceID + 1];
    vec4 whole = (edges * vec2(%s, %s).xyxy + vec2(%s, %s).xyxy) * lens.z + lens.xyxy;
    vec2 point = clamp(mix(whole.xy, whole.zw, corner()), port.xy, port.zw);
    gl_Position = vec4(min(point / vec2({SCREEN_WIDTH / 2}, {SCREEN_HEIGHT / 2}) - 1, 1), 0, 1);
    texel = mix(region.xy, region.zw, (point - whole.xy) / (whole.zw - whole.xy));
}}
"""
FRAGMENT_SHADER = """#version 330
uniform sampler2D picture;
in vec2 texel;
%s
out vec4 result;

void main() {
    result = %s;
}
"""
UNTINTED = FRAGMENT_SHADER % ("", "texture(picture, texel)")
# `textureLod` keeps it off software GL's quick way, on which Mesa 22 gets a tint wrong.
TINTED = FRAGMENT_SHADER % ("in vec4 tint;", "textureLod(picture, texel, 0) * tint")


class Lens(NamedTuple):
    """How a batch is shown: enlarged by `zoom`, then shifted by x and y, and dimmed."""

    x: float = 0.0
    y: float = 0.0
    zoom: float = 1.0
    brightness: float = 1.0

    def through(self, view: View, scale: float) -> "Lens":
        """For the field. It is shifted by whole pixels, of which there are `scale` to a unit."""
        x, y = view.to_screen(0, 0)
        x, y = nearest(x * scale) / scale, nearest(y * scale) / scale
        return Lens(self.x + x, self.y + y, view.zoom, self.brightness)


PLAIN_LENS = Lens()


class Batch(NamedTuple):
    """Rectangles that one call draws."""

    vertices: bytes
    texture: Texture2D
    opaque: bool = False


def rectangle(edges: Edges, region: Edges) -> bytes:
    """Its vertices. The edges are in units, and the region shown is in shares of a texture."""
    return (SLOT.pack(*edges, *region) + AS_IT_IS) * CORNERS


class Quads:
    """The shaders that draw rectangles: with a tint, and more quickly without."""

    def __init__(self, context: Context) -> None:
        it, (seconds, *_) = Motion(*terms(*ROW)), terms("given[1]")
        moving, plain = MOVING_SHADER % moved(it, seconds), PLAIN_SHADER % (*it[3:5], it.x, it.y)
        self._moving = Shader(context, moving, TINTED, INPUTS, given=2)
        self._plain = Shader(context, plain, UNTINTED, INPUTS, given=2 * MOST_PANES)

    def draw(self, batch: Batch, lens: Lens, seconds: float) -> None:
        """Rectangles that may turn, move and have a tint."""
        self._moving.use((*lens, seconds % CLOCK_ROUND, 0, 0, 0))
        self._moving.draw(*batch)

    def draw_plain(
        self, batches: Sequence[Batch], *lenses: Lens, ports: Sequence[Edges] = (WHOLE_SCREEN,)
    ) -> None:
        """Rectangles that do none of that, through each lens and within its port."""
        shader, brightness = self._plain, lenses[0].brightness
        shader.use(sum(map(add, lenses, ports), ()))
        if brightness != 1:
            gl.glBlendColor(brightness, brightness, brightness, 1)
            gl.glBlendFunc(gl.GL_CONSTANT_COLOR, gl.GL_ONE_MINUS_SRC_ALPHA)
        for vertices, texture, opaque in batches:
            shader.draw(vertices, texture, opaque and brightness == 1, len(lenses))
        if brightness != 1:
            gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)

    def cover(self, picture: Texture2D, lens: Lens) -> None:
        """An opaque picture all over. It slides within the screen, so a shake uncovers nothing."""
        left, top = -lens.x / SCREEN_WIDTH, -lens.y / SCREEN_HEIGHT
        whole = Batch(rectangle(WHOLE_SCREEN, (left, top, left + 1, top + 1)), picture, True)
        self.draw_plain([whole], Lens(0, 0, 1, lens.brightness))
        end_layer()

    def show_backdrop(self, buffer: BackBuffer, lens: Lens) -> None:
        if lens == PLAIN_LENS:
            buffer.copy_backdrop()
        else:
            self.cover(buffer.backdrop, lens)
