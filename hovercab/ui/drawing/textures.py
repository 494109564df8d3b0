"""Textures in the form that drivers draw most quickly."""

from arcade.gl import Context, Texture2D
from pyglet import gl

from hovercab.art.pen import Rgba


def texture(
    context: Context, size: tuple[int, int], pixels: Rgba | None = None, *, smooth: bool = False
) -> Texture2D:
    """Its top row is first. Unless it is `smooth`, it is to be shown pixel for pixel."""
    how = context.LINEAR if smooth else context.NEAREST
    clamp = context.CLAMP_TO_EDGE
    # arcade cannot ask for blue first, on which software GL is several times as quick. So it is
    # given the least memory that it takes, and GL is asked again.
    made = context.texture(
        size, internal_format=gl.GL_R8, filter=(how, how), wrap_x=clamp, wrap_y=clamp
    )
    made.use()
    gl.glTexImage2D(gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *size, 0, gl.GL_BGRA, gl.GL_UNSIGNED_BYTE, 0)
    if pixels is not None:
        made.write(pixels.data)
    return made
