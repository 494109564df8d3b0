from typing import Annotated

from hovercab.api import Component, Link, Meta, Running


class Chime(Component):
    seconds: Annotated[float, Meta(ge=0)] = 1.0
    echo: Link = None
    waited: Running[float] = 0.0
