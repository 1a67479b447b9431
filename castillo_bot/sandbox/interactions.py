"""Interactions: one answer, in 3 seconds, and then a token that lasts 15 minutes."""

import asyncio
import secrets
import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field

from .commands import choice_breaches
from .files import Attachment
from .gateway import Gateway
from .history import History, Uploads
from .installs import Authority, app_permissions, context
from .ledger import Ledger
from .messages import Message, Via
from .trouble import Trouble
from .wire import APP_ID, EPHEMERAL, UPLOAD_LIMIT, Answer, Ask, Breach, Json, Refusal
from .world import Channel, User

_TOKEN_SECONDS = 15 * 60
# Past this many, the token that has gone unused for longest expires early.
_TOKENS_KEPT = 200_000
_USER_INSTALL_FOLLOWUPS = 5
_FITTING = {
    Ask.COMMAND: {Answer.REPLY, Answer.DEFERRED_REPLY},
    Ask.PRESS: {Answer.REPLY, Answer.DEFERRED_REPLY, Answer.DEFERRED_UPDATE, Answer.UPDATE},
    Ask.AUTOCOMPLETE: {Answer.CHOICES},
}


@dataclass(eq=False, slots=True)
class Interaction:
    """A command or a press, and what came of it."""

    id: int
    ask: Ask
    user: User
    channel: Channel
    source: Message | None = field(default=None, repr=False)
    command: str = ""
    uploads: tuple[Attachment, ...] = field(default=(), repr=False)
    # False if it failed in the client, or no bot was there to take it.
    delivered: bool = False
    # None if the person saw "This interaction failed".
    answer: Answer | None = None
    # From sending to the answer.
    seconds: float = 0.0
    # The reply, or the message pressed if the answer was an update.
    message: Message | None = None
    followups: tuple[Message, ...] = ()
    choices: tuple[Json, ...] = ()
    sent: float = field(default_factory=time.perf_counter, repr=False)
    # Whether the sandbox itself gave the bot cause to answer twice.
    provoked: bool = field(default=False, repr=False)
    # When its token's 15 minutes began, by the sandbox's `now`.
    issued: float = field(default=0.0, repr=False)
    authority: Authority = field(default_factory=Authority, repr=False)

    @property
    def private_reply(self) -> Message | None:
        """The newest message that this interaction made for its user's eyes only."""
        replied = self.answer in (Answer.REPLY, Answer.DEFERRED_REPLY)
        made = (self.message if replied else None, *self.followups)
        return next((m for m in reversed(made) if m and m.only_for and not m.loading), None)


