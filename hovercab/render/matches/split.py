"""The screen splits when one camera cannot hold all cabs."""

from __future__ import annotations

from collections.abc import Iterator

from msgspec import field

from components.base import Effect, Entity
from components.flight import Body
from components.matches import Round
from components.players import Player
from components.resources import Bounds
from components.shapes import Box, Point
from components.units import SCREEN_HEIGHT, SCREEN_WIDTH, TOP
from hovercab.art import skia
from hovercab.art.edges import Edges, grown
from hovercab.art.interface.players import badge
from hovercab.art.pen import Colour, box, fill
from hovercab.art.sprite import sprite
from hovercab.art.style import INK, PANEL
from hovercab.render.camera import BERTH, HIDDEN, LAG, SCREEN, Camera, aim_at, followed, sprung
from hovercab.render.canvas import Canvas
from hovercab.render.context import FrameContext, Watcher
from hovercab.render.hud.minimap import Minimap
from hovercab.render.system import RenderSystem
from hovercab.render.target import Drawn
from hovercab.render.view import View, view_of_all
from systems.world import World

X, Y = SCREEN_WIDTH / 2, (TOP + SCREEN_HEIGHT) / 2
HALVES: tuple[Edges, ...] = (0, TOP, X, SCREEN_HEIGHT), (X, TOP, SCREEN_WIDTH, SCREEN_HEIGHT)
QUARTERS: tuple[Edges, ...] = (
    (0, TOP, X, Y),
    (X, TOP, SCREEN_WIDTH, Y),
    (0, Y, X, SCREEN_HEIGHT),
    (X, Y, SCREEN_WIDTH, SCREEN_HEIGHT),
)
QUARTER_ZOOM = 2 / 3  # or there would be no room to brake in
# The panes join only when the cabs have been well within one screen for a while.
JOINING_SHARE, JOINING_SECONDS = 0.7, 1.5
INK_WIDTH, FRAME_WIDTH, BADGE_INSET = 0.6, 2.6, 13.6
LONG_ENOUGH = 60.0  # seconds, for a camera to come to rest


class Split(Effect):
    """On the first player: the state of a split screen."""

    speeds: dict[Entity, Point] = field(default_factory=dict)  # of the panes' cameras, by player
    near_for: float = 0.0  # seconds
    minimap: Minimap | None = None  # for the fourth pane of three players


class SplitScreen(RenderSystem):
    """Each watcher gets a pane while the cabs are far apart. The frame itself then sees all."""

    serves = Round

    def update(self, world: World, frame: FrameContext) -> None:
        if not frame.shift.scrolls or len(frame.watchers) < 2:
            return
        split, spread = frame.own(world, Split), _spread(world, frame)
        split.near_for = split.near_for + frame.elapsed if spread < JOINING_SHARE else 0.0
        if not frame.is_split and spread > 1:
            _deal_panes(world, frame)
            split.speeds.clear()
        elif frame.is_split and split.near_for >= JOINING_SECONDS and frame.flying:
            for watcher in frame.watchers:
                watcher.pane = None
        if frame.is_split:
            for watcher in frame.watchers:
                _follow(world, frame, watcher, split)
            frame.view = view_of_all(frame.shift.width, frame.shift.height)
            frame.own(world, Camera).speed = 0.0, 0.0


class DrawPaneFrames(RenderSystem):
    """A pane has a frame in its player's colour, and their badge."""

    serves = Round

    def prepare(self, world: World, canvas: Canvas) -> None:
        for left, _, _, bottom in (it.pane.port for it in canvas.watchers if it.pane):
            canvas.hud_boxes.append(grown((left + BADGE_INSET, bottom - BADGE_INSET) * 2, 9))

    def draw(self, world: World, canvas: Canvas) -> None:
        panes = [(it.pane.port, world.get(it.player, Player)) for it in canvas.watchers if it.pane]
        if panes:
            canvas.target.put_group(_frames, *[(port, it.colour) for port, it in panes])
        for (left, _, _, bottom), player in panes:
            picture = badge(player.number, player.colour, 7)
            canvas.sprite(picture, left + BADGE_INSET, bottom - BADGE_INSET)


