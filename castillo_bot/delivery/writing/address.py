"""Where a message is, how it can be edited, and what it is known to show."""

from dataclasses import dataclass, fields

from castillo_bot.screens.presses import Press

# Discord's 15 minutes, less a margin.
TOKEN_SECONDS = 14.5 * 60

# Which of its owner's messages it is: a kind and a number, both of the owner's choosing.
Key = tuple[str, int]


@dataclass(frozen=True, slots=True)
class Token:
    value: str
    at: float
    # A follow-up is edited by its id; any other message is its token's original.
    followup: bool = False

    @property
    def ends_at(self) -> float:
        return self.at + TOKEN_SECONDS


@dataclass(frozen=True, slots=True)
class Address:
    """It is stored as JSON, so a new field needs a default."""

    kind: str
    owner: int
    channel: int = 0
    # 0 while there is none. The one before it makes the nonce of the next.
    message: int = 0
    previous: int = 0
    private: bool = False
    in_thread: bool = False
    # Newest first. A second is kept until Discord has taken the answer that makes the first one good.
    tokens: tuple[Token, ...] = ()
    # Digests of the screen and of its picture, or 0 if in doubt; and the attachment that holds the picture.
    shows: int = 0
    picture: int = 0
    attachment: int = 0
    # The news that it was last posted for.
    notified: int = 0
    # Other messages have come under it: for everyone, or for these seats alone. A new post is under them all.
    buried: bool = False
    covered: tuple[int, ...] = ()

    # The rest are its presenter's notes, which the writer only carries.
    page: Press | None = None
    # What Discord has refused here: for a board, in its channel.
    obstacles: tuple[str, ...] = ()
    # Its reader has been told of those.
    told: bool = False
    # Its reader last played on another message.
    unused: bool = False
    # For a hand: the buried board whose work it does.
    instead_of: int = 0
    # For a board: its game's rate-limited calls, how many were looks at its channel, and if people talk there.
    calls: int = 0
    looks: int = 0
    talkative: bool = False
    # Tokens from its channel that edit no message.
    spares: tuple[Token, ...] = ()

    @property
    def key(self) -> Key:
        return self.kind, self.owner

    def __repr__(self) -> str:
        return f"<{self.kind} {self.owner} at {self.channel}/{self.message}>"


def merge(base: Address, ours: Address, theirs: Address) -> tuple[Address, Address | None]:
    """Our changes on top of another process's. If each has posted a message, the older one is returned too."""
    if ours.message == theirs.message:
        values = []
        for field in fields(Address):
            mine = getattr(ours, field.name)
            values.append(getattr(theirs, field.name) if mine == getattr(base, field.name) else mine)
        return Address(*values), None
    if ours.message == base.message:
        return theirs, None
    if theirs.message == base.message:
        return ours, None
    older, newer = sorted((ours, theirs), key=lambda address: address.message)
    return newer, older
