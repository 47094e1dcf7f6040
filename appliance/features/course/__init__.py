"""The first steps and the endgames, and how far each person has come in them."""
