"""Where a table is shown, and what the bot may do there. Each kind of place is one file."""
