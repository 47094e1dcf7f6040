"""The one kind of task, which cards, homework, puzzles and the course all set."""
