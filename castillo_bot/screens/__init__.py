"""A view in, a message out, as plain data."""
