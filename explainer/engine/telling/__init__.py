"""Firings to steps."""
