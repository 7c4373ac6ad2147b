"""A model as a judge, for evaluations. Nothing that a listener gets depends on it."""
