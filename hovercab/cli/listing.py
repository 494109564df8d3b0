"""List the campaigns and their shifts."""

import json
from argparse import ArgumentParser, Namespace

from hovercab.cli.common import FINE
from hovercab.loading.library import Library

NAME = "list"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, and nothing else")


def run(arguments: Namespace) -> int:
    library = Library()
    rows = [
        {"campaign": campaign.name, "number": n, "name": library.load(path).name, "path": str(path)}
        for campaign in library.campaigns
        for n, path in enumerate(campaign.shifts, start=1)
    ]
    if arguments.json:
        print(json.dumps(rows))
        return FINE
    for row in rows:
        if row["number"] == 1:
            print(row["campaign"])
        print(f"{row['number']:4}  {row['name']}")
    return FINE
