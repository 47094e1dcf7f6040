"""Prize lists by age, rating band and sex."""