class Interactions:
    def __init__(
        self,
        gateway: Gateway,
        history: History,
        ledger: Ledger,
        trouble: Trouble,
        answer_seconds: float,
        now: Callable[[], float] = time.time,
    ) -> None:
        self.answer_seconds = answer_seconds
        self._gateway, self._history, self._ledger, self._trouble = gateway, history, ledger, trouble
        self._now = now
        self._secret = secrets.token_hex(8)
        self._live: OrderedDict[str, Interaction] = OrderedDict()
        self._awaited: dict[Interaction, asyncio.Event] = {}

    async def send(self, act: Interaction, data: Json, shown: Message | None, copies: int, late: float) -> None:
        """Returns when the bot has answered, or can no longer."""
        self._forget_old()
        token = f"{self._secret}-{act.id}"
        event = _event(act, token, data, shown)
        self._live[token], act.provoked, act.issued = act, copies > 1, self._now()
        answered = self._awaited[act] = asyncio.Event()
        guild = act.channel.guild
        reaches_outsider = act.authority.installer or (guild and guild.commands_only)
        try:
            if late:
                await asyncio.sleep(late)
            for _ in range(copies if act.authority else 0):
                act.delivered = self._gateway.dispatch(
                    "INTERACTION_CREATE", lambda: event, guild, needs_member=not reaches_outsider
                )
            # With no bot there, a short wait still keeps a caller's loop from spinning.
            async with asyncio.timeout(self.answer_seconds - late if act.delivered else 0.05):
                await answered.wait()
        except TimeoutError:
            self._ledger.unanswered += act.answer is None
        finally:
            del self._awaited[act]

    def expire(self) -> None:
        self._live = OrderedDict((token, act) for token, act in self._live.items() if act.answer is None)

    def provoke(self, token: str) -> None:
        if act := self._live.get(token):
            act.provoked = True

    def callback(self, token: str, body: Json, uploads: Uploads) -> Json:
        act = self._live.get(token)
        if act and act.answer:
            raise Refusal(400, 40060) if act.provoked else Breach("answered an interaction twice", 400, 40060)
        if act is None or time.perf_counter() - act.sent > self.answer_seconds:
            raise Refusal(404, 10062)
        if body["type"] not in _FITTING[act.ask]:
            raise Breach(f"callback type {body['type']} does not answer a {act.ask.name.lower()}")
        answer, data = Answer(body["type"]), body.get("data") or {}
        match answer:
            case Answer.REPLY | Answer.DEFERRED_REPLY:
                act.message = self._post(act, data, uploads, "callback", loading=answer is Answer.DEFERRED_REPLY)
            case Answer.UPDATE if act.source:
                if self._trouble.drops_unlisted_attachments:
                    data = {"attachments": [{"id": position} for position in uploads]} | data
                act.message = self._history.edit(act.source, data, uploads, "callback")
            case Answer.DEFERRED_UPDATE if act.source:
                self._history.require_alive(act.source)
                act.message = act.source
            case Answer.CHOICES:
                if found := list(choice_breaches(data["choices"])):
                    raise Breach("; ".join(found))
                act.choices = tuple(data["choices"])
        act.answer, act.seconds = answer, time.perf_counter() - act.sent
        if answered := self._awaited.get(act):
            answered.set()
        return _callback_result(act)

    def follow_up(self, token: str, body: Json, uploads: Uploads) -> Message:
        act = self._holder(token)
        # The first follow-up to "thinking…" takes its place, and is as private as that was.
        if act.message and act.message.loading and not act.message.deleted:
            return self._history.edit(act.message, body, uploads, "token")
        if not act.authority.by_guild and len(act.followups) >= _USER_INSTALL_FOLLOWUPS:
            raise Refusal(400, 40094)
        message = self._post(act, body, uploads, "token")
        act.followups += (message,)
        return message

    def message(self, token: str, which: str) -> Message:
        act = self._holder(token)
        mine = (act.message, *act.followups)
        message = act.message if which == "@original" else next((m for m in mine if m and str(m.id) == which), None)
        if message is None:
            raise Refusal(404, 10008)
        self._history.require_alive(message)
        return message

    def _post(self, act: Interaction, body: Json, uploads: Uploads, via: Via, loading: bool = False) -> Message:
        if act.authority.forces_private(act.user, act.channel, with_files=bool(uploads)):
            body = body | {"flags": (body.get("flags") or 0) | EPHEMERAL}
        command, installer = act.command if via == "callback" else "", act.authority.installer
        return self._history.post(
            act.channel, body, uploads, via, asker=act.user, command=command, loading=loading, installer=installer
        )

    def _holder(self, token: str) -> Interaction:
        act = self._live.get(token)
        if not token.startswith(self._secret) or (act and act.answer is None):
            raise Refusal(404, 10015)
        if act is None or self._expired(act):
            raise Refusal(401, 50027)
        self._live.move_to_end(token)
        return act

    def _expired(self, act: Interaction) -> bool:
        # A clock that skips ahead must not take the real seconds in which to answer.
        age = max(time.perf_counter() - act.sent, self._now() - act.issued)
        return age > _TOKEN_SECONDS and act not in self._awaited

    def _forget_old(self) -> None:
        while self._live and (len(self._live) >= _TOKENS_KEPT or self._expired(next(iter(self._live.values())))):
            self._live.popitem(last=False)


def _event(act: Interaction, token: str, data: Json, shown: Message | None) -> Json:
    guild = act.channel.guild
    event: Json = {
        "id": str(act.id),
        "application_id": str(APP_ID),
        "type": act.ask,
        "token": token,
        "version": 1,
        "data": data,
        "channel": act.channel.payload(act.user),
        "channel_id": str(act.channel.id),
        "locale": act.user.locale,
        "app_permissions": str(app_permissions(act.channel, act.user).value),
        "attachment_size_limit": UPLOAD_LIMIT,
        "context": context(act.channel),
        "entitlements": [],
        "authorizing_integration_owners": act.authority.owners(act.channel),
    }
    if guild:
        event["guild_id"], event["guild_locale"] = str(guild.id), "en-US"
        event["guild"] = {"id": str(guild.id), "locale": "en-US", "features": []}
        event["member"] = act.user.member() | {"user": act.user.payload()}
    else:
        event["user"] = act.user.payload()
    if act.channel.hides_last_message:
        del event["channel"]["last_message_id"]
    if shown:
        event["message"] = shown.payload()
    return event


def _callback_result(act: Interaction) -> Json:
    interaction: Json = {"id": str(act.id), "type": act.ask}
    resource: Json = {"type": act.answer}
    if act.message:
        interaction["response_message_id"] = str(act.message.id)
        interaction["response_message_loading"] = act.message.loading
        interaction["response_message_ephemeral"] = bool(act.message.only_for)
        if act.answer in (Answer.REPLY, Answer.UPDATE):
            resource["message"] = act.message.payload()
    return {"interaction": interaction, "resource": resource}
