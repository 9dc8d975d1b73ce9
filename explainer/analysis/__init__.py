"""Questions about a puzzle, answered by the engine and the oracle."""
