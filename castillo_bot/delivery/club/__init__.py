"""What the bot writes with no game behind it: a home channel's panel and posts, and streak reminders."""
