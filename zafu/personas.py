def personas() -> None:
    """Evaluate."""
