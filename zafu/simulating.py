def simulate() -> None:
    """Simulate dialogues."""


def soak() -> None:
    """Soak."""
