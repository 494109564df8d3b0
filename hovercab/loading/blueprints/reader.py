"""A blueprint's file."""

from collections.abc import Sequence

from components.declarations import has_role
from components.flight import Body
from components.mask import Poses
from components.units import LARGEST_CRAFT
from hovercab.loading.blueprints.assembly import Blueprint, MisfitError, assemble, how_to_shrink
from hovercab.loading.blueprints.parts import FOR_THINGS, Kinds, take_tables
from hovercab.loading.blueprints.rules import take_rules, with_rules
from hovercab.loading.blueprints.shapes import take_shapes
from hovercab.loading.diagnostics import unknown
from hovercab.loading.mods.mod import name_of
from hovercab.loading.parsing.fields import settings_of
from hovercab.loading.parsing.toml import TomlFile
from hovercab.loading.pictures import PictureFields, take_picture
from hovercab.loading.rules.lexicon import Lexicon

A_CRAFT_HAS = ("Controls", "Seat")
FITTED_TO_SHAPES = ("Body", "Nozzles")


def read_blueprint(
    file: TomlFile,
    parent: Blueprint | None,
    kinds: Kinds,
    systems: Sequence[object],
    lexicon: Lexicon,
) -> Blueprint:
    """Or a ContentError."""
    shapes = take_shapes(file, lexicon.names("materials"))
    picture, size = take_picture(file, lexicon) or (None, None)
    shapes = (picture, *shapes) if picture else shapes
    rules = take_rules(file, parent.rules if parent else (), lexicon)
    kinds = {**kinds, **(parent.kinds if parent else {})}
    inherited = dict(parent.tables) if parent else {}
    if shapes:
        inherited = {name: t for name, t in inherited.items() if name not in FITTED_TO_SHAPES}
    body = {"width": size[0], "height": size[1]} if size else {}
    fields = ["rules", *settings_of(PictureFields)]
    tables = take_tables(file, {"Body": body} | inherited, kinds, lexicon.code.withheld, fields)
    for table, key in (("Thrusters", "sound"), ("Voiced", "voice")):
        named = str(tables.get(table, {}).get(key, ""))
        if named and named.lower() not in (known := lexicon.names(f"{key}s")):
            file.mistakes.add(file.line_of(key), unknown(key, named, known))
    file.mistakes.raise_any()

    look = parent.look if parent else name_of(file.path)
    if parent and not shapes:
        shapes = parent.shapes
    try:
        return with_rules(assemble(look, tables, shapes, kinds, systems), rules)
    except MisfitError as misfit:
        line = file.line_of(misfit.component) or file.line_of("picture")
        raise file.mistakes.refusal(line, str(misfit)) from None


def fault_as_craft(blueprint: Blueprint) -> str | None:
    """Why a player cannot fly it."""
    missing = [name for name in A_CRAFT_HAS if name not in blueprint.tables]
    if not has_role(blueprint.kinds.values(), "lifts"):
        missing.append(
            " or ".join(n for n, kind in FOR_THINGS.items() if has_role([kind], "lifts"))
        )
    if missing:
        return f'it has no {" and no ".join(missing)}: put `extends = "cab"` atop its blueprint'
    if extra := blueprint.named_with("not_flown"):
        return f"it has {' and '.join(extra)}: drop that with `without`"
    body, poses = blueprint.get(Body), blueprint.get(Poses)
    if not any(poses.right.rows):
        return "it has no solid shape but its legs: add one under `[[shapes]]`"
    if max(body.width, body.height) > LARGEST_CRAFT:
        how = how_to_shrink(blueprint.shapes)
        return f"it is too large: keep its sides within {LARGEST_CRAFT}{how}"
    if not poses.right_on_legs.rows[-1]:
        return "its shapes end above its Body's bottom: leave `height` out"
    return None
