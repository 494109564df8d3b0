"""What is wrong with a shift, and what does nothing as it stands."""
