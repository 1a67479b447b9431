"""What the catalogues hold, and what the source asks of them."""

import ast
import re
from functools import cache
from pathlib import Path

from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

import castillo_bot
from castillo_bot.refusals import Reason
from castillo_bot.screens.catalogue import source_of

PACKAGE = Path(castillo_bot.__file__).parent
_SPEAKERS = ("screens", "cogs", "tournaments", "delivery", "discord_api", "app", "decks")
_KEY = re.compile(r"[a-z]+(-[a-z_]+)*(\.[a-z]+)?")


class _References(Visitor):
    def __init__(self, pattern):
        self.variables, self.messages = set(), set()
        self.visit(pattern)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.messages.add(node.id.name)


@cache
def entries(language):
    return parse(source_of(language)).body


@cache
def catalogue(language):
    """Each `id` and `id.attribute`, with the variables that it needs."""
    found = {}
    for message in entries(language):
        if isinstance(message, ftl.Message):
            found[message.id.name] = _References(message.value)
            found |= {f"{message.id.name}.{each.id.name}": _References(each.value) for each in message.attributes}
    return {key: own.variables.union(*(found[other].variables for other in own.messages)) for key, own in found.items()}


@cache
def _modules(*packages):
    files = (file for file in PACKAGE.rglob("*.py") if file.relative_to(PACKAGE).parts[0] in packages)
    return [ast.parse(file.read_bytes(), str(file)) for file in files]


def _strings(nodes):
    return {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}


@cache
def literals():
    """Every whole string in the bot's source that is shaped like a key."""
    nodes = [node for module in _modules(*_SPEAKERS) for node in ast.walk(module)]
    fragments = {id(part) for node in nodes if isinstance(node, ast.JoinedStr) for part in node.values}
    return set(filter(_KEY.fullmatch, _strings(node for node in nodes if id(node) not in fragments)))


def requests(known):
    """For each call that asks for a message: its key, and the variables given. `known` resolves f-strings."""
    for module in _modules(*_SPEAKERS, "host", "lobbies", "daily", "coach", "club", "library.py"):
        for function in (node for node in ast.walk(module) if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)):
            names = _definitions(module.body) | _definitions(ast.walk(function))
            for call in (node for node in ast.walk(function) if isinstance(node, ast.Call) and node.args):
                yield from ((key, _given(call, names)) for key in _keys(call, names, known))


def _keys(call, names, known):
    called, first = ast.unparse(call.func), call.args[0]
    if called == "Refusal":
        chosen = [node.attr for node in ast.walk(first) if isinstance(node, ast.Attribute)]
        return [f"no-{Reason[name]}" for name in chosen if name in Reason.__members__]
    if not re.fullmatch(r"(.+\.)?t|texts\(.*\)", called):
        return [key for key in _strings(call.args) if key.startswith("deck-error-")]
    # A refusal's variables are checked where it is raised.
    return [key for key in _values(first, names, known) if not key.startswith(("no-", "brief-"))]


def _values(node, names, known):
    """The strings that an expression can come to."""
    match node:
        case ast.Constant(str(key)):
            return [key]
        case ast.JoinedStr([ast.Constant(), *_] as parts):
            form = "".join(re.escape(part.value) if isinstance(part, ast.Constant) else "[a-z_-]+" for part in parts)
            return [key for key in known - literals() if re.fullmatch(form, key)] or [ast.unparse(node)]
        case ast.IfExp(_, one, other):
            parts = [one, other]
        case ast.Name(name) | ast.Call(ast.Name(name)) | ast.Subscript(ast.Name(name)):
            parts, names = names.get(name, []), names | {name: []}
        case ast.FunctionDef():
            parts = [each.value for each in ast.walk(node) if isinstance(each, ast.Return)]
        case ast.Dict(_, parts):
            pass
        case _:
            parts = []
    return [key for part in parts for key in _values(part, names, known)]


def _given(call, names):
    given = {keyword.arg for keyword in call.keywords}
    sources = [call.func, *call.args[1:], *(keyword.value for keyword in call.keywords if keyword.arg is None)]
    sources += [value for each in sources if isinstance(each, ast.Name) for value in names.get(each.id, [])]
    for node in (node for source in sources for node in ast.walk(source)):
        if isinstance(node, ast.Dict):
            given |= _strings(node.keys)
        elif isinstance(node, ast.Attribute) and node.attr == "in_sentence":
            given |= {"the", "to"}
    return given


def _definitions(nodes):
    found = {}
    for node in nodes:
        match node:
            case ast.Assign([ast.Name(name)], value) | (ast.FunctionDef(name) as value):
                found.setdefault(name, []).append(value)
    return found
