"""Makes the puzzles that Rookhall ships. The method is in docs/development/puzzles.md."""
