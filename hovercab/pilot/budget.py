"""Apart, so that the command line can name it without loading the pilots."""

BUDGET_SECONDS = 30.0  # for which the ace searches, unless it is told otherwise
