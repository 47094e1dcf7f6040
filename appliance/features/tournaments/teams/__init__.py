"""Teams: their matches, leagues and standings."""
