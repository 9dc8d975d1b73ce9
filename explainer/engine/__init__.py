"""The forward-chaining engine."""
