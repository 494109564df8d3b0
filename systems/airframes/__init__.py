"""Other ways for a craft to fly: leaning, as a balloon, on wings."""
