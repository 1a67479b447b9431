"""What a game that has ended adds to ratings, figures and the month's ranking."""
