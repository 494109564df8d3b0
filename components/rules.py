"""The `when` lines as data: a rule is a trigger, some tests and some actions.

Each of those is a component whose fields are the words of the line, in order. The reader, the
writer, the reference and the editor's menus all work from these declarations.
"""

from collections import deque
from collections.abc import Callable, Mapping
from math import inf
from typing import Annotated, Any, ClassVar, Literal, TypeAlias

from msgspec import Meta, field

from components.base import Component, Effect, Entity, Running, Value
from components.events import Event

CRAFT, WORLD, SELF, IT = "craft", "world", "self", "it"  # labels that are always there


def takes(kind: str, description: str, *, after: str = "") -> Meta:
    """Marks what a field of a trigger, test or action is written as, and after which word."""
    return Meta(description=description, extra={"takes": kind, "after": after})


LabelName: TypeAlias = Annotated[str, takes("label", "The thing")]
LabelNames: TypeAlias = Annotated[tuple[str, ...], takes("labels", "The things")]
Seconds: TypeAlias = Annotated[float, Meta(ge=0)]
Comparison: TypeAlias = Literal["<", "<=", "=", "!=", ">=", ">"]


class Clause(Component):
    """One part of a rule. A line calls it by its class's name in small letters, or by `words`."""

    words: ClassVar[tuple[str, ...]] = ()  # with "", the line starts at its first field
    of_the_craft: ClassVar[bool] = False  # it concerns `craft`, though it does not name it


class Trigger(Clause):
    """What sets a rule off."""


class Condition(Clause):
    """A test that must hold for a rule to act."""


class Action(Clause):
    """Something that a rule does."""


class Start(Trigger):
    """The flight begins, or the thing that carries the rule appears."""


class After(Trigger):
    """So long after the start."""

    seconds: Seconds


class Every(Trigger):
    """Again and again, first after so long."""

    seconds: Annotated[float, Meta(gt=0)]


class OnEvent(Trigger):
    """An event happens; with a label, only to that thing or on that pad."""

    words = ("",)

    event: Annotated[str, takes("event", "Its name")]
    label: LabelName = ""


class Compare(Condition):
    """A test that holds a figure against a number, or against a counter."""

    op: Annotated[Comparison, Meta(description="`<`, `<=`, `=`, `!=`, `>=` or `>`")]
    value: Annotated[float | str, takes("amount", "A number, or a counter")]


class FuelIs(Compare):
    """The fuel in the craft's tank."""

    words = ("fuel",)
    of_the_craft = True


class SpeedIs(Compare):
    """The craft's speed in units/s. In a landing or a crash, the speed at which it came."""

    words = ("speed",)
    of_the_craft = True


class RidersAre(Compare):
    """How many riders are aboard."""

    words = ("riders", "aboard")
    of_the_craft = True


class PlayerIs(Compare):
    """The number of the player whose craft it is, from 1."""

    words = ("player",)
    of_the_craft = True


class CabsAre(Compare):
    """How many cabs fly the shift."""

    words = ("cabs",)


class CounterIs(Condition):
    """A counter. Each starts at 0."""

    words = ("",)

    name: Annotated[str, takes("counter", "The counter")]
    op: Annotated[Comparison, Meta(description="`<`, `<=`, `=`, `!=`, `>=` or `>`")]
    value: Annotated[float | str, takes("amount", "A number, or a counter")]


class Chance(Condition):
    """Holds by luck. The same flight has the same luck."""

    share: Annotated[float, Meta(ge=0, le=1), takes("share", "From 0 to 1, or as `25%`")]


class Change(Value):
    """One word of a `set`: a field's new value, or with no field, a component to add or drop."""

    kind: type[Component]
    field: str = ""
    op: Literal["=", "+=", "-=", "add", "drop"] = "="
    value: Any = None  # in a link, the labels
    link: Literal["", "one", "many"] = ""
    least: float = -inf  # what `+=` and `-=` are held within
    most: float = inf
    lasting: bool = True  # a player's next craft has it too, unlike a speed or a fuel level


Changes: TypeAlias = Annotated[
    tuple[Change, ...], takes("changes", "`Component.field=VALUE`, `Component` or `-Component`")
]


class Show(Action):
    """Hidden things come back."""

    labels: LabelNames


class Hide(Action):
    """Things are no longer drawn or solid, and do not act."""

    labels: LabelNames


class Toggle(Action):
    """What is hidden is shown, and what is shown is hidden."""

    labels: LabelNames


class Remove(Action):
    """Things are gone for good."""

    labels: LabelNames


class Set(Action):
    """Changes a thing's components, the craft's or the world's. `+=` and `-=` work too."""

    label: Annotated[str, takes("target", "The thing, `craft` or `world`")]
    changes: Changes


class Displace(Action):
    """Moves a thing, with its path and all that stands on it."""

    words = ("move",)

    label: Annotated[str, takes("movable", "The thing, or `craft`")]
    how: Annotated[Literal["by", "to"], Meta(description="`to` places its corner")] = "by"
    x: Annotated[float, Meta(description="To the right")]
    y: Annotated[float, Meta(description="Down")]
    seconds: Annotated[float, Meta(ge=0), takes("number", "Else at once", after="in")] = 0.0


