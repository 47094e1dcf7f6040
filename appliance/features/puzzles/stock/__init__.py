"""All the puzzles that there are to give: shipped, from the club's games, and imported."""
