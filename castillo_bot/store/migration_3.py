"""Schema 3: tournaments and seasons. Like any migration, it never changes."""

STEPS = (
    # `stage` is as for games. `busy` is 1 while its director has something to do before `due`.
    # `state` names nobody: its people are in `entrants`.
    """CREATE TABLE tournaments (
        id BIGINT PRIMARY KEY,
        guild_id BIGINT NOT NULL,
        channel_id BIGINT NOT NULL,
        stage TEXT NOT NULL,
        revision BIGINT NOT NULL,
        busy BIGINT NOT NULL,
        due DOUBLE PRECISION,
        due_is_a_date BIGINT NOT NULL,
        updated DOUBLE PRECISION NOT NULL,
        state TEXT NOT NULL,
        deck TEXT NOT NULL
    )""",
    "CREATE UNIQUE INDEX tournaments_open ON tournaments (channel_id) WHERE stage = 'open'",
    "CREATE INDEX tournaments_live ON tournaments (guild_id) WHERE stage IN ('open', 'ending')",
    """CREATE TABLE entrants (
        user_id BIGINT NOT NULL,
        tournament_id BIGINT NOT NULL REFERENCES tournaments (id) ON DELETE CASCADE,
        number BIGINT NOT NULL,
        name TEXT NOT NULL,
        language TEXT NOT NULL,
        PRIMARY KEY (user_id, tournament_id)
    )""",
    "CREATE INDEX entrants_of_tournament ON entrants (tournament_id)",
    # A trophy outlives its tournament, and a month's points their game.
    """CREATE TABLE trophies (
        user_id BIGINT NOT NULL,
        guild_id BIGINT NOT NULL,
        tournament_id BIGINT NOT NULL,
        mode TEXT NOT NULL,
        won_at DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (user_id, tournament_id)
    )""",
    # `day` is YYYY-MM-DD and `month` YYYY-MM, in the bot's time zone.
    """CREATE TABLE month_points (
        user_id BIGINT NOT NULL,
        game_id BIGINT NOT NULL,
        guild_id BIGINT NOT NULL,
        mode TEXT NOT NULL,
        month TEXT NOT NULL,
        day TEXT NOT NULL,
        points BIGINT NOT NULL,
        ended DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (user_id, game_id)
    )""",
    "CREATE INDEX month_points_of_server ON month_points (guild_id, mode, month, user_id)",
    # Whoever leads each month, kept as it goes. `number` tells apart those who tie; `user_id` is 0 once erased.
    """CREATE TABLE champions (
        guild_id BIGINT NOT NULL,
        mode TEXT NOT NULL,
        month TEXT NOT NULL,
        number BIGINT NOT NULL,
        user_id BIGINT NOT NULL,
        points BIGINT NOT NULL,
        PRIMARY KEY (guild_id, mode, month, number)
    )""",
    "CREATE INDEX champions_of_user ON champions (user_id)",
)
