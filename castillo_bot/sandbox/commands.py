"""The slash commands that the bot registered: their limits, and the data that using one sends."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from .application import Application
from .files import Attachment, Files
from .installs import IN_BOT_DM, IN_GUILD, IN_OTHER_DM, Authority, authority, context
from .limits import length
from .wire import APP_ID, UPLOAD_LIMIT, Breach, Json, NotOffered, Permission, Refusal, Snowflakes
from .world import Channel, Role, User

_SUBCOMMAND, _GROUP, _STRING, _INTEGER, _BOOLEAN, _USER, _CHANNEL, _ROLE = 1, 2, 3, 4, 5, 6, 7, 8
_NUMBER, _ATTACHMENT = 10, 11
_NAME = re.compile(r"[-_'\w]{1,32}")
_ENTRY_POINT = 4


@dataclass(frozen=True)
class Upload:
    """The value of an attachment option."""

    filename: str
    data: bytes


Value = str | bool | int | float | User | Role | Channel | Upload
_TYPES: dict[int, tuple[type, ...]] = {
    _STRING: (str,),
    _CHANNEL: (Channel,),
    _INTEGER: (int,),
    _BOOLEAN: (bool,),
    _USER: (User,),
    _ROLE: (Role,),
    _NUMBER: (int, float),
    _ATTACHMENT: (Upload,),
}


class Commands:
    def __init__(self, ids: Snowflakes, files: Files, application: Application | None = None) -> None:
        self.registered: list[Json] = []
        self._ids, self._files, self._application = ids, files, application or Application()

    def add_entry_point(self) -> None:
        """As turning Activities on does."""
        launch = {"type": _ENTRY_POINT, "name": "launch", "description": "Launch an activity", "handler": 2}
        self.register([*self.registered, launch])

    def register(self, commands: list[Json]) -> None:
        had, has = (any(each.get("type") == _ENTRY_POINT for each in them) for them in (self.registered, commands))
        if had and not has:
            raise Breach("a bulk write cannot remove the Entry Point command", 400, 50240)
        if found := [breach for command in commands for breach in _command_breaches(command)]:
            raise Breach("; ".join(found))
        asked = {kind for command in commands for kind in command.get("integration_types") or ()}
        if unsupported := asked - set(self._application.install_types):
            # No fault: the owner may have turned it off since the bot last looked.
            raise Refusal(
                400, 50035, f"Invalid Form Body: the app does not support integration type {min(unsupported)}"
            )
        known = {command["name"]: command["id"] for command in self.registered}
        self.registered = [
            {"type": 1, "default_member_permissions": None, "nsfw": False}
            | _as_stored(command)
            | {
                "id": known.get(command["name"]) or str(self._ids.next()),
                "application_id": str(APP_ID),
                "version": str(self._ids.next()),
            }
            for command in commands
        ]

    def listed(self, with_localizations: bool) -> list[Json]:
        return self.registered if with_localizations else [_unlocalized(command) for command in self.registered]

    def invoke(
        self, user: User, channel: Channel, name: str, values: Mapping[str, Value], focused: str | None = None
    ) -> tuple[Json, list[Attachment]]:
        """The interaction's data, checked as the client would. With `focused`, an autocomplete request."""
        path = self._path(name)
        if why := self._why_not(path[0], user, channel):
            raise NotOffered(f"/{path[0]['name']} {why}")
        offered = {option["name"]: option for option in path[-1].get("options", ())}
        if unknown := values.keys() - offered.keys():
            raise NotOffered(f"/{name} has no option {min(unknown)}")
        if focused and not offered[focused].get("autocomplete"):
            raise NotOffered(f"option {focused} has no autocomplete")
        if not focused and (missing := [n for n, o in offered.items() if o.get("required") and n not in values]):
            raise NotOffered(f"/{name} needs option {missing[0]}")
        options, resolved, attachments = [], Json(), []
        for key, value in values.items():
            option = {"type": offered[key]["type"], "name": key, "value": value}
            if key == focused:
                option["focused"] = True
            else:
                _require_fitting(offered[key], value)
            if isinstance(value, User):
                option["value"] = str(value.id)
                resolved.setdefault("users", {})[str(value.id)] = value.payload()
                if channel.guild:
                    resolved.setdefault("members", {})[str(value.id)] = value.member()
            elif isinstance(value, Role):
                if not channel.guild or (value not in channel.guild.roles and value.id != channel.guild.id):
                    raise NotOffered(f"option {key} takes a role of this server")
                option["value"] = str(value.id)
                resolved.setdefault("roles", {})[str(value.id)] = value.payload()
            elif isinstance(value, Channel):
                described = value.payload() | {"permissions": str(user.permissions.value)}
                kinds = offered[key].get("channel_types") or [described["type"]]
                if not channel.guild or value.guild is not channel.guild or described["type"] not in kinds:
                    raise NotOffered(f"option {key} takes no such channel")
                option["value"] = str(value.id)
                resolved.setdefault("channels", {})[str(value.id)] = described
            elif isinstance(value, Upload):
                attachments.append(attachment := self._files.add(value.filename, value.data))
                option["value"] = str(attachment.id)
                resolved.setdefault("attachments", {})[str(attachment.id)] = attachment.payload()
            options.append(option)
        for step in reversed(path[1:]):
            options = [{"type": step["type"], "name": step["name"], "options": options}]
        data = {"id": path[0]["id"], "type": 1, "name": path[0]["name"], "options": options}
        return data | ({"resolved": resolved} if resolved else {}), attachments

    def offered(self, user: User, channel: Channel) -> list[str]:
        """The names of the top-level commands that this person's client lists here."""
        return [command["name"] for command in self.registered if not self._why_not(command, user, channel)]

    def authority(self, user: User, channel: Channel, name: str) -> Authority:
        return self._authority(self._path(name)[0], user, channel)

    def _authority(self, command: Json, user: User, channel: Channel) -> Authority:
        return authority(channel, user, command.get("integration_types") or self._application.install_types)

    def _why_not(self, command: Json, user: User, channel: Channel) -> str:
        # Where the bot has been removed a client may still list its commands, which then reach nobody.
        removed = channel.guild and not channel.guild.has_app and not channel.foreign
        if not (self._authority(command, user, channel) or removed):
            return f"is not installed here, nor for {user.name}"
        usual = [IN_GUILD, IN_BOT_DM, IN_OTHER_DM] if command.get("dm_permission", True) else [IN_GUILD]
        if context(channel) not in (command.get("contexts") or usual) or (channel.members and not channel.admits(user)):
            return "is not offered here"
        needed = int(command["default_member_permissions"] or 0)
        if channel.guild and needed & ~user.permissions.value and Permission.ADMINISTRATOR not in user.permissions:
            return f"needs a permission that {user.name} lacks"
        return ""

    def _path(self, name: str) -> list[Json]:
        path, level = [], self.registered
        for word in name.removeprefix("/").split():
            step = next((node for node in level if node["name"] == word), None)
            if step is None:
                raise NotOffered(f"no command /{name}: {word!r} is not among {[node['name'] for node in level]}")
            path.append(step)
            level = [option for option in step.get("options", ()) if option["type"] in (_SUBCOMMAND, _GROUP)]
        if level or not path:
            raise NotOffered(f"/{name} needs one of {[node['name'] for node in level]}")
        return path


