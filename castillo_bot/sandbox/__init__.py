"""A small Discord on 127.0.0.1, for the demo, the benchmark and the fault tests. It knows nothing of the game."""

from .buckets import BucketSize
from .commands import Upload
from .interactions import Interaction
from .messages import Control, Message, Write
from .players import RandomTable, Stuck
from .process import BotDidNotStart, BotProcess
from .server import Sandbox
from .trouble import Call, Mishap
from .wire import Answer, NotOffered, Permission
from .world import Channel, Guild, Role, User

__all__ = [
    "Answer",
    "BotDidNotStart",
    "BotProcess",
    "BucketSize",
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
    "Role",
    "Sandbox",
    "Stuck",
    "Upload",
    "User",
    "Write",
]
