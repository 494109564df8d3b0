"""The beam search for the quickest way over one leg. Start reading at `search`."""
