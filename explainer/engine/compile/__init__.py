"""Rules to offsets and decision trees."""
