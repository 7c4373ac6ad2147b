"""Backing an install up, restoring it, and moving it. None of these starts a `Runtime`."""
