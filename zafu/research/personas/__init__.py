"""`zafu eval personas`: invented listeners through a study's three arms."""
