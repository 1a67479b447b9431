"""Start-up: the client, logging in, registering commands, and doctor's checks."""
