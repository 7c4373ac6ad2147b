"""Studies: arms that change what a participant gets, and the analysis of them."""
