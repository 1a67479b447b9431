"""Schema 8: time zones, home channels, calls to a game, and leagues. Like any migration, it never changes."""

STEPS = (
    # `zone` is an IANA name, and `zone_since` the Unix time at which it was last changed.
    "ALTER TABLE servers ADD COLUMN zone TEXT",
    "ALTER TABLE servers ADD COLUMN zone_since DOUBLE PRECISION NOT NULL DEFAULT 0",
    "ALTER TABLE preferences ADD COLUMN zone TEXT",
    "ALTER TABLE preferences ADD COLUMN zone_since DOUBLE PRECISION NOT NULL DEFAULT 0",
    # The reminder of a streak is off while it has no language, and has no time while there is no streak.
    "ALTER TABLE preferences ADD COLUMN reminder_language TEXT",
    "ALTER TABLE preferences ADD COLUMN remind_at DOUBLE PRECISION",
    "ALTER TABLE preferences ADD COLUMN reminded_on TEXT NOT NULL DEFAULT ''",
    "CREATE INDEX preferences_to_remind ON preferences (remind_at) WHERE remind_at IS NOT NULL",
    # The calendar by which a try was begun, and when. With no zone it was the operator's.
    "ALTER TABLE daily_tries ADD COLUMN zone TEXT",
    "ALTER TABLE daily_tries ADD COLUMN begun DOUBLE PRECISION NOT NULL DEFAULT 0",
    # The days that a person could not play, which break no streak.
    """CREATE TABLE daily_excuses (
        user_id BIGINT NOT NULL,
        day TEXT NOT NULL,
        PRIMARY KEY (user_id, day)
    )""",
    """CREATE TABLE outages (
        shard BIGINT NOT NULL,
        began DOUBLE PRECISION NOT NULL,
        ended DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (shard, began)
    )""",
    # `request` is the id of the interaction that named the channel. `panel`, `previous` and `shows` are its panel's
    # address. `day` and `month` are the last that were seen to, and `trying` is a post whose outcome is not known.
    """CREATE TABLE homes (
        guild_id BIGINT PRIMARY KEY,
        channel_id BIGINT NOT NULL,
        request BIGINT NOT NULL,
        language TEXT NOT NULL,
        day TEXT NOT NULL,
        month TEXT NOT NULL,
        revision BIGINT NOT NULL DEFAULT 1,
        due DOUBLE PRECISION NOT NULL DEFAULT 0,
        panel BIGINT NOT NULL DEFAULT 0,
        previous BIGINT NOT NULL DEFAULT 0,
        shows BIGINT NOT NULL DEFAULT 0,
        trying TEXT NOT NULL DEFAULT '',
        tried_at DOUBLE PRECISION NOT NULL DEFAULT 0
    )""",
    "CREATE INDEX homes_due ON homes (due)",
    # Someone who is up for a game, and the channel in which they said so.
    """CREATE TABLE wishes (
        guild_id BIGINT NOT NULL,
        user_id BIGINT NOT NULL,
        channel_id BIGINT NOT NULL,
        by_days BIGINT NOT NULL,
        since DOUBLE PRECISION NOT NULL,
        until DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (guild_id, user_id)
    )""",
    # When a person first and last played in a server.
    """CREATE TABLE turnout (
        guild_id BIGINT NOT NULL,
        user_id BIGINT NOT NULL,
        first_at DOUBLE PRECISION NOT NULL,
        last_at DOUBLE PRECISION NOT NULL,
        PRIMARY KEY (guild_id, user_id)
    )""",
    "CREATE INDEX turnout_of_user ON turnout (user_id)",
    "INSERT INTO turnout SELECT guild_id, user_id, MIN(ended), MAX(ended) FROM seats JOIN games ON id = game_id "
    "WHERE guild_id <> 0 AND tally IS NOT NULL AND ended IS NOT NULL GROUP BY guild_id, user_id",
    # A channel can hold several tournaments, and one with a date first wakes to remind its people.
    "DROP INDEX tournaments_open",
    "UPDATE tournaments SET due = due - 600 WHERE stage = 'open' AND due_is_a_date = 1",
    # One whose organiser has been asked which time they meant.
    """CREATE TABLE tournament_drafts (
        id BIGINT PRIMARY KEY,
        until DOUBLE PRECISION NOT NULL,
        state TEXT NOT NULL
    )""",
    # 1 if it is a league's, whose id is then in `tournament_id`.
    "ALTER TABLE trophies ADD COLUMN league BIGINT NOT NULL DEFAULT 0",
)
