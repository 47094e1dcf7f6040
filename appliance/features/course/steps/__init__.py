"""The first steps: from how a rook moves to how a game is begun."""
