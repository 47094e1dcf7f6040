"""The puzzles that an admin has imported, which are in a file of their own."""
