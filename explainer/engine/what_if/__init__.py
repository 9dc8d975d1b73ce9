"""Suppositions, and the choice among them."""
