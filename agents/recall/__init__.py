"""Search over one user's memories. It needs no language model and keeps no index."""

from agents.recall.compression import compress
from agents.recall.entries import Entry, Found
from agents.recall.packing import features
from agents.recall.ranking import search

__all__ = ["Entry", "Found", "compress", "features", "search"]
