"""Geometry, facts, puzzles and traces: frozen values, no I/O."""
