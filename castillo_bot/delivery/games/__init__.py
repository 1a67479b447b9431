"""A game's presenter: which messages it wants, and the word to the host of what has been seen."""
