"""Tune a model on an exported dataset, and compare it with the one in use."""
