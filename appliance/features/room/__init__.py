"""What each pupil of a class is doing now."""
