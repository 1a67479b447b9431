"""What brings people back to a server: what is on, who is up for a game, and its news."""
