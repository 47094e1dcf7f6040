"""Bot accounts and single sign-on."""

SQL = """
"""
