"""Homework: what a coach sets for a class, and how each pupil did."""
