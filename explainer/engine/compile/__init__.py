"""Rules to offsets, and the search for them on a board."""
