"""Synthetic dialogues from the command line, and the soak test."""
