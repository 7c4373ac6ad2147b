"""What Zafu remembers of a user, which they can see, correct and delete."""
