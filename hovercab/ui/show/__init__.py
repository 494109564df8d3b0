"""A flight as it is seen. These read the world, and never change it."""
