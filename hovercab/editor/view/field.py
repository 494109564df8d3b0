"""The field itself: the game's picture or the mask, the user's picture, and ghosts of edits."""

from collections.abc import Iterable
from itertools import islice, product
from math import floor, log2

from components.flight import Body, Controls
from components.hazards import Deadly
from components.mask import Bitmap, Mask
from components.places import Deck, Gate, Scenery
from hovercab.art.edges import Edges
from hovercab.art.interface.editor import marks
from hovercab.art.sprite import Sprite
from hovercab.art.style import CYAN, GREEN, RED, WHITE, YELLOW
from hovercab.editor.analysis import Analysis
from hovercab.editor.figures import Figure
from hovercab.editor.layout import PORT
from hovercab.editor.state import EditorState, Option
from hovercab.editor.text.edits import DECKS, SCENERY
from hovercab.editor.text.items import item_of
from hovercab.editor.tools.make import Make
from hovercab.editor.underlay import Underlay
from hovercab.editor.view.thumbnails import thumbnail_of
from hovercab.loading.shifts import solids
from hovercab.render.hud.minimap import Minimap
from hovercab.render.view import View
from hovercab.ui.drawing.screen import Screen
from systems.shared.pixels import placed
from systems.world import World

COLOURS = (
    (Controls, YELLOW),
    (Deck, GREEN),
    (Deadly, RED),
    (Scenery, WHITE),
    (Gate, WHITE),
)
PATCH = 128  # units of the screen. A large mask is cut into patches, so that panning bakes few.
# Seconds of a frame, for painting scenery.
AT_FIRST, AT_REST, IN_A_DRAG = 0.5, 0.02, 0.003
HIDDEN_ALPHA = 0.45
MOST_GHOSTS = 40
PICTURE_WIDTH = 560  # that the user's is baked at, in units of the screen
IN_FRONT = (*DECKS, "mover")  # of the picture, as the shapes are
MAP_CORNER = PORT[2] - 6, PORT[1] + 6


def draw_mask(screen: Screen, world: World, view: View) -> None:
    side = 2 ** max(0, round(log2(PATCH / view.zoom)))
    left, top, right, bottom = view.edges
    for entity, (body, mask) in world.query(Body, Mask):
        colour = next((colour for kind, colour in COLOURS if world.find(entity, kind)), None)
        colour = colour or (CYAN if world.has_role(entity, "harms") else None)
        if colour is None or not view.shows(body.x, body.y, body.width, body.height):
            continue
        bitmap, x, y = placed(body, mask)
        columns = range(
            max(0, floor((left - x) / side)), floor(min(right - x, bitmap.width) / side) + 1
        )
        rows = range(
            max(0, floor((top - y) / side)), floor(min(bottom - y, len(bitmap.rows)) / side) + 1
        )
        for column, row in product(columns, rows):
            if patch := _patch(bitmap, column * side, row * side, side):
                corner = view.to_screen(x + column * side, y + row * side)
                times = side * view.zoom / PATCH
                screen.put(
                    marks.solid_pixels(patch, colour, PATCH / side), *corner, wide=times, tall=times
                )


def _patch(bitmap: Bitmap, x: int, y: int, side: int) -> Bitmap | None:
    """With one pixel more, so that neighbours overlap."""
    width = min(side + 1, bitmap.width - x)
    rows = tuple(row >> x & (1 << width) - 1 for row in bitmap.rows[y : y + side + 1])
    return Bitmap(width=width, rows=rows) if any(rows) else None


