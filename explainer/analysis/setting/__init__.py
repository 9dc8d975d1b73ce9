"""What a setter asks of a draft: what it forces, what is wrong with it, what a clue would do."""
