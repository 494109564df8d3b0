"""Scenery that has a label. Rules can hide and move it, so it cannot be painted once."""

from msgspec import field
from msgspec.structs import replace

from components.base import Effect
from components.flight import Body
from components.labels import Label
from components.looks import Painted
from components.shapes import Oval
from hovercab.art.ambience.living import Ambience
from hovercab.art.scenery.pieces import piece, track
from hovercab.art.scenery.tracks import LANE_ALPHA, lane_dots
from hovercab.loading.diagnostics import legible
from hovercab.loading.shifts.description import Deco, Sign
from hovercab.render.canvas import Canvas
from hovercab.render.system import RenderSystem
from hovercab.render.things.things import OVERHANG
from systems.world import World


class MovingParts(Effect):
    """On a player: what moves on each kind of decoration, such as a flag's cloth."""

    by_kind: dict[str, Ambience] = field(default_factory=dict)


class DrawPieces(RenderSystem):
    """A block, sign or decoration is painted as the scenery is, and drawn where its Body is."""

    serves = Painted
    alike_in_panes = True
    is_slow = True

    def draw(self, world: World, canvas: Canvas) -> None:
        decos: dict[str, list[Body]] = {}
        for _, (body, painted) in world.query(Body, Painted):
            if canvas.view.shows(body.x, body.y, body.width, body.height, OVERHANG):
                what = painted.piece
                if isinstance(what, Sign) and what.text in canvas.language.signs:
                    what = replace(what, text=legible(canvas.language.signs[what.text]))
                elif isinstance(what, Deco):
                    decos.setdefault(what.kind, []).append(body)
                picture = piece(what, painted.home, canvas.theme, canvas.settings.high_contrast)
                canvas.sprite(picture, *canvas.place(body))
        for kind, bodies in decos.items():
            _draw_moving_parts(world, canvas, kind, bodies)


class DrawTracks(RenderSystem):
    """A lift with a label has its rails, and a mover its dotted lane, wherever it now runs."""

    serves = Label
    alike_in_panes = True
    is_slow = True

    def draw(self, world: World, canvas: Canvas) -> None:
        shift, light = canvas.shift, canvas.theme.light
        lifts = {pad.label for pad in shift.pads if pad.label and pad.motion}
        lanes = {mover.label: mover.motion for mover in shift.movers if mover.label}
        for thing, (body, label) in world.query(Body, Label) if lifts or lanes else ():
            if not (found := canvas.course_of(world, thing)):
                continue
            left, top, right, bottom = found[0].reach(found[1])
            if label.name in lifts:
                canvas.sprite(track(bottom - top, light), left + body.width / 2, top)
            elif motion := lanes.get(label.name):
                x = (left if motion.dx >= 0 else right) + body.width / 2
                y = (top if motion.dy >= 0 else bottom) + body.height / 2
                for dx, dy, r in lane_dots(motion):
                    dot = Oval(x=-r, y=-r, width=2 * r, height=2 * r)
                    canvas.shape(dot, light.colour, x + dx, y + dy, alpha=LANE_ALPHA)


def _draw_moving_parts(world: World, canvas: Canvas, kind: str, bodies: list[Body]) -> None:
    known = canvas.own(world, MovingParts).by_kind
    if kind not in known:
        theme = replace(canvas.theme, life=tuple(it for it in canvas.theme.life if it.on == kind))
        alone = (Deco(line=0, kind=kind, x=0, y=0),)
        known[kind] = Ambience(replace(canvas.shift, theme=theme, scenery=alone))
    if pictures := known[kind].pictures:
        poses = known[kind].at(canvas.seconds, canvas.settings.flashes).tolist()
        for x, y in map(canvas.place, bodies):
            for which, dx, dy, wide, tall, angle, alpha in poses:
                picture = pictures[int(which)]
                canvas.sprite(
                    picture, x + dx, y + dy, angle=angle, wide=wide, tall=tall, alpha=alpha
                )
