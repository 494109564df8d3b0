"""Whether a shift's rules, and those of all that it can spawn, fit the shift."""

from collections.abc import Iterator, Mapping

from components.base import Component
from components.declarations import has_role, marked, marks
from components.rules import CRAFT, Create, Jump, Rule, Rules
from hovercab.loading.diagnostics import Diagnostic, unknown
from hovercab.loading.rules.checks import Scope, check_rules
from hovercab.loading.rules.lexicon import Lexicon
from hovercab.loading.shifts.description import Shift, Sign
from hovercab.loading.shifts.labels import RESERVED
from hovercab.loading.shifts.parts import Parts, parts_of
from hovercab.loading.shifts.solids import all_spawns


def rules_within(shift: Shift, lexicon: Lexicon) -> list[tuple[Rule, Parts | None]]:
    """Its own and its blueprints', each with its carrier; or a blueprint's ContentError."""
    found: list[tuple[Rule, Parts | None]] = [(rule, None) for rule in shift.rules]
    blueprints = [shift.craft, *(spawn.blueprint for spawn in all_spawns(shift))]
    things = list({id(it): it.parts for it in blueprints}.values())
    unseen = [name for rule in shift.rules for name in _blueprints_in(rule)]
    seen = set[str]()
    while things or unseen:
        if not things:
            if (name := unseen.pop().lower()) not in seen and name in lexicon.names("blueprints"):
                seen.add(name)
                things.append(shift.blueprints[name])
            continue
        parts = things.pop()
        unseen += [name for *_, name in marked(parts, "blueprint")]
        for rule in (rule for it in parts if isinstance(it, Rules) for rule in it.rules):
            found.append((rule, parts))
            unseen += _blueprints_in(rule)
    return found


def check_shift_rules(
    shift: Shift,
    rules: list[tuple[Rule, Parts | None]],
    labels: Mapping[str, int],
    systems: list[object],
    lexicon: Lexicon,
) -> list[Diagnostic]:
    """Mistakes and warnings. `labels` has their lines, of broken ones too."""
    if not rules:
        return []
    things: dict[str, Parts | None] = dict.fromkeys(labels)
    things |= {it.label: parts_of(it)[0] for it in shift.things if it.label}
    scope = Scope(
        words=shift.code,
        systems=systems,
        blueprints=shift.blueprints,
        things={**things, CRAFT: shift.craft.parts},
        signs=[it.text for it in (*shift.scenery, *shift.props) if isinstance(it, Sign)],
    )
    found = check_rules(rules, scope)
    for label in sorted(labels.keys() & set(RESERVED)):
        message = f"to rules, `{label}` is always there: give this thing another label"
        found.append(Diagnostic(file=shift.file, line=labels[label], message=message))
    for rule in {id(rule): rule for rule, _ in rules}.values():
        faults = _faults_of(rule, shift, lexicon)
        found += [Diagnostic(file=rule.file, line=rule.line, message=it) for it in faults]
    return found


def _blueprints_in(rule: Rule) -> list[str]:
    spawned = [action.blueprint for action in rule.actions if isinstance(action, Create)]
    return spawned + [name for _, name in _set_blueprints(rule)]


def _set_blueprints(rule: Rule) -> Iterator[tuple[type[Component], str]]:
    for action in rule.actions:
        for change in getattr(action, "changes", ()):
            if (mark := marks(change.kind).get(change.field)) and mark.meaning == "blueprint":
                yield change.kind, change.value


def _faults_of(rule: Rule, shift: Shift, lexicon: Lexicon) -> Iterator[str]:
    named = list(_set_blueprints(rule))
    for action in rule.actions:
        if isinstance(action, Create):
            parts = shift.blueprints[action.blueprint]
            named += [(type(part), name) for part, _, name in marked(parts, "blueprint")]
        elif isinstance(action, Jump) and not (
            0 <= action.x < shift.width and 0 <= action.y < shift.height
        ):
            yield f"it teleports out of the field: keep within {shift.width} × {shift.height}"
    for kind, name in named:
        if name.lower() not in (known := lexicon.names("blueprints")):
            yield unknown(f"blueprint for {kind.__name__}", name, known)
        elif has_role([kind], "sends"):
            kinds = map(type, shift.blueprints[name.lower()])
            if barred := [it.__name__ for it in kinds if has_role([it], "not_sent")]:
                yield f"a {kind.__name__} cannot send `{name}`, as it has {' and '.join(barred)}"
