"""Solves Slitherlink as a person would, and explains every step."""

__version__ = "0.1.0"
