"""What is known, as integers."""
