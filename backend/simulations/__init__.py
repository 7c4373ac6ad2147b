"""Batches of synthetic dialogues between a simulated client and therapist."""
