import pytest

from castillo_bot.sandbox import Sandbox
from castillo_bot.sandbox.limits import breaches
from castillo_bot.sandbox.wire import Breach
from tests.sandbox.conftest import row


def select(count=1, menu=None, **option):
    options = [{"label": "x", "value": str(n)} | option for n in range(count)]
    return [{"type": 1, "components": [{"type": 3, "custom_id": "s", "options": options} | (menu or {})]}]


def found(content="hola", embeds=(), rows=(), files=()):
    return list(breaches(content, list(embeds), list(rows), list(files)))


SIZED = {
    "content": (2000, lambda n: found("x" * n)),
    "title": (256, lambda n: found(embeds=[{"title": "x" * n}])),
    "description": (4096, lambda n: found(embeds=[{"description": "x" * n}])),
    "footer": (2048, lambda n: found(embeds=[{"footer": {"text": "x" * n}}])),
    "embeds in all": (3000, lambda n: found(embeds=[{"description": "x" * n}] * 2)),
    "fields": (25, lambda n: found(embeds=[{"fields": [{"name": "a", "value": "b"}] * n}])),
    "field value": (1024, lambda n: found(embeds=[{"fields": [{"name": "a", "value": "b" * n}]}])),
    "rows": (5, lambda n: found(rows=[row(str(i))[0] for i in range(n)])),
    "buttons": (5, lambda n: found(rows=row(*map(str, range(n))))),
    "label": (80, lambda n: found(rows=row("a", label="x" * n))),
    "custom_id": (100, lambda n: found(rows=row("a" * n))),
    "options": (25, lambda n: found(rows=select(n))),
    "option label": (100, lambda n: found(rows=select(label="x" * n))),
    "option value": (100, lambda n: found(rows=select(value="x" * n))),
    "option description": (100, lambda n: found(rows=select(description="x" * n))),
    "placeholder": (150, lambda n: found(rows=select(menu={"placeholder": "x" * n}))),
    "max_values": (2, lambda n: found(rows=select(2, menu={"max_values": n}))),
}


@pytest.mark.parametrize(("most", "check"), SIZED.values(), ids=SIZED)
def test_a_message_may_reach_a_limit_but_not_pass_it(most, check):
    assert (len(check(most)), len(check(most + 1))) == (0, 1)


@pytest.mark.parametrize(
    ("message", "why"),
    [
        ({"content": " "}, "empty"),
        ({"rows": row("a", "a")}, "share a custom_id"),
        ({"rows": row("a", label="")}, "neither"),
        ({"rows": row("a", emoji={"name": "A"})}, "invalid emoji"),
        ({"rows": row("a", style=5, url="https://discord.com")}, "link button"),
        ({"rows": select(2, value="v")}, "share a value"),
        ({"embeds": [{"image": {"url": "attachment://a.png"}}], "files": ["b.png"]}, "does not have"),
    ],
)
def test_a_malformed_message_is_refused_with_its_cause(message, why):
    assert why in found(**message)[0]


OPTION = {"type": 3, "name": "o", "description": "d"}


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"name": "Mayúscula"}, "valid"),
        ({"name_localizations": {"en-US": "two words"}}, "valid"),
        ({"description_localizations": {"en-US": "x" * 101}}, "101"),
        ({"options": [OPTION, OPTION | {"name": "p", "required": True}]}, "required"),
        ({"options": [OPTION, OPTION | {"name": "p", "name_localizations": {"en-US": "o"}}]}, "share a name"),
        ({"options": [OPTION | {"choices": [{"name": "c", "value": "c"}] * 26}]}, "26 choices"),
    ],
)
def test_a_malformed_command_is_refused_with_its_cause(change, why):
    with pytest.raises(Breach, match=why):
        Sandbox().commands.register([{"name": "repetición", "description": "d"} | change])
