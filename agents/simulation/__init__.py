"""Synthetic dialogues between an invented client and a therapist, after Tell Me."""
