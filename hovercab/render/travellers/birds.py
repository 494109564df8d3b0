"""Birds, and the ways that fierce ones will take. They are painted facing right."""

from __future__ import annotations

from components.flight import Body
from components.hazards import Deadly
from components.shapes import Point
from components.travellers import Bird, BirdPose
from hovercab.art import skia
from hovercab.art.edges import Edges
from hovercab.art.pen import box, clipped, fill, polygon, stroke
from hovercab.art.sprite import sprite
from hovercab.art.sprites.shapes import dot
from hovercab.art.style import INK, RED, WHITE, inked
from hovercab.render.canvas import Canvas
from hovercab.render.system import RenderSystem
from hovercab.render.things.things import draw_nothing, look_of
from systems.shared.boxes import centre
from systems.travellers.flit import FLIGHT_STEPS, pose_at, way_at
from systems.world import World

WAY_DOTS = 30
BIRD_SIZE = 12, 9
FEATHERS, WING, NECK = "#b4bdd6", "#8792b5", "#3fae96"
BEATS = (-1.0, -0.25, 0.7, 0.1)  # where a wing's tip is: up is negative
HORN = "#ff7a5c", 0.6  # of feet and beak


class DrawBirdWays(RenderSystem):
    """Red dots show the rest of a deadly bird's flight."""

    serves = Bird

    def draw(self, world: World, canvas: Canvas) -> None:
        step = world.clock.step
        for _, (body, bird, _) in world.query(Body, Bird, Deadly):
            if bird.left_at is not None and pose_at(step, bird):
                x, y = centre(body)
                flown = (step - bird.left_at) * WAY_DOTS // FLIGHT_STEPS
                for number in range(flown + 1, WAY_DOTS + 1):
                    dx, dy = way_at(number / WAY_DOTS, bird)
                    at = x - bird.offset[0] + dx, y - bird.offset[1] + dy
                    canvas.sprite(dot(RED), *at, alpha=0.7)


class DrawBirds(RenderSystem):
    """With no shapes it is a pigeon, which pecks as it sits. With shapes, it gets a wing."""

    serves = Bird

    def prepare(self, world: World, canvas: Canvas) -> None:
        for thing, _ in world.query(Bird):
            if not look_of(world, thing).shapes:
                canvas.appearance(thing).figure = draw_nothing

    def draw(self, world: World, canvas: Canvas) -> None:
        for entity, (body, bird) in world.query(Body, Bird):
            pose = pose_at(world.clock.step, bird)
            x, y = canvas.middle(body)
            wide, tall = body.width / BIRD_SIZE[0], body.height / BIRD_SIZE[1]
            wide *= -1 if body.faces_left else 1
            if not look_of(world, entity).shapes:
                pecks = pose is None and (canvas.seconds * 0.7 + entity * 0.37) % 2 < 0.15
                picture = pigeon(pose, world.find(entity, Deadly) is not None, pecks)
                canvas.sprite(picture, x, y, wide=wide, tall=tall)
            elif pose:
                canvas.sprite(bird_wing(pose[1]), x, y, wide=wide, tall=tall)


@sprite
def pigeon(paper: skia.Canvas, pose: BirdPose | None, fierce: bool, pecks: bool = False) -> Edges:
    """Around its origin. With no pose, it sits."""
    view, beat = pose or ("sit", 0)
    if view == "away":
        _paint_from_behind(paper, BEATS[beat], fierce)
        return -13, -11, 13, 9
    if view == "dive":
        paper.rotate((34, 26, 4, -24)[beat])  # and at the last, it flares to land
    if view == "sit" or (view, beat) == ("dive", 3):
        for x in (-0.6, 1.2):
            paper.drawPath(
                skia.Path().moveTo(x, 2).lineTo(x, 4.3).lineTo(x + 1.2, 4.3), stroke(*HORN)
            )
    lift = BEATS[beat] if view == "side" else -0.8
    if view != "sit":
        inked(paper, _wing(lift * 0.85, 1.5), "#667089", 0.35)
    head = (4.2, 0.8) if pecks else (3.4, -2.6) if view == "sit" else (4.2, -1.2)
    _paint_trunk(paper, head, fierce)
    if view == "sit":
        folded = skia.Path().moveTo(1.6, -0.6).quadTo(-1, -2, -4.8, 0.4).quadTo(0, 3, 1.6, -0.6)
        inked(paper, folded, WING, 0.2)
        for x in (-1.4, -2.6):
            paper.drawLine(x, -0.4, x + 0.3, 1, stroke("#3b4260", 0.5))
    else:
        inked(paper, _wing(lift, 0), WING, 0.35)
    return -11, -12, 10, 10


