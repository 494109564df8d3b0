"""Files in, checked descriptions out; or mistakes, each with its file and line."""
