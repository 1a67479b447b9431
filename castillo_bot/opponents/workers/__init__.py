"""The processes in which computer players search, and whose turn it is to use one."""
