"""A shader program, with the buffer of vertices that it reads."""

from typing import Any

from arcade.gl import BufferDescription, Context, Texture2D
from pyglet import gl

CORNERS = 6  # of a rectangle: two triangles, which software GL draws faster than an instance


def gl_name(thing: Any) -> int:
    """Every object of arcade's OpenGL backend has one, though its base class does not say so."""
    name: int = thing.glo
    return name


class Shader:
    """A shader program. It calls GL itself, since arcade's wrappers take longer than the calls."""

    def __init__(self, context: Context, vertex: str, fragment: str, **inputs: int) -> None:
        """`inputs` are the floats of a vertex, by name. Its one uniform is the vec4 `lens`."""
        self.program = context.program(vertex_shader=vertex, fragment_shader=fragment)
        self._stride = 4 * sum(inputs.values())
        self._buffer = context.buffer(reserve=self._stride, usage="stream")
        formats = " ".join(f"{count}f" for count in inputs.values())
        geometry = context.geometry([BufferDescription(self._buffer, formats, list(inputs))])
        self._array = geometry.instance(self.program)
        self._lens = gl.glGetUniformLocation(gl_name(self.program), b"lens")

    def use(self, lens: tuple[float, float, float, float]) -> None:
        gl.glUseProgram(gl_name(self.program))
        gl.glUniform4f(self._lens, *lens)
        gl.glBindVertexArray(gl_name(self._array))
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, gl_name(self._buffer))
        gl.glActiveTexture(gl.GL_TEXTURE0)

    def draw(self, vertices: bytes, texture: Texture2D, opaque: bool = False) -> None:
        """While it is in use."""
        (gl.glDisable if opaque else gl.glEnable)(gl.GL_BLEND)
        gl.glBindTexture(gl.GL_TEXTURE_2D, gl_name(texture))
        gl.glBufferData(gl.GL_ARRAY_BUFFER, len(vertices), vertices, gl.GL_STREAM_DRAW)
        gl.glDrawArrays(gl.GL_TRIANGLES, 0, len(vertices) // self._stride)
