"""The game library."""

SQL = """
"""
