"""The tables that people open themselves: what they may choose, and the terms that follow."""
