"""Indy's and Lara's standing choice, through the buttons."""

import json

import pytest

from castillo_bot.engine.cards import Character, Obj
from castillo_bot.engine.events import Renewed
from castillo_bot.engine.moves import Choose, Pass, Renew
from castillo_bot.opponents.renewal import Renewal
from castillo_bot.store import players
from castillo_bot.store.players import Preferences
from castillo_bot.upkeep import privacy
from tests.cogs.club import EN, ES
from tests.daily.test_daily import DAYS, daily, travel


async def with_lara(club):
    """In this deal she ends some turns with a linterna, and some without."""
    club.rng.seed(2)
    party = await club.game("observador")
    await party.move(Choose(0, Character.LARA))
    await party.move(Choose(1, Character.MARTY))
    return party


async def choose(party, hand, choice, t=ES, opener="⚙️", form="{}"):
    for label in (opener, t(form.format(f"renewal-{choice}"))):
        await party.club.press(party.users[0], hand, label)
    assert t(f"renewal-{choice}.about") in hand.text
    await party.club.press(party.users[0], hand, t("back"))
    assert (await party.read()).table.seats[0].renewal is choice
    assert "tip-observador-linterna" in party.table.seats[0].tips_seen


async def test_by_default_nobody_is_asked_and_the_hand_says_what_was_traded(club):
    party, asked = await with_lara(club), []
    club.bot.host.tables.listeners.append(lambda _, after: asked.append(after.game.at_secret_choice))
    ana, beto = party.users
    await party.move_until(lambda: party.game.moves[-1] == Renew(0))
    assert ES("hand-news-renewed") in party.dm(ana).text.replace("\xa0", " ")
    assert (bool(party.dm(ana).find("⚙️")), party.dm(beto).find("⚙️"), party.board.find("⚙️")) == (True, None, None)
    await party.finish()
    assert set(asked) == {False}


@pytest.mark.parametrize("where", ["dm", "channel"])
async def test_whoever_wants_to_be_asked_is_asked_on_every_turn_across_restarts(club, where):
    party, prompts = await with_lara(club), []
    ana = party.users[0]
    hand = party.dm(ana) if where == "dm" else await party.panel(ana)
    await choose(party, hand, Renewal.ASK)
    while not party.game.finished:
        acted = party.game.turn == 0 and not party.game.at_secret_choice
        await party.move(where=where)
        assert party.game.at_secret_choice == (acted and not party.game.finished)
        if party.game.at_secret_choice:
            prompts.append(hand.text.splitlines()[-1])
            held = Obj.LINTERNA in party.game.hands[0]
            assert prompts[-1] == ES("hand-prompt-renew" if held else "hand-prompt-no-renewal")
            if prompts.count(prompts[-1]) == 1:
                await club.restart()
    assert len(set(prompts)) == 2


async def test_the_page_stays_open_while_a_rival_plays_and_says_when_the_turn_has_come(club):
    party = await with_lara(club)
    ana = party.users[0]
    await party.move()
    await club.press(ana, party.dm(ana), "⚙️")
    assert party.dm(ana).text.endswith(ES("renewal-prompt"))
    await party.move()
    assert party.dm(ana).text.endswith(ES("renewal-prompt-turn"))
    await club.press(ana, party.dm(ana), ES("renewal-never"))
    await club.press(ana, party.dm(ana), ES("back"))
    await party.finish()
    assert (Pass(0) in party.game.moves, Renewed(0) in party.game.events) == (True, False)
    summary = json.loads((await privacy.export(club.bot.host, ana.id))[0][1])
    assert summary["games"][0]["you"]["renewal"] == "never"


async def test_a_question_with_no_linterna_that_is_left_unanswered_is_passed_by_the_stand_in(club):
    party = await with_lara(club)
    await choose(party, party.dm(party.users[0]), Renewal.ASK)
    await party.move_until(lambda: party.game.bluffing)
    moves = list(party.game.moves)
    while (await party.read()).game.bluffing:
        await club.skip(31)
    assert (party.table.seats[0].away, party.game.turn, party.game.moves) == (True, 1, moves)


async def test_the_replay_tells_of_a_linterna_that_was_kept(club):
    party = await with_lara(club)
    ana = party.users[0]
    await choose(party, party.dm(ana), Renewal.NEVER)
    await party.finish()
    viewer = (await club.command(ana, party.channel, "repeticion")).private_reply
    await club.forge(ana, viewer, f"{party.id}:d:step:0:{party.game.moves.index(Pass(0)) + 1}.next")
    assert ES("event-passed", who="**Ana**") in viewer.text


async def test_it_is_set_in_words_and_in_english_in_the_castle_of_the_day(club, discord):
    await travel(club, f"{DAYS['observador']} 13:00")
    ana = discord.add_user("Ana", installed=True)
    await players.save_preferences(club.database, ana.id, Preferences("en", words=True), club.clock.wall())
    party = await daily(club, ana, discord.add_channel())
    await party.move(Choose(0, Character.INDY))
    await choose(party, party.board, Renewal.ASK, EN, EN("renewal-open"), "{}.alone")
    await party.move_until(lambda: party.game.bluffing)
    assert party.board.find(EN("move-go-on.alone"))
    assert [each.emoji for each in party.board.controls if each.emoji] == []
