"""The front door, what is on in a server, and what the bot says first."""
