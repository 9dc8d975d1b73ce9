"""Independent checks. Nothing here imports the engine."""
