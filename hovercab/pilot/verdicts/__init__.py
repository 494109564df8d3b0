"""Why a shift was not cleared, in a modder's words, with the line to blame. Start at `judge`."""
