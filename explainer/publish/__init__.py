"""Lessons, techniques, walkthroughs and reports, as a static site."""
