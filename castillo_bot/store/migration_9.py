"""Schema 9: the coach. Like any migration, it never changes."""

STEPS = (
    # A lesson that someone has finished, or a problem that they have answered. `solved` is 1 if at the first try.
    """CREATE TABLE studies (
        user_id BIGINT NOT NULL,
        item TEXT NOT NULL,
        solved BIGINT NOT NULL,
        done_at DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (user_id, item)
    )""",
    """CREATE TABLE reviews (
        user_id BIGINT NOT NULL,
        game_id BIGINT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
        review TEXT NOT NULL,
        PRIMARY KEY (user_id, game_id)
    )""",
    "CREATE INDEX reviews_of_game ON reviews (game_id)",
)
