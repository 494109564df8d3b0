"""Textures in the form that drivers draw most quickly."""

from arcade.gl import Context, Texture2D
from pyglet import gl

from hovercab.art.pen import Rgba


def texture(
    context: Context, size: tuple[int, int], pixels: Rgba | None = None, *, smooth: bool = False
) -> Texture2D:
    """Its top row is first. Unless it is `smooth`, it is to be shown pixel for pixel."""
    how, clamp = context.LINEAR if smooth else context.NEAREST, context.CLAMP_TO_EDGE
    made = context.texture(size, filter=(how, how), wrap_x=clamp, wrap_y=clamp)
    # A hint to keep it blue first, as windows are: software GL then blends five times as fast.
    made.use()
    gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, 0)
    if pixels is not None:
        made.write(pixels.data)
    return made
