"""Reading when a tournament is to start, as people type it in Spanish or English. Nothing is guessed."""
