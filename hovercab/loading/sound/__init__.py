"""Effects, instruments and tunes: files to checked descriptions."""
