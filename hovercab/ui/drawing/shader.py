"""A shader program, with the buffer of vertices that it reads."""

from collections.abc import Sequence
from typing import Any, ClassVar

from arcade.gl import BufferDescription, Context, Texture2D
from pyglet import gl

CORNERS = 6  # of a rectangle: two triangles, which software GL draws faster than an instance

# Every vertex shader begins so.
PRELUDE = f"""#version 330
vec2 corner() {{
    int index = gl_VertexID % {CORNERS};
    return vec2(index & 1, index >= 2 && index <= 4);
}}

vec2 turned(vec2 arm, float angle) {{
    float c = cos(angle), s = sin(angle);
    return mat2(c, s, -s, c) * arm;
}}
"""


def gl_name(thing: Any) -> int:
    """Every object of arcade's OpenGL backend has one, though its base class does not say so."""
    name: int = thing.glo
    return name


class Shader:
    """A shader program. It calls GL itself, since arcade's wrappers take longer than the calls."""

    in_use: ClassVar["Shader | None"] = None  # None whenever arcade may have used another

    def __init__(
        self, context: Context, vertex: str, fragment: str, inputs: dict[str, int], given: int = 1
    ) -> None:
        """`inputs` are the floats of a vertex, by name. Its uniform `given` has so many vec4."""
        head = f"{PRELUDE}uniform vec4 given[{given}];\n"
        head += "".join(f"in vec{count} {name};\n" for name, count in inputs.items())
        self.program = context.program(vertex_shader=head + vertex, fragment_shader=fragment)
        self._stride = 4 * sum(inputs.values())
        self._buffer = context.buffer(reserve=self._stride, usage="stream")
        formats = " ".join(f"{count}f" for count in inputs.values())
        geometry = context.geometry([BufferDescription(self._buffer, formats, list(inputs))])
        self._array = geometry.instance(self.program)
        self._names = [*map(gl_name, (self.program, self._array, self._buffer))]
        self._location = gl.glGetUniformLocation(gl_name(self.program), b"given")
        self._floats = (gl.GLfloat * (4 * given))()
        self._given: Sequence[float] = ()
        Shader.in_use = None

    def use(self, given: Sequence[float] = ()) -> None:
        if Shader.in_use is not self:
            Shader.in_use = self
            program, array, buffer = self._names
            gl.glUseProgram(program)
            gl.glBindVertexArray(array)
            gl.glBindBuffer(gl.GL_ARRAY_BUFFER, buffer)
        if given and given != self._given:
            self._floats[: len(given)], self._given = [*given], given
            gl.glUniform4fv(self._location, len(given) // 4, self._floats)
        gl.glActiveTexture(gl.GL_TEXTURE0)

    def draw(
        self, vertices: bytes, texture: Texture2D, opaque: bool = False, instances: int = 1
    ) -> None:
        """While it is in use."""
        self.load(vertices)
        self.draw_loaded(0, len(vertices) // self._stride, texture, opaque, instances)

    def load(self, vertices: bytes) -> None:
        gl.glBufferData(gl.GL_ARRAY_BUFFER, len(vertices), vertices, gl.GL_STREAM_DRAW)

    def draw_loaded(
        self, first: int, count: int, texture: Texture2D, opaque: bool = False, instances: int = 1
    ) -> None:
        (gl.glDisable if opaque else gl.glEnable)(gl.GL_BLEND)
        gl.glBindTexture(gl.GL_TEXTURE_2D, gl_name(texture))
        if instances == 1:
            gl.glDrawArrays(gl.GL_TRIANGLES, first, count)
        else:
            gl.glDrawArraysInstanced(gl.GL_TRIANGLES, first, count, instances)