class FieldPicture:
    """Draws the field, and keeps what is dear to make anew."""

    def __init__(self, state: EditorState) -> None:
        self._state, self._is_new = state, True
        self._painted: Analysis | None = None  # whose scenery is all there
        self._minimap: tuple[Analysis, Minimap] | None = None
        self._underlay: tuple[object, Sprite] | None = None

    @property
    def minimap(self) -> Minimap | None:
        now = self._state.work.now
        if Option.MAP not in self._state.options:
            return None
        if self._minimap is None or self._minimap[0] is not now:
            self._minimap = now, Minimap(now.checked.shift, MAP_CORNER)
        return self._minimap[1]

    def begin(self) -> None:
        """Nothing of the scenery is painted yet."""
        self._is_new = True

    def draw(self, screen: Screen, dragging: bool) -> bool:
        """Says whether the picture is finished."""
        patience = AT_FIRST if self._is_new else IN_A_DRAG if dragging else AT_REST
        self._is_new = False
        state = self._state
        view = self._state.camera.view
        preview = self._state.preview
        if Option.MASK in state.options:
            draw_mask(screen, preview.show.flight.world, view)
        elif is_finished := preview.show.draw_survey(screen, view, patience):
            self._painted = preview.analysis
        if Option.MASK not in state.options and not preview.seconds:
            hidden = (it for it in state.work.now.labelled.values() if it.item.hidden)
            with screen.looking(view):
                self._draw_ghosts(screen, ((it, it) for it in hidden), HIDDEN_ALPHA)
        if state.underlay:
            self._draw_underlay(screen, state.underlay)
        if Option.MASK in state.options or is_finished:
            return True
        with screen.looking(view):
            self._draw_ghosts(screen, ((it, it) for it in self._unpainted()), 1)
        return False

    def draw_sketch(self, screen: Screen) -> None:
        state = self._state
        with screen.looking(state.camera.view):
            self._draw_ghosts(screen, self._sketched(), 0.9)
            offered = filter(None, map(state.work.figure_for, state.tool.offer))
            self._draw_ghosts(screen, ((it, it) for it in offered), 0.6)

    def _unpainted(self) -> list[Figure]:
        """Scenery that has changed since it was last all painted."""
        now = self._state.work.now
        if self._painted in (None, now):
            return []
        changed = dict(now.text.lines.items() - self._painted.text.lines.items())
        new = (now.figures[row] for row in sorted(changed.keys() & now.figures.keys()))
        return [figure for figure in new if figure.item.keyword in SCENERY]

    def _sketched(self) -> Iterable[tuple[Figure, Figure]]:
        """Each as it would be, and a figure whose picture serves for it."""
        work, tool = self._state.work, self._state.tool
        if len(work.sketch.rewritten) + len(work.sketch.added) > MOST_GHOSTS:
            return
        for row, line in work.sketch.rewritten.items():
            if (figure := work.figure_for(line)) and row in work.now.things:
                yield figure, work.now.figures[row]
        for figure in filter(None, map(work.figure_for, work.sketch.added)):
            yield figure, (isinstance(tool, Make) and tool.model) or figure

    def _draw_ghosts(
        self, screen: Screen, figures: Iterable[tuple[Figure, Figure]], alpha: float
    ) -> None:
        """A picture is never painted anew as its thing is dragged, but stretched."""
        for figure, model in islice(figures, MOST_GHOSTS):
            wide, tall = (
                new / max(old, 1e-6)
                for new, old in zip(_size(figure.box), _size(model.box), strict=True)
            )
            is_bent = figure.item.keyword in ("poly", "beam") and not _is_like(figure, model)
            if not is_bent and (picture := thumbnail_of(self._state.work, model)):
                screen.put(picture, *figure.box[:2], wide=wide, tall=tall, alpha=alpha)

    def _draw_underlay(self, screen: Screen, underlay: Underlay) -> None:
        now, view = self._state.work.now, self._state.camera.view
        key = now, id(underlay.pixels), underlay.place
        if self._underlay is None or self._underlay[0] != key:
            covered = [*solids.shapes(now.checked.shift).values()]
            covered += [it.outline for it in now.figures.values() if it.item.keyword in IN_FRONT]
            picture = marks.beneath(underlay.pixels, underlay.place, covered, PICTURE_WIDTH)
            self._underlay = key, picture
        times = underlay.width * view.zoom / PICTURE_WIDTH
        x, y = view.to_screen(underlay.x, underlay.y)
        screen.put(self._underlay[1], x, y, wide=times, tall=times, alpha=underlay.strength / 100)


def _size(box: Edges) -> tuple[float, float]:
    return box[2] - box[0], box[3] - box[1]


def _is_like(a: Figure, b: Figure) -> bool:
    """Whether one is the other, moved."""
    return item_of(b.item.moved(a.box[0] - b.box[0], a.box[1] - b.box[1])).numbers == a.item.numbers
