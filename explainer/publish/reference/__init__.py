"""The reference: a page for each technique, and the map of what builds on what."""
