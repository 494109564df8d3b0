"""JSON Schemas for a mod's files, made from the very types that they are read into."""

import json
from collections.abc import Mapping
from math import isfinite
from typing import Any

import msgspec

from hovercab.loading.badges import Badge
from hovercab.loading.blueprints.parts import FOR_PASSENGERS, FOR_THINGS, Kinds
from hovercab.loading.blueprints.shapes import ShapeTable
from hovercab.loading.campaigns import CampaignFile
from hovercab.loading.fittings import RELATIVE, FittingFields
from hovercab.loading.kits import Piece, Place, Trick
from hovercab.loading.mods.mod import Manifest
from hovercab.loading.parsing.fields import fields_of, settings_of
from hovercab.loading.passengers import PassengerFields
from hovercab.loading.pictures import PictureFields
from hovercab.loading.speech.voices import Voice

Schema = dict[str, Any]

RULES: Schema = {
    "rules": {
        "type": ["string", "array"],
        "items": {"type": "string"},
        "description": "`when` lines",
    }
}


def schemas() -> dict[str, str]:
    """The text of each, by the name of its file."""
    made = {
        "mod": schema_of(Manifest),
        "campaign": schema_of(CampaignFile),
        "badges": _table({"badge": {"type": "array", "items": schema_of(Badge)}}),
        "voice": schema_of(Voice),
        "generator": _table(
            {
                kind.__name__.lower(): {"type": "array", "items": schema_of(kind)}
                for kind in (Place, Piece, Trick)
            }
        ),
        "blueprint": _with_components(RULES, FOR_THINGS),
        "fitting": _fitting(),
        "passenger": _with_components(schema_of(PassengerFields)["properties"], FOR_PASSENGERS),
    }
    draft = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return {f"{name}.json": json.dumps(draft | made[name], indent=1) + "\n" for name in made}


def schema_of(kind: type[msgspec.Struct]) -> Schema:
    """Of the fields that a file may set."""
    names = settings_of(kind)
    types = {f.name: f.type for f in msgspec.structs.fields(kind)}
    fields = [field for field in fields_of(kind) if field.name in names]
    properties = {field.name: msgspec.json.schema(types[field.name]) for field in fields}
    for field in fields:
        if field.default not in (msgspec.NODEFAULT, None) and _is_finite(field.default):
            properties[field.name]["default"] = field.default
    required = [field.name for field in fields if field.required]
    return _table(properties) | {"description": kind.__doc__ or "", "required": required}


def _with_components(own: Mapping[str, Schema], kinds: Kinds) -> Schema:
    # With `extends`, a field that a component requires may come from the parent.
    components: dict[str, Schema] = {
        name: schema_of(kind) | {"required": []} for name, kind in kinds.items()
    }
    return _table(
        {
            "extends": {"type": "string", "description": "The file to start from, by its name"},
            "without": {"type": "array", "items": {"enum": list(kinds)}},
            "shapes": {"type": "array", "items": schema_of(ShapeTable)},
            **schema_of(PictureFields)["properties"],
            **own,
            **components,
        }
    )


def _fitting() -> Schema:
    own = schema_of(FittingFields)
    whole = _with_components(own["properties"] | RULES, FOR_THINGS) | {"required": own["required"]}
    for name in ("extends", *settings_of(PictureFields)):
        del whole["properties"][name]
    for name in FOR_THINGS:
        for field in whole["properties"][name]["properties"].values():
            if field.get("type") in ("number", "integer"):
                field.update(type=[field["type"], "string"], pattern=RELATIVE)
    return whole


def _table(properties: Mapping[str, Schema]) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


def _is_finite(value: object) -> bool:
    return not isinstance(value, float) or isfinite(value)
