"""How a session went, in its listener's view."""
