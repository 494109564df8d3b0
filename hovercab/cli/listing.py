"""List the campaigns and their shifts."""

from argparse import ArgumentParser, Namespace

from hovercab.cli.shared.mods import all_campaigns, registry_of
from hovercab.cli.shared.status import FINE, JsonReport

NAME = "list"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, and nothing else")


def run(arguments: Namespace) -> int | JsonReport:
    rows = [
        {
            "campaign": campaign.name,
            "number": number,
            "name": campaign.library.load(path).name,
            "path": campaign.library.shown(path),
        }
        for campaign in all_campaigns(registry_of(arguments))
        for number, path in enumerate(campaign.shifts, start=1)
    ]
    if arguments.json:
        return JsonReport(rows)
    for row in rows:
        if row["number"] == 1:
            print(row["campaign"])
        print(f"{row['number']:4}  {row['name']}")
    return FINE
