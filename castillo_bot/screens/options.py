"""A lobby's options, as its opener may change them. Only what would be accepted is offered."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from castillo_bot.engine.cards import Options, Scoring
from castillo_bot.engine.modes import MODES
from castillo_bot.host.lobby import occupant
from castillo_bot.host.terms import NO_POOL
from castillo_bot.lobbies.choices import Choices, Rhythm, is_lasting, rhythms_of
from castillo_bot.refusals import Reason, Refusal

from . import setups
from .presses import dialog
from .scene import Scene
from .screen import Button, Choice, Menu, Row, Screen, dotted, label, titled


def changed(chosen: Choices, choice: str) -> Choices:
    """`choice` is a value of the panel's. Each says what it sets, so an old panel cannot undo a newer change."""
    options = chosen.options
    match choice.split(".", 1):
        case ["abilities", "0" | "1" as on]:
            return replace(chosen, options=replace(options, abilities=on == "1"))
        case ["keys", "0" | "1" as on]:
            return replace(chosen, options=replace(options, keys=on == "1"))
        case ["points", "0" | "1" as on]:
            return replace(chosen, options=replace(options, scoring=Scoring.POINTS if on == "1" else Scoring.COUNT))
        case ["friendly", "0" | "1" as on]:
            return replace(chosen, friendly=on == "1")
        case ["rhythm", rhythm] if rhythm in list(Rhythm):
            return replace(chosen, rhythm=Rhythm(rhythm))
        case ["deck", name]:
            return replace(chosen, deck_name=name)
        case ["simplest"]:
            used = MODES[chosen.mode].variants
            return replace(chosen, options=Options("abilities" not in used, "keys" not in used, Scoring.COUNT))
    raise Refusal(Reason.BAD_BUTTON)


def panel(scene: Scene, user: int, decks: Sequence[str]) -> Screen:
    table = scene.table
    t = scene.t
    chosen = Choices.at(table)
    option = dialog("option", "{}", table.id).format
    rows: list[Row] = []
    rows.append((Menu(option("variants"), t("options-variants"), tuple(_variants(scene))),))
    if len(rhythms := rhythms_of(chosen.mode, lasting=is_lasting(table))) > 1:
        choices = (
            Choice(f"rhythm.{each}", t(f"rhythm-{each}"), "⏱️", t(f"rhythm-{each}.about"), each is chosen.rhythm)
            for each in rhythms
        )
        rows.append((Menu(option("rhythm"), t("options-rhythm"), tuple(choices)),))
    if len(decks) > 1:
        choices = (Choice(f"deck.{name}", name, "🃏", chosen=name == chosen.deck_name) for name in decks)
        rows.append((Menu(option("deck"), t("options-deck"), tuple(choices)),))
    if removals := tuple(_removals(scene, user)):
        rows.append((Menu(dialog("seat", game=table.id), t("options-remove"), removals),))
    buttons = [Button(dialog("menu", game=table.id), t("seat-menu"))]
    if changed(chosen, "simplest") != chosen:
        buttons.insert(0, Button(option("simplest"), t("options-simplest"), "🌱"))
    rows.append(tuple(buttons))
    now = dotted(*setups.variants(t, chosen)) or t("options-usual")
    return Screen(titled(t("options-title"), [now, t("options-prompt")]), rows=tuple(rows))


def _removals(scene: Scene, user: int) -> Iterator[Choice]:
    table = scene.table
    t = scene.t
    for number, seat in enumerate(table.seats):
        if seat.user not in (None, user):
            yield Choice(
                f"{number}.{occupant(table, number)}.", label(t("lobby-remove", name=scene.name(number))), "🚪"
            )
    for place, guest in enumerate(table.invited, 1):
        text = t("options-uninvite", name=guest.name) if guest.name else t("options-uninvite.unnamed", place=place)
        yield Choice(f"{guest.user}.invited", label(text), "✉️")


def _variants(scene: Scene) -> Iterator[Choice]:
    chosen = Choices.at(scene.table)
    states = {
        "abilities": chosen.options.abilities,
        "keys": chosen.options.keys,
        "points": chosen.options.scoring is Scoring.POINTS,
        "friendly": chosen.friendly,
    }
    offered = {*MODES[chosen.mode].variants, "points", *(() if scene.table.terms.pool == NO_POOL else ["friendly"])}
    for name, on in states.items():
        if name in offered:
            yield Choice(f"{name}.{int(not on)}", scene.t(f"switch-{name}.off" if on else f"switch-{name}"))
