"""Schema 4: the castle of the day. Like any migration, it never changes."""

STEPS = (
    # One row, written when it is first needed.
    """CREATE TABLE daily_secret (
        id BIGINT PRIMARY KEY,
        secret TEXT NOT NULL
    )""",
    # `day` is YYYY-MM-DD. `margin` and `par` are NULL until the game is finished, and then outlive it.
    """CREATE TABLE daily_tries (
        user_id BIGINT NOT NULL,
        day TEXT NOT NULL,
        game_id BIGINT NOT NULL,
        margin BIGINT,
        par BIGINT,
        PRIMARY KEY (user_id, day)
    )""",
    # Who played or shared in which server.
    """CREATE TABLE daily_listings (
        guild_id BIGINT NOT NULL,
        day TEXT NOT NULL,
        user_id BIGINT NOT NULL,
        name TEXT NOT NULL,
        PRIMARY KEY (guild_id, day, user_id)
    )""",
    "CREATE INDEX daily_listings_of_user ON daily_listings (user_id)",
)
