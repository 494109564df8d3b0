"""A fight that is won by flying."""
