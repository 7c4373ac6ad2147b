"""The conversation before a session."""
