"""The practice page: drills, review, the placement test and the chapters' puzzles."""
