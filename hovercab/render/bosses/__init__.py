"""A fight, as it is seen and heard."""
