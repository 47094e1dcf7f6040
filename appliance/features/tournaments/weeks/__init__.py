"""A tournament that is played over weeks: dates, postponed games, and what players send in."""
