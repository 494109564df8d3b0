"""What riders and other things say, seen and heard."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import atan2, pi

from msgspec import field

from components.base import Effect, Entity
from components.choice import Demand
from components.effects import Cue
from components.events import Said, Spoke
from components.flight import Body
from components.riders import Rider, Riding
from components.shapes import Point
from components.states import Standing
from components.units import TOP
from hovercab.art.edges import Edges, grown
from hovercab.art.interface import marks
from hovercab.art.lettering import LONGEST_TEXT
from hovercab.art.sprite import Sprite
from hovercab.art.style import INK, PAPER
from hovercab.loading.passengers import Utterance
from hovercab.render.canvas import Canvas
from hovercab.render.context import FrameContext
from hovercab.render.matches.badges import badge_on
from hovercab.render.mixer import Mixer
from hovercab.render.places.decks import plates
from hovercab.render.pulse import FIGURES_PULSE
from hovercab.render.system import RenderSystem, SoundSystem
from hovercab.render.view import PLAIN_VIEW, View
from systems.shared.amounts import clamp
from systems.world import World

SECONDS, GROWING, FADING = 2.2, 0.14, 0.2
GAP = 3.0  # kept around a cab
SPEAKER_HEIGHT = 19.0
GLIDE = 14.0  # how quickly a bubble makes way, in 1/s
# From the speaker's head: sideways in half widths, and down in units. The best come first.
SPOTS = [(x, y) for y in (-18, -34, 40, -52) for x in (0, 0.7, -0.7, 1.3, -1.3)]


@dataclass
class Bubble:
    """One speech bubble, and where it is."""

    picture: Sprite
    head: Point
    stays: bool = False  # even if its speaker goes
    badge: Sprite | None = None  # of the player whose fare speaks
    age: float = 0.0
    spot: Point = SPOTS[0]
    offset: Point | None = None  # from the head, on its way to the spot


class Bubbles(Effect):
    """On a player: the speech bubbles that they see."""

    by_speaker: dict[Entity, Bubble] = field(default_factory=dict)
    kept_clear: Sequence[Edges] = ()  # what else in the field they must not cover


class DrawBubbles(RenderSystem):
    """A bubble grows from its speaker, stays on the screen, and keeps off the cab."""

    def update(self, world: World, frame: FrameContext) -> None:
        bubbles = frame.own(world, Bubbles).by_speaker
        for cue in frame.cues:
            if cue.event and (speech := speech_in(world, frame, cue)):
                speaker, said = speech
                is_one_too_many = bubbles or not frame.view.shows(cue.x, cue.y)
                if is_one_too_many and is_hail(cue) and world.query(Demand):
                    continue  # their card speaks for them
                root = _head(world, frame, speaker) or (cue.x, cue.y)
                stays = isinstance(cue.event, Said)
                badge = None if stays or is_hail(cue) else badge_on(world, cue.event.craft)
                bubbles[speaker] = Bubble(marks.bubble(said.text), root, stays, badge)
        if not bubbles:
            return
        avoided = None if frame.can_skip(FIGURES_PULSE) else _avoided(world, frame)
        for person, bubble in list(bubbles.items()):
            bubble.age += frame.elapsed
            head = _head(world, frame, person)
            if bubble.age <= SECONDS and (head or bubble.stays):
                _make_way(frame, bubble, head or bubble.head, avoided)
            else:
                del bubbles[person]

    def draw(self, world: World, canvas: Canvas) -> None:
        for bubble in canvas.own(world, Bubbles).by_speaker.values():
            if canvas.is_split and not canvas.view.shows(*bubble.head):
                continue
            swollen = 1 - (1 - min(1.0, bubble.age / GROWING)) ** 2
            size = swollen * min(1.0, (SECONDS - bubble.age) / FADING)
            head_x, head_y = bubble.head
            dx, dy = bubble.offset or (0, 0)
            picture = bubble.picture
            x, y = head_x + dx * size, head_y + dy * size
            x, y = _on_screen(x, y, picture.width * size, picture.height * size, canvas.view)
            reach = max(0.0, picture.width / 2 - 11) * size
            root = min(max(head_x, x - reach), x + reach), y + (4.5 if dy < 0 else -4.5) * size
            angle = atan2(head_y - root[1], (head_x - root[0]) / 2) - pi / 2
            canvas.sprite(marks.tail(INK, 4.4), *root, angle=angle, wide=size, tall=1.2 * size)
            canvas.sprite(picture, x, y, wide=size, tall=size)
            canvas.sprite(marks.tail(PAPER, 3.3), *root, angle=angle, wide=size, tall=0.95 * size)
            if bubble.badge:
                left = x - (picture.width / 2 + 1.5) * size
                canvas.sprite(bubble.badge, left, y, wide=size, tall=size)


class SayBubbles(SoundSystem):
    """The words of a bubble are spoken, in the speaker's own voice."""

    def sound(self, world: World, mixer: Mixer) -> None:
        for cue in mixer.cues:
            if cue.event and (speech := speech_in(world, mixer, cue)):
                mixer.say(speech[1], cue.x)


