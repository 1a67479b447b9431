"""A place as it is kept in its game's row. Reading one needs nothing of Discord."""

from pydantic import BaseModel

from castillo_bot.host.session import Session


class StoredPlace(BaseModel):
    kind: str
    channel: int
    server: int | None
    own_thread: bool = False


def channel_of(session: Session) -> int | None:
    """None if its place is damaged."""
    try:
        return StoredPlace.model_validate_json(session.place).channel
    except ValueError:
        return None
