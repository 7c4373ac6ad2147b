"""Comparisons of tuned models, and which of them each agent is to use."""