def _require_fitting(option: Json, value: Value) -> None:
    name, choices = option["name"], [choice["value"] for choice in option.get("choices", ())]
    if type(value) not in _TYPES.get(option["type"], ()):
        raise NotOffered(f"option {name} takes no {type(value).__name__}")
    if choices and value not in choices:
        raise NotOffered(f"option {name} takes one of {choices}")
    if isinstance(value, str) and not option.get("min_length", 1) <= len(value) <= option.get("max_length", 6000):
        raise NotOffered(f"option {name} is too short or too long")
    if isinstance(value, int | float) and not option.get("min_value", value) <= value <= option.get("max_value", value):
        raise NotOffered(f"option {name} is out of range")
    if isinstance(value, Upload) and len(value.data) > UPLOAD_LIMIT:
        raise NotOffered(f"option {name} takes a file of at most 10 MiB")


def _as_stored(node: Json) -> Json:
    """Discord does not give back what is empty or at its default, which matters to a bot that compares."""
    optional = ("options", "choices", "required", "autocomplete", "channel_types")
    stored = {key: value for key, value in node.items() if value or key not in optional}
    for key in ("name", "description"):
        if localizations := stored.get(f"{key}_localizations"):
            differing = {locale: text for locale, text in localizations.items() if text != node[key]}
            stored[f"{key}_localizations"] = differing or None
    for key in ("options", "choices"):
        if key in stored:
            stored[key] = [_as_stored(child) for child in stored[key]]
    return stored


def _unlocalized(node: Json) -> Json:
    return {
        key: [_unlocalized(child) for child in value] if key in ("options", "choices") else value
        for key, value in node.items()
        if not key.endswith("_localizations")
    }


def _spellings(node: Json, key: str) -> list[str]:
    return [node.get(key, ""), *(node.get(f"{key}_localizations") or {}).values()]


def choice_breaches(choices: list[Json]) -> Iterator[str]:
    if len(choices) > 25:
        yield f"{len(choices)} choices, more than 25"
    for choice in choices:
        yield from length("a choice's value", str(choice["value"]), 0, 100)
        for name in _spellings(choice, "name"):
            yield from length("a choice's name", name, 1, 100)


def _command_breaches(command: Json) -> Iterator[str]:
    yield from _node_breaches(command, depth=0)
    if _size(command) > 8000:
        yield f"/{command['name']} has more than 8000 characters in all"


def _size(node: Json) -> int:
    own = sum(max(map(len, _spellings(node, key))) for key in ("name", "description")) + len(str(node.get("value", "")))
    return own + sum(_size(child) for key in ("options", "choices") for child in node.get(key) or ())


def _node_breaches(node: Json, depth: int) -> Iterator[str]:
    name, options = node["name"], node.get("options") or []
    for spelling in _spellings(node, "name"):
        if not _NAME.fullmatch(spelling) or spelling != spelling.lower():
            yield f"{spelling!r} is no valid command or option name"
    for description in _spellings(node, "description"):
        yield from length(f"the description of {name}", description, 1, 100)
    if len(options) > 25 or (options and depth > 2):
        yield f"{name} has more than 25 options, or is nested too deep"
    for locale in {None, *(locale for option in options for locale in option.get("name_localizations") or ())}:
        if len({(o.get("name_localizations") or {}).get(locale, o["name"]) for o in options}) != len(options):
            yield f"two options of {name} share a name"
    required = [bool(option.get("required")) for option in options]
    if required != sorted(required, reverse=True):
        yield f"{name} has a required option after an optional one"
    if node.get("choices") and node.get("autocomplete"):
        yield f"{name} has both choices and autocomplete"
    yield from choice_breaches(node.get("choices") or [])
    for option in options:
        yield from _node_breaches(option, depth + 1)
