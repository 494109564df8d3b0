"""A flight as it is seen. All of it reads the world, and none of it changes the world."""
