"""Pawn wars and the like: games for a lesson, with simple goals and no kings."""