def is_hail(cue: Cue) -> bool:
    """Whether a rider only calls for a cab."""
    return isinstance(cue.event, Spoke) and cue.event.call in ("hey", "taxi")


def speech_in(world: World, frame: FrameContext, cue: Cue) -> tuple[Entity, Utterance] | None:
    """Who has said what, if anybody has."""
    event = cue.event
    if isinstance(event, Spoke) and (rider := world.find(event.rider, Rider)):
        return event.rider, frame.passenger(rider).says(event.call, event.pad, frame.language)
    if isinstance(event, Said) and (text := str(event.text)[:LONGEST_TEXT].strip()):
        rider = world.find(event.thing, Rider)
        voice = event.voice or (frame.passenger(rider).voice if rider else frame.voice)
        text = frame.language.lines.get(text, text)[:LONGEST_TEXT]
        return event.thing, Utterance(text=text, voice=voice, language=frame.language.spelling)
    return None


def _avoided(world: World, frame: FrameContext) -> list[Edges]:
    cabs = (world.get(it, Body) for it in frame.crafts)
    avoided = [grown((it.x, it.y, it.x + it.width, it.y + it.height), GAP) for it in cabs]
    return [*avoided, *plates(world, frame), *frame.own(world, Bubbles).kept_clear]


def _make_way(
    frame: FrameContext, bubble: Bubble, head: Point, avoided: list[Edges] | None
) -> None:
    """With nothing given to avoid, it keeps its spot. Else it adds itself, for the next."""
    width, height = size = bubble.picture.width, bubble.picture.height
    bubble.head = head
    if avoided is not None:
        speaker = head[0] - GAP, head[1], head[0] + GAP, head[1] + SPEAKER_HEIGHT
        bubble.spot = free_spot(head, size, [*avoided, speaker], bubble.spot, frame.view)
    x, y = centre_at(bubble.spot, head, size, frame.view)
    if avoided is not None:
        avoided.append((x - width / 2, y - height / 2, x + width / 2, y + height / 2))
    dx, dy = x - head[0], y - head[1]
    was_x, was_y = bubble.offset or (dx, dy)
    share = min(1.0, GLIDE * frame.elapsed)
    bubble.offset = was_x + (dx - was_x) * share, was_y + (dy - was_y) * share


def free_spot(
    head: Point, size: Point, obstacles: Sequence[Edges], current: Point, view: View = PLAIN_VIEW
) -> Point:
    """The spot that it has, unless that covers something. The first obstacle matters most."""
    for avoided in (obstacles, obstacles[:1]):
        for spot in (current, *SPOTS):
            x, y = centre_at(spot, head, size, view)
            left, top = x - size[0] / 2, y - size[1] / 2
            right, bottom = left + size[0], top + size[1]
            if not any(a < right and left < c and b < bottom and top < d for a, b, c, d in avoided):
                return spot
    return current


def centre_at(spot: Point, head: Point, size: Point, view: View = PLAIN_VIEW) -> Point:
    return _on_screen(head[0] + spot[0] * size[0] / 2, head[1] + spot[1], *size, view)


def _on_screen(x: float, y: float, width: float, height: float, view: View) -> Point:
    left, top, right, bottom = view.edges
    x = clamp(x, left + width / 2, right - width / 2)
    return x, clamp(y, top + TOP + height / 2, bottom - height / 2)


def _head(world: World, frame: FrameContext, person: Entity) -> Point | None:
    if riding := world.find(person, Riding):
        body, above = world.get(riding.craft, Body), 1.0
    elif world.find(person, Standing):
        body, above = world.get(person, Body), 6.0
    elif not world.find(person, Rider) and (thing := world.find(person, Body)):
        body, above = thing, 1.0
    else:
        return None
    x, y = frame.place(body)
    return x + body.width / 2, y - above
