"""The Reflection agent: a short conversation before sitting. Only `agent` loads CrewAI."""
