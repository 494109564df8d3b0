"""The game's own actions, but for `wait`, which is the runner's."""

from components.base import Entity
from components.declarations import has_role
from components.events import Incident, Signal, Teleported
from components.flight import Body, Controls
from components.places import Deck
from components.players import Owner
from components.resources import Blueprints, Bounds
from components.riders import Rider
from components.rules import (
    WORLD,
    Count,
    Crash,
    Create,
    Displace,
    Firing,
    Hide,
    Jump,
    Music,
    Pay,
    Remove,
    RuleState,
    Say,
    Send,
    Set,
    Show,
    Sliding,
    Sound,
    Spawned,
    Toggle,
    Vocabulary,
)
from components.states import OUT_OF_PLAY, Standing
from components.units import nearest, steps
from systems.rules.changes import change_thing, change_world
from systems.rules.handlers import handles
from systems.rules.limits import LARGEST_SUM, LIMITS, SENDER_WEIGHT, may_emit, tell_once
from systems.rules.names import amount_of, give_label, things_named
from systems.shared.announcing import play_sound, say
from systems.shared.boxes import centre, jump
from systems.shared.crashes import crash
from systems.shared.decks import let_go
from systems.shared.hiding import at_hand, clear_deck, hide, is_hidden, show
from systems.shared.money import bonus_cabs_for, pay
from systems.shared.placing import spawn_blueprint
from systems.shared.travel import displace
from systems.world import World


@handles(Show)
def show_things(world: World, action: Show, firing: Firing) -> None:
    for thing in things_named(world, firing, *action.labels):
        show(world, thing)


@handles(Hide)
def hide_things(world: World, action: Hide, firing: Firing) -> None:
    for thing in _no_crafts(world, action.labels, firing):
        hide(world, thing)


@handles(Toggle)
def toggle_things(world: World, action: Toggle, firing: Firing) -> None:
    for thing in _no_crafts(world, action.labels, firing):
        (show if is_hidden(world, thing) else hide)(world, thing)


@handles(Remove)
def remove_things(world: World, action: Remove, firing: Firing) -> None:
    for thing in _no_crafts(world, action.labels, firing):
        with at_hand(world, thing):
            is_a_pad = world.find(thing, Deck) is not None
        if is_a_pad:  # riders, loads and garages go on naming it
            hide(world, thing, "removed")
            world.remove(thing, Spawned)
        else:
            clear_deck(world, thing)
            world.despawn(thing)


@handles(Set)
def set_fields(world: World, action: Set, firing: Firing) -> None:
    if action.label == WORLD:
        change_world(world, action.changes)
    for thing in things_named(world, firing, action.label):
        change_thing(world, thing, action.changes, firing)


@handles(Displace)
def move_things(world: World, action: Displace, firing: Firing) -> None:
    for thing in things_named(world, firing, action.label):
        body, count = world.get(thing, Body), steps(action.seconds)
        dx, dy = action.x, action.y
        if action.how == "to":
            dx, dy = dx - body.x, dy - body.y
        if world.find(thing, Controls):
            _leap(world, firing, thing, body.x + dx, body.y + dy)
            continue
        with at_hand(world, thing):
            if (way := world.find(thing, Sliding)) and action.how == "by" and count:
                dx, dy = dx + way.dx * way.steps_left, dy + way.dy * way.steps_left
            if count:
                world.add(thing, Sliding(dx=dx / count, dy=dy / count, steps_left=count))
                continue
            if way and action.how == "to":
                way.steps_left = 0
            displace(world, thing, dx, dy)
            for _, (carried, standing) in world.query(Body, Standing):
                if standing.deck == thing:
                    jump(carried, carried.x + dx, carried.y + dy)


