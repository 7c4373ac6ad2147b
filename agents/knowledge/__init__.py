"""The notes that answers are drawn from. Only `index` loads Chroma."""
