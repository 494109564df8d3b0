"""`python -m hovercab`."""

import sys
from pathlib import Path

if __name__ == "__main__":
    # `-m` puts the current folder first on the path, where a `components.py` would hide ours.
    if Path(sys.path[0]).resolve() == Path.cwd().resolve() != Path(__file__).resolve().parents[1]:
        del sys.path[0]

    from hovercab.cli.main import main

    sys.exit(main())
