"""Tournaments."""

SQL = """
"""
