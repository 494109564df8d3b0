"""What is not in the world, and only tells the player something."""
