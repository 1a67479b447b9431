"""What a presenter asks of a writer, as plain data."""

from typing import NamedTuple

from castillo_bot.discord_api.payloads import Digest
from castillo_bot.screens.screen import Screen

from .address import Token


class InChannel(NamedTuple):
    channel: int


class ToPerson(NamedTuple):
    user: int


Destination = InChannel | ToPerson


class Wanted(NamedTuple):
    # None if the message should not be there.
    screen: Screen | None = None
    digest: Digest = Digest()
    # Where it is posted, if it is missing or has news. With None, only an interaction's answer can post it.
    destination: Destination | None = None
    # An edit notifies no one, so for each new number but 0 it is posted again. Any other post is silent.
    news: int = 0
    # It is posted again, silently, to be the last in its channel.
    moves: bool = False
    # The tokens whose follow-ups may post it, best first. They cost nothing, and give it a token to be edited by.
    after: tuple[Token, ...] = ()
    # Seen only by the person whose interaction it answers.
    private: bool = False
    # Whether the bot may write in its channel, rather than by tokens alone.
    by_channel: bool = True
    # Something is thought to be refused in its channel, and only a call there can show that to be over.
    probe: bool = False
    # Once posted, it may be deleted but is never edited.
    fixed: bool = False
    # If Discord refuses it, it is done without.
    optional: bool = False
    # If it can no longer be edited, it is not worth a new message.
    stays_put: bool = False
    # Someone is waiting for the answer on another message, which should go first.
    yields: bool = False
    # Only answers draw it for now.
    paused: bool = False
    # Nothing will follow it, so its writer may give up.
    last: bool = False
    # What making its screen raised.
    fault: Exception | None = None
