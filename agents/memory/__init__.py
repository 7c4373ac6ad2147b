"""Read a user's words for what should be remembered, with no language model."""
