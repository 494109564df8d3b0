"""What every craft sounds like, and the ghost that it races."""
