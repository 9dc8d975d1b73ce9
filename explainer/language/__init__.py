"""Model values in words."""
