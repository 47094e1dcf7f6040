"""The club rating, which follows from the results of wooden boards."""
