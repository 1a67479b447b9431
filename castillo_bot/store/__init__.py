"""SQL and migrations: SQLite by default, PostgreSQL for several machines."""
