"""Review and analysis."""

SQL = """
"""
