"""The scenery of a shift that is being edited, at any zoom. A change never holds it up."""

from time import perf_counter

from arcade.gl import Context

from components.units import SCREEN_HEIGHT, SCREEN_WIDTH
from hovercab.art.ambience.living import Ambience
from hovercab.art.edges import Edges, grown, overlap
from hovercab.art.scenery.backdrops.planes import Plane, planes_of, resting_place
from hovercab.art.scenery.front import Front
from hovercab.art.subject import Subject
from hovercab.loading.shifts.description import Shift
from hovercab.render.view import View
from hovercab.ui.drawing.quads import Lens, Quads
from hovercab.ui.drawing.scenery.ambience import Motes
from hovercab.ui.drawing.scenery.pages import Pages
from hovercab.ui.drawing.scenery.tiles import Art, Tiles

KEPT = 256  # around the view, in units of the screen
HORIZON = 0.75  # a field too flat to show all the backdrop shows it around this share of its height


class Zooming:
    """Tiles, and those of the scale before, which are stretched until the new ones are there."""

    def __init__(self, context: Context, art: Art) -> None:
        self._context, self._art = context, art
        self._tiles: Tiles | None = None
        self._former: Tiles | None = None

    def renew(self, old: Front, new: Front) -> None:
        self._art = new
        if self._tiles:
            self._tiles.renew(new, lambda edges: old.likeness(edges) != new.likeness(edges))

    def draw(self, quads: Quads, view: View, edges: Edges, scale: float, until: float) -> bool:
        """Says whether all that is in view is finished."""
        wanted = round(scale * view.zoom, 6)
        if self._tiles is None or self._tiles.scale != wanted:
            self._former = self._former or self._tiles
            self._tiles = Tiles(Pages(self._context, wanted), self._art, wanted)
        self._tiles.keep_only([grown(edges, KEPT / view.zoom)])
        if finished := self._tiles.paint(edges, until):
            self._former = None
        batches = (self._former or self._tiles).batches(edges, sketch=not self._former)
        quads.draw_plain(batches, Lens().through(view, scale))
        return finished


class Survey:
    """The scenery at any zoom, for the editor and for pictures of a whole field."""

    def __init__(self, context: Context, quads: Quads, motes: Motes, subject: Subject) -> None:
        self._context = context
        self._quads = quads
        self._motes = motes
        self.subject = subject
        self._front = Front(subject.shift, subject.high_contrast)
        self._near, self._far = Zooming(context, self._front), self._backdrop()
        self._ambience: Ambience | None = None
        self._baked_at = 0.0

    def renew(self, subject: Subject) -> None:
        before, self.subject = self.subject, subject
        old = self._front
        self._front = Front(subject.shift, subject.high_contrast)
        self._near.renew(old, self._front)
        self._ambience = None
        if _outlook(before) != _outlook(subject):
            self._far = self._backdrop()

    def draw(self, view: View, seconds: float, patience: float) -> bool:
        """Spends up to so many seconds on painting, and says whether the picture is finished."""
        shift, size, _ = self.subject
        scale = size[0] / SCREEN_WIDTH
        until = perf_counter() + patience
        finished = True
        left, top, right, bottom = edges = overlap(view.edges, (0, 0, shift.width, shift.height))
        for plane, sheet in self._far:
            far = _view_of(plane, shift, view)
            corners = (
                far.to_field(*view.to_screen(left, top)),
                far.to_field(*view.to_screen(right, bottom)),
            )
            finished &= sheet.draw(self._quads, far, (*corners[0], *corners[1]), scale, until)
        finished &= self._near.draw(self._quads, view, edges, scale, until)
        self._draw_life(view, seconds, scale, finished)
        return finished

    def _backdrop(self) -> list[tuple[Plane, Zooming]]:
        planes = planes_of(self.subject.shift, self.subject.high_contrast)
        return [(plane, Zooming(self._context, plane)) for plane in planes]

    def _draw_life(self, view: View, seconds: float, scale: float, settled: bool) -> None:
        """The moving parts of decorations. The weather would only be in the way."""
        if self._ambience is None or (settled and self._baked_at != scale * view.zoom):
            self._ambience = self._ambience or Ambience(self.subject.shift, only_fixed=True)
            self._baked_at = scale * view.zoom
            self._motes.load(self._ambience, self._baked_at, self.subject.high_contrast)
        self._ambience.keep_near(view.edges)
        self._motes.draw(self._ambience.moment(seconds, False, (view.x, view.y)), Lens(), view)


def _outlook(subject: Subject) -> object:
    """All that the backdrop depends on."""
    return (
        subject.shift.theme,
        subject.shift.name,
        resting_place(subject.shift),
        subject.high_contrast,
    )


def _view_of(plane: Plane, shift: Shift, view: View) -> View:
    """As the game's camera would see it from here, enlarged where more than a screen is shown."""
    left, top, right, bottom = view.edges
    across, down = min(right - left, shift.width), min(bottom - top, shift.height)
    times = max(1, across / SCREEN_WIDTH, down / SCREEN_HEIGHT)
    width, height = SCREEN_WIDTH * times, SCREEN_HEIGHT * times
    x = _start((left + right - width) / 2, shift.width - width, 0.5)
    y = _start((top + bottom - height) / 2, shift.height - height, HORIZON)
    lowest = min(y + height, shift.height) - SCREEN_HEIGHT
    corner = plane.corner(x + (width - SCREEN_WIDTH) / 2, lowest)
    return View(
        x=corner[0] + (view.x - x) / times,
        y=corner[1] + (view.y - y) / times,
        zoom=view.zoom * times,
        port=view.port,
    )


def _start(wanted: float, room: float, share: float) -> float:
    return min(max(wanted, 0), room) if room >= 0 else room * share
