"""Pixels to puzzles, on numpy alone. Only `decoding` needs Pillow, which the page does without."""