@sprite
def bird_wing(paper: skia.Canvas, beat: int) -> Edges:
    """For a bird that has shapes of its own."""
    inked(paper, _wing(BEATS[beat], 0), "#e3e9f4", 0.35)
    return -7, -10, 4, 8


def _paint_trunk(paper: skia.Canvas, head: Point, fierce: bool) -> None:
    trunk = skia.Path().addOval(skia.Rect(-4, -2, 4.2, 3))
    trunk = skia.Op(
        trunk, polygon([(-2, -1.4), (-7, -0.6), (-6.6, 1), (-2, 2.4)]), skia.PathOp.kUnion_PathOp
    )
    trunk = skia.Op(trunk, skia.Path().addCircle(*head, 1.9), skia.PathOp.kUnion_PathOp)
    inked(paper, trunk, FEATHERS, 0.45)
    with clipped(paper, trunk):
        paper.drawCircle(head[0] - 0.6, head[1] + 2, 1.6, fill(NECK))
        paper.drawPath(box(-7, -2, 1.3, 4), fill("#3b4260"))
    _paint_face(paper, *head, fierce)


def _wing(lift: float, ahead: float) -> skia.Path:
    tip = -2.5 + ahead, 8.5 * lift
    wing = skia.Path().moveTo(2, -0.4).quadTo(3 + ahead, 5 * lift, *tip)
    wing.lineTo(tip[0] - 2, tip[1] * 0.72).lineTo(tip[0] - 1, tip[1] * 0.55).lineTo(-3, 0.6).close()
    return wing


def _paint_face(paper: skia.Canvas, x: float, y: float, fierce: bool) -> None:
    paper.drawPath(
        polygon([(x + 1.5, y - 0.5), (x + 3.3, y + 0.4), (x + 1.4, y + 0.7)]), stroke(*HORN)
    )
    paper.drawCircle(x + 0.5, y - 0.3, 0.85, fill(RED if fierce else WHITE))
    paper.drawCircle(x + 0.7, y - 0.3, 0.4, fill(INK))
    if fierce:
        paper.drawLine(x - 0.6, y - 1.5, x + 1.5, y - 0.7, stroke(INK, 0.55))


def _paint_from_behind(paper: skia.Canvas, lift: float, fierce: bool) -> None:
    for side, reach in ((1, 9.5), (-1, 11)):
        wing = (
            skia.Path().moveTo(0, -1.8).quadTo(4 * side, 3 * lift - 4, reach * side, 7 * lift - 1)
        )
        for share in (0.85, 0.65, 0.45):
            wing.lineTo(reach * side * share, 6 * lift * share + 2 - share)
            wing.lineTo(reach * side * (share - 0.06), 6 * lift * share + 1 - share)
        wing.lineTo(0, 1.8).close()
        inked(paper, wing, WING, 0.4)
    inked(paper, skia.Path().addCircle(2, -2.6, 1.8), FEATHERS, 0.35)
    _paint_face(paper, 2, -2.6, fierce)
    inked(paper, skia.Path().addOval(skia.Rect(-2.8, -2.2, 2.8, 3)), FEATHERS, 0.35)
    inked(paper, polygon([(-0.4, 1), (1.2, 4.6), (-1.6, 5), (-4.2, 3.6)]), "#667089", 0.3)