@handles(Create)
def spawn_thing(world: World, action: Create, firing: Firing) -> None:
    state, parts = world.resource(RuleState), world.resource(Blueprints).parts[action.blueprint]
    kinds = [*map(type, parts), *(change.kind for change in action.changes)]
    weight = SENDER_WEIGHT if has_role(kinds, "sends", "costly") else 1
    origins = [world.get(it, Body) for it in things_named(world, firing, action.origin)]
    for origin in origins if action.origin else [Body()]:
        if sum(it.weight for _, (it,) in world.query(Spawned)) + weight > LIMITS["things"]:
            return tell_once(world, "things", firing)
        if state.spawns >= LIMITS["spawns"]:
            return tell_once(world, "spawns", firing)
        state.spawns += 1
        x, y = origin.x + action.x, origin.y + action.y
        thing = spawn_blueprint(world, action.blueprint, x, y, Spawned(weight=weight))
        if action.changes:
            change_thing(world, thing, action.changes, firing)
        if action.label:
            with at_hand(world, thing):
                give_label(world, thing, action.label)
    return None


@handles(Jump)
def teleport(world: World, action: Jump, firing: Firing) -> None:
    _leap(world, firing, firing.craft, action.x, action.y)


@handles(Count)
def count(world: World, action: Count, firing: Firing) -> None:
    state, value = world.resource(RuleState), amount_of(world, action.amount)
    if action.how == "by":
        value += state.counters.get(action.name, 0.0)
        if value % 1:
            value = round(value, 9)  # so 0.1 + 0.2 is 0.3
    if abs(value) > (most := LIMITS["counter"]):
        value = most if value > 0 else -most
        tell_once(world, "counter", firing)
    state.counters = {**state.counters, action.name: value}


@handles(Pay)
def pay_cents(world: World, action: Pay, firing: Firing) -> None:
    cents = max(-LARGEST_SUM, min(LARGEST_SUM, amount_of(world, action.cents)))
    if may_emit(world, firing, 1 + bonus_cabs_for(max(0, nearest(cents)))):
        pay(world, firing.craft, nearest(cents))


@handles(Say)
def say_text(world: World, action: Say, firing: Firing) -> None:
    if may_emit(world, firing):
        say(world, _source(world, firing), action.text)


@handles(Sound)
def make_sound(world: World, action: Sound, firing: Firing) -> None:
    if may_emit(world, firing):
        play_sound(world, _source(world, firing), action.name)


@handles(Music)
def change_music(world: World, action: Music, _: Firing) -> None:
    world.resource(RuleState).tune = action.tune


@handles(Send)
def send_event(world: World, action: Send, firing: Firing) -> None:
    kind = world.resource(Vocabulary).events.get(action.event.lower())
    state, craft = world.resource(RuleState), firing.craft
    named = things_named(world, firing, action.label)
    for thing in named if action.label else [_source(world, firing)]:
        if not may_emit(world, firing):
            return
        if kind is None:
            about = None if thing == craft else thing
            state.outbox += (Signal(craft=craft, name=action.event, thing=about),)
        elif issubclass(kind, Incident):
            x, y = centre(world.get(thing, Body))
            state.outbox += (kind(craft=craft, thing=thing, x=x, y=y),)
        else:
            state.outbox += (kind(craft=craft),)


@handles(Crash)
def wreck(world: World, _: Crash, firing: Firing) -> None:
    if _is_in_play(world, firing.craft):
        crash(world, firing.craft, "rule")


def _no_crafts(world: World, labels: tuple[str, ...], firing: Firing) -> list[Entity]:
    """`self` or `it` can turn out to be a craft or a rider, which must stay."""
    things = things_named(world, firing, *labels)
    return [it for it in things if not (world.find(it, Owner) or world.find(it, Rider))]


def _source(world: World, firing: Firing) -> Entity:
    """The thing that carries a rule, if it is in the field; or else the craft."""
    return firing.carrier if world.find(firing.carrier, Body) else firing.craft


def _is_in_play(world: World, craft: Entity) -> bool:
    return craft in world and not world.has_any(craft, OUT_OF_PLAY)


def _leap(world: World, firing: Firing, craft: Entity, x: float, y: float) -> None:
    if not (_is_in_play(world, craft) and may_emit(world, firing)):
        return
    if world.find(craft, Standing):
        let_go(world, craft)
    body = world.get(craft, Body)
    x = max(0.0, min(x, world.resource(Bounds).width - body.width))
    dx, dy = x - body.x, y - body.y
    jump(body, x, y)
    x, y = centre(body)
    world.resource(RuleState).outbox += (
        Teleported(craft=craft, thing=craft, x=x, y=y, dx=dx, dy=dy),
    )
