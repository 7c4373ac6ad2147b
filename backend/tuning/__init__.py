"""Tuned models: how each compared with the one in use, and which is promoted."""
