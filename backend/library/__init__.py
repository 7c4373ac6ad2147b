"""Versions of the curriculum, and their review."""
