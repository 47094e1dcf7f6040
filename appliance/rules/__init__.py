"""Pure chess: positions, moves, endings and PGN."""
