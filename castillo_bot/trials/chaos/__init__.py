"""Games played while the bot is killed and its calls fail, and the checks that none was lost."""