class DrawSpareMap(RenderSystem):
    """Three players leave a pane over, which shows the map."""

    serves = Round

    def draw(self, world: World, canvas: Canvas) -> None:
        if not (canvas.is_split and len(canvas.watchers) == 3):
            return
        split, room = canvas.own(world, Split), (X - 24, SCREEN_HEIGHT - Y - 24)
        if split.minimap is None:
            left, top, right, bottom = Minimap(canvas.shift, (0, 0), room).edges
            corner = (X + SCREEN_WIDTH + right - left) / 2, (Y + SCREEN_HEIGHT - bottom + top) / 2
            split.minimap = Minimap(canvas.shift, corner, room)
        canvas.shape(Box(x=0, y=0, width=X, height=SCREEN_HEIGHT - Y), PANEL, X, Y)
        split.minimap.draw(world, canvas, canvas.view)


def _frames(*panes: tuple[Edges, Colour]) -> Iterator[Drawn]:
    for (left, top, right, bottom), colour in panes:
        across, down = pane_edge(right - left, colour, False), pane_edge(bottom - top, colour, True)
        # Mirrored and never turned, since software GL draws upright sprites far more quickly.
        yield from (Drawn(across, left, top), Drawn(across, left, bottom, tall=-1))
        yield from (Drawn(down, left, top), Drawn(down, right, top, wide=-1))


@sprite
def pane_edge(paper: skia.Canvas, length: float, colour: Colour, down: bool) -> Edges:
    """The top of a pane's frame, or its left side, from the pane's corner."""
    if down:
        paper.rotate(90)
        paper.scale(1, -1)
    paper.drawPath(box(0, 0, length, 1), fill(INK))
    inner = box(INK_WIDTH, INK_WIDTH, length - 2 * INK_WIDTH, FRAME_WIDTH - INK_WIDTH)
    paper.drawPath(inner, fill(colour))
    return (0, 0, FRAME_WIDTH, length) if down else (0, 0, length, FRAME_WIDTH)


def _spread(world: World, frame: FrameContext) -> float:
    """How far apart the cabs are, as a share of what one camera can hold."""
    middles = [frame.middle(world.get(it, Body)) for it in followed(world, frame)]
    size, shares = (frame.shift.width, frame.shift.height), [0.0]
    for n in (0, 1):
        if size[n] > SCREEN[n]:
            apart = max(it[n] for it in middles) - min(it[n] for it in middles)
            shares.append(apart / (SCREEN[n] - HIDDEN[n] - 2 * BERTH))
    return max(shares)


def _deal_panes(world: World, frame: FrameContext) -> None:
    """Each gets the pane on their side, and their cab stays where it was, if that is in it."""
    places = {it: frame.middle(world.get(it.craft, Body)) for it in frame.watchers}
    ports, zoom = (HALVES, 1.0) if len(places) == 2 else (QUARTERS, QUARTER_ZOOM)
    downward = sorted(places, key=lambda it: places[it][1])
    order = [
        it for row in (downward[:2], downward[2:]) for it in sorted(row, key=places.__getitem__)
    ]
    for watcher, port in zip(order, ports, strict=False):
        seen = frame.view.to_screen(*places[watcher])
        x, y = (
            places[watcher][n]
            - (min(max(seen[n], port[n] + BERTH), port[n + 2] - BERTH) - port[n]) / zoom
            for n in (0, 1)
        )
        watcher.pane = View(x=x, y=y, zoom=zoom, port=port)


def _follow(world: World, frame: FrameContext, watcher: Watcher, split: Split) -> None:
    assert watcher.pane
    pane, body, bounds = watcher.pane, world.get(watcher.craft, Body), world.resource(Bounds)
    left, top, right, bottom = pane.edges
    size, middle = (right - left, bottom - top), frame.middle(body)
    ahead = aim_at(world, frame, [watcher.craft], 0)
    lagging = aim_at(world, frame, [watcher.craft], LAG)
    leaps = not frame.seconds or not pane.shows(*middle, margin=body.width)
    speed, moved = split.speeds.get(watcher.player, (0.0, 0.0)), []
    for n, extent in enumerate((bounds.width, bounds.height)):
        lead = (ahead[n] - middle[n]) * (1 - size[n] / SCREEN[n])  # a small pane looks less far
        room, aim = extent - HIDDEN[n] - size[n], lagging[n] - lead - size[n] / 2 - HIDDEN[n]
        seconds = LONG_ENOUGH if leaps else frame.elapsed * frame.flying
        now = pane.edges[n] - HIDDEN[n]
        moved.append(sprung(now, speed[n], min(max(aim, 0), room), seconds, room))
    (x, vx), (y, vy) = moved
    split.speeds[watcher.player] = vx, vy
    watcher.pane = View(x=x, y=y + TOP, zoom=pane.zoom, port=pane.port)
