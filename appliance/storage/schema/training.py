"""Drills, homework, repertoires and insights."""

SQL = """
"""
