"""What each person prefers, the tips that they have had, and the computers' pace."""

import json

import pytest

from castillo_bot.engine.moves import Hunt
from castillo_bot.screens import tabletop
from castillo_bot.store import players
from tests.cogs.club import EN, ES, MODES, MODES_WITH_HANDS, shows


async def prefer(club, user, *choices):
    panel = (await club.command(user, user.dm, "preferencias")).private_reply
    for choice in choices:
        if choice.startswith("language."):
            await club.press(user, panel, panel.controls[0], [choice])
        else:
            await club.press(user, panel, f"0:d:prefer:0:{choice}")
    return panel


async def test_a_chosen_language_outranks_the_clients_everywhere_and_reaches_a_hand_in_play(club):
    party = await club.game("observador")
    ana = party.users[0]
    assert EN("prefer-title") in (await prefer(club, ana, "language.en")).text
    await club.restart()
    await party.move()
    assert party.table.seats[0].language == "en"
    assert shows(party.dm(ana), party.hand_of(ana))
    assert (await club.command(ana, ana.dm, "repeticion")).private_reply.text == EN("no-no-record")
    assert ES("prefer-title") in (await prefer(club, ana, "language.auto")).text
    assert (await party.read()).table.seats[0].language == "es"


async def test_a_hand_follows_a_change_of_the_clients_language(club):
    party = await club.game("observador")
    ana = party.users[0]
    ana.locale = "en-GB"
    await party.move()
    assert party.table.seats[0].language == "en"
    assert party.dm(ana).find(EN("go-to-table"))


@pytest.mark.parametrize("mode", MODES_WITH_HANDS)
async def test_someone_who_wants_no_dms_gets_none_not_even_a_reminder(club, discord, mode):
    await club.start()
    ana, pinged = discord.add_user("Ana"), []
    discord.observe(lambda write: pinged.extend(write.message.pinged if write.kind == "post" else ()))
    await prefer(club, ana, "dm.0")
    party = await club.game(mode, [ana, "Beto"])
    await club.skip(31)
    assert (pinged, party.channel.messages, party.channel.private_to(ana)) == ([ana.id], [party.board], [])
    assert "⏰" in party.board.text
    await party.finish(where="panel")
    assert ana.dm.messages == []


@pytest.mark.parametrize("mode", MODES)
async def test_in_words_a_private_view_comes_at_once_and_the_clock_is_three_times_as_long(club, mode):
    party = await club.game(mode)
    ana = party.users[0]
    await prefer(club, ana, "words.1")
    await party.read()
    assert party.dm(ana).attachments == []
    assert all(control.label and not control.emoji for control in party.dm(ana).controls)
    if party.game.has_hands:
        await club.skip(85)
        assert not (await party.read()).table.seats[0].nudged
        await club.skip(10)
        assert (await party.read()).table.seats[0].nudged


async def test_a_replay_is_in_words_for_whoever_prefers_them(club):
    party = await club.game("veloz")
    await party.finish()
    await prefer(club, party.users[0], "words.1")
    spoken, drawn = [(await club.command(user, party.channel, "repeticion")).private_reply for user in party.users]
    await club.press(party.users[0], spoken, ES("replay-to-next"))
    assert [all(control.label for control in each.controls) for each in (spoken, drawn)] == [True, False]


async def test_preferences_are_exported_and_erased(club, discord):
    await club.start()
    ana = discord.add_user("Ana")
    await prefer(club, ana, "words.1", "dm.0")
    page = (await club.command(ana, ana.dm, "privacidad")).private_reply
    data = json.loads((await club.press(ana, page, ES("privacy-export"))).private_reply.attachments[0].data)
    assert data["preferences"] == {"language": None, "by_dm": False, "words": True}
    for label in ("privacy-erase", "privacy-yes"):
        await club.press(ana, page, ES(label))
    assert await club.database.fetch("SELECT * FROM preferences") == []


@pytest.mark.parametrize("mode", MODES_WITH_HANDS)
async def test_a_tip_stays_until_its_reader_moves_on_and_comes_in_no_later_game(club, mode):
    first, given = await club.lobby(mode), set()
    assert ES(f"tip-{mode}") in first.board.text
    await first.press(first.users[0], "start")
    while not first.game.finished:
        user, seat = first.on_turn, first.game.turn
        if tip := tabletop.tip_on_show(first.table, first.game.view(seat), seat):
            assert ES(tip) in first.board.text + first.dm(user).text
            assert (user, tip) not in given
            given.add((user, tip))
        await first.move()
    assert given
    assert first.channel.seen_by(first.users[0]) == [first.board]
    await club.restart()
    second = await club.lobby(mode, first.users)
    assert ES(f"tip-{mode}") not in second.board.text
    assert all([tip in await players.tips_seen(club.database, user.id) for user, tip in given])


async def test_only_someone_who_is_alone_can_hurry_the_computers(club):
    await club.start(pace=1, turn_seconds=3600)
    company = await club.game("memorion", computers=1)
    act = await club.forge(company.users[0], company.board, f"{company.id}:b:hurry:0:")
    assert company.told(act) == ES("no-not-alone")

    party = await club.game("memorion", ["Ana"], computers=1)
    await party.press(party.users[0], "hurry")
    await party.move_until(lambda: party.game.turn == 1)
    made = len(party.game.moves)
    await club.skip(1.05)
    assert isinstance((await party.read()).game.moves[made], Hunt)
