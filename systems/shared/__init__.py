"""What more than one system needs. These are functions, not systems."""
