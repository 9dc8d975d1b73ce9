"""Views of a trace."""
