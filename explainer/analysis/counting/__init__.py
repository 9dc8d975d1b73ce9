"""Exact counts of loops, of a puzzle's solutions, and of puzzles. Pure Python, with no SAT."""

# Default limits on work, in states of the frontier visited.
COUNTING_BUDGET = 20_000_000
# Finding solutions remembers every state that it visits, so this one also bounds the memory.
FINDING_BUDGET = 5_000_000
