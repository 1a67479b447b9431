"""discord.py Cogs, one a feature, and the table that takes each press to one of them."""
