"""Draws textured rectangles, given as rows of numbers."""

from collections.abc import Sequence
from struct import Struct
from typing import NamedTuple

from arcade.gl import Context, Texture2D

from components.units import SCREEN_HEIGHT, SCREEN_WIDTH, nearest
from hovercab.art.edges import Edges
from hovercab.render.view import WHOLE_SCREEN, View
from hovercab.ui.drawing.shader import CORNERS, Shader

# A row, which every corner repeats: a SLOT and then a PLACE.
SLOT = Struct("8f")  # a sprite's edges in units, and then in the texture
PLACE = Struct("9f")  # x, y, angle, stretch in x and y, and a premultiplied colour
AS_IT_IS = PLACE.pack(0, 0, 0, 1, 1, 1, 1, 1, 1)
INPUTS = {"edges": 4, "region": 4, "place": 3, "stretch": 2, "colour": 4}

VERTEX_SHADER = f"""
out vec2 texel;
out vec4 tint;

void main() {{
    vec4 lens = given[0];
    vec2 arm = mix(edges.xy, edges.zw, corner()) * stretch * lens.z;
    vec2 point = place.xy * lens.z + lens.xy + turned(arm, place.z);
    gl_Position = vec4(point / vec2({SCREEN_WIDTH / 2}, {SCREEN_HEIGHT / 2}) - 1, 0, 1);
    texel = mix(region.xy, region.zw, corner());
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


class Batch(NamedTuple):
    """Rectangles that one call draws."""

    vertices: bytes
    texture: Texture2D
    opaque: bool = False


def rectangle(edges: Edges, region: Edges) -> bytes:
    """Its vertices. The edges are in units, and the region shown is in shares of a texture."""
    return (SLOT.pack(*edges, *region) + AS_IT_IS) * CORNERS


class Quads:
    """The two shaders that draw rectangles: with a tint, and more quickly without."""

    def __init__(self, context: Context) -> None:
        self._tinted, self._untinted = (
            Shader(context, VERTEX_SHADER, FRAGMENT_SHADER % colour, INPUTS)
            for colour in (TINTED, UNTINTED)
        )

    def draw(self, batches: Sequence[Batch], lens: Lens, *, plain: bool) -> None:
        """`plain` rectangles are upright, and have no tint of their own."""
        if batches:
            shader = self._untinted if plain and lens.brightness == 1 else self._tinted
            shader.use(lens)
            for batch in batches:
                shader.draw(*batch)

    def cover(self, picture: Texture2D, lens: Lens) -> None:
        """An opaque picture all over. It slides within the screen, so a shake uncovers nothing."""
        left, top = -lens.x / SCREEN_WIDTH, -lens.y / SCREEN_HEIGHT
        vertices = rectangle(WHOLE_SCREEN, (left, top, left + 1, top + 1))
        self.draw([Batch(vertices, picture, True)], Lens(brightness=lens.brightness), plain=True)
