"""What depends on several lines of a shift, and so is checked when all have been read."""
