"""The shift file. `reader` is the way in, and `description` what comes out."""
