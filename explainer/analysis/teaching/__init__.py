"""What the engine works out for a lesson: moments, and the reasons for and against marks."""
