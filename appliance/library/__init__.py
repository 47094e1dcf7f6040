"""The game library."""
