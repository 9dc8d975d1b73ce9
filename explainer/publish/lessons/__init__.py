"""Lesson files: reading them, and turning them into pages."""
