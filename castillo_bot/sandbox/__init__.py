"""A small Discord on 127.0.0.1, for the demo, the benchmark and the fault tests. It knows nothing of the game."""

from .commands import Upload
from .interactions import Interaction
from .messages import Control, Message, Write
from .players import RandomTable, Stuck
from .process import BotDidNotStart, BotProcess
from .server import Sandbox
from .trouble import Call, Mishap
from .wire import Answer, NotOffered, Permission
from .world import Channel, Guild, User

__all__ = [
    "Answer",
    "BotDidNotStart",
    "BotProcess",
    "Call",
    "Channel",
    "Control",
    "Guild",
    "Interaction",
    "Message",
    "Mishap",
    "NotOffered",
    "Permission",
    "RandomTable",
    "Sandbox",
    "Stuck",
    "Upload",
    "User",
    "Write",
]