class Create(Action):
    """Spawns a blueprint, with its top left corner there."""

    words = ("spawn",)

    blueprint: Annotated[str, takes("blueprint", "What to spawn")]
    x: Annotated[float, Meta(description="To the right")]
    y: Annotated[float, Meta(description="Down")]
    origin: Annotated[str, takes("movable", "Count from its corner", after="from")] = ""
    label: Annotated[str, takes("new label", "All that it spawns share it", after="as")] = ""
    changes: Changes = ()


class Jump(Action):
    """Puts the craft's top left corner there. It keeps its speed."""

    words = ("teleport",)
    of_the_craft = True

    x: Annotated[float, Meta(description="To the right")]
    y: Annotated[float, Meta(description="Down")]


class Count(Action):
    """Adds to a counter, or with `to`, sets it."""

    name: Annotated[str, takes("new counter", "The counter")]
    how: Annotated[Literal["by", "to"], Meta(description="`to` sets it")] = "by"
    amount: Annotated[float | str, takes("amount", "A number, or a counter")] = 1.0


class Pay(Action):
    """Gives the player money. Less than 0 takes it, down to an empty purse."""

    of_the_craft = True

    cents: Annotated[float | str, takes("amount", "A number, or a counter")]


class Say(Action):
    """Shows a line, and speaks it."""

    text: Annotated[str, Meta(max_length=200), takes("text", "In quotes, if it holds `then`")]


class Sound(Action):
    """Plays a sound."""

    name: Annotated[str, takes("sound", "Its name")]


class Music(Action):
    """Plays a tune in place of the theme's. With no name, the music stops."""

    tune: Annotated[str, takes("tune", "Its name")] = ""


class Send(Action):
    """Sends an event, for other rules or a mod's systems. Any new name will do."""

    event: Annotated[str, takes("new event", "Its name")]
    label: Annotated[str, takes("label", "The thing that it is about")] = ""


class Crash(Action):
    """Wrecks the craft."""

    of_the_craft = True


class Wait(Action):
    """The rest of the rule comes later. Each firing waits by itself."""

    seconds: Seconds


class Rule(Value):
    """One `when` line."""

    trigger: Trigger
    tests: tuple[Condition, ...] = ()
    once: bool = False
    actions: tuple[Action, ...]
    file: str = ""
    line: int = 0


class Rules(Component):
    """The rules that a blueprint carries. The shift's own are on an entity with nothing else."""

    rules: Running[tuple[Rule, ...]]
    # Which of them wait for an event, by its name in small letters and then by label.
    listeners: Running[Mapping[str, Mapping[str, tuple[int, ...]]]]
    # The timers, soonest first: the age at which one is due, its rules, and which time that is.
    agenda: Running[tuple[tuple[int, tuple[int, ...], int], ...]]
    age: Running[int] = 0  # in steps; it stands still while it is hidden, or has no timers
    spent: Running[frozenset[int]] = frozenset()  # have had their `once`, or were switched off


class Firing(Value):
    """A rule that has been set off: what its tests and actions are told."""

    rule: Rule
    number: int  # among its carrier's rules
    carrier: Entity  # `self`
    craft: Entity  # that set it off, or else one that is in play
    others: tuple[Entity, ...] = ()  # with none that set it off, `craft` stands for these too
    thing: Entity | None = None  # `it`: what the event was about


class Pending(Value):
    """The rest of a rule, held up by a `wait`."""

    due: int  # the step
    firing: Firing
    next_action: int


class RuleState(Component):
    """What all the rules of a world share. Its mappings are replaced, never changed."""

    counters: Mapping[str, float] = {}
    pending: tuple[Pending, ...] = ()  # soonest first
    tune: str | None = None  # that the last `music` has asked for
    seed: int = 0
    draws: int = 0
    spawns: int = 0  # so far
    events: int = 0  # that rules have caused so far
    outbox: tuple[Event, ...] = ()  # sent by rules, and held until all systems can see them
    heard: tuple[Event, ...] = ()  # out of the last step's outbox: the rules have had these
    unheard: tuple[Event, ...] = ()  # that came after the rules had run in the last step
    limits_told: frozenset[tuple[str, str, int]] = frozenset()  # with the rule's file and line


class Vocabulary(Effect):
    """What the rules of a shift name, looked up when it was read."""

    events: Mapping[str, type[Event]] = {}  # by name in small letters
    sensors: Mapping[str, tuple[type[Component], ...]] = {}  # what a label brings; "" is any
    check_voice: Callable[[str], None] | None = None  # raises ValueError for an unknown name


class Spawned(Component):
    """Was spawned by a rule, and counts toward the limit of those."""

    stays_when_hidden = True

    weight: Running[int] = 1


class Sliding(Component):
    """Is on the way that a `move … in SECONDS` gave it."""

    dx: Running[float]  # in each step
    dy: Running[float]
    steps_left: Running[int]


class Unscaled(Component):
    """A resized thing's components as they first were, so that its outline stays sharp."""

    parts: Running[tuple[Component, ...]]  # only ever copied


class Trial(Value):
    """A rule was set off in a step. It acted, unless a test failed."""

    step: int
    firing: Firing
    failed: Condition | None = None


class RuleTrace(Effect):
    """The latest trials, oldest first. They are kept only in a world that was `set` one."""

    trials: deque[Trial] = field(default_factory=lambda: deque(maxlen=200))
