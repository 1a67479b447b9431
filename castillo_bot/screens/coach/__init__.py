"""The coach's screens: its menu, lessons, reviews, and positions to play again."""
