"""Examples and preferences to tune the three agents on, gathered, sifted and written out."""
