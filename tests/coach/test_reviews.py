import asyncio
import json
import re
from datetime import date

import pytest

from castillo_bot.coach import reviews
from castillo_bot.coach.reviews import stored_review
from castillo_bot.engine.history import History
from castillo_bot.engine.moves import Catch, Claim, Discard, Flip, Reveal
from castillo_bot.engine.records import notes_of, read_record
from castillo_bot.host.table import Status
from castillo_bot.opponents.memory import shown_cards
from castillo_bot.sandbox import Permission
from castillo_bot.screens.presses import Press, dialog
from castillo_bot.store import coaching, players, retention
from castillo_bot.store.players import Preferences
from castillo_bot.upkeep import privacy
from tests.browser.test_words import EMOJI
from tests.club.helpers import live_until, on_either_database, play_daily, walk
from tests.cogs.club import EN, ES, good_move, path_to, until


@pytest.fixture(autouse=True)
def few_deals(monkeypatch, club):
    """In this process, where it can be made quick and counted."""
    jobs = []

    async def in_this_process(_, job, **__):
        jobs.append(job)
        return job()

    for method in ("in_spare_time", "at_once"):
        monkeypatch.setattr(f"castillo_bot.opponents.thinker.Thinker.{method}", in_this_process)
    for name, deals in (("_SURVEY_DEALS", 16), ("_DUEL_DEALS", (64,)), ("_CHART_DEALS", 8)):
        monkeypatch.setattr(f"castillo_bot.coach.judging.{name}", deals)
    return jobs


async def finish(party, choose=None):
    """Behind Discord's back, which is quick. `choose` plays where it has an opinion."""
    host = party.club.bot.host

    def edit(draft, now):
        while not (game := draft.game).finished:
            host.dealer.move(draft, (choose and choose(game)) or good_move(game, game.turn or 0), now)

    await host.change(party.id, edit)
    await party.club.idle()
    await party.read()
    return party


def throwing_away(game):
    """For some rounds both seats discard the very cards with which they could catch the best monster."""
    catches = [move for move in game.legal_moves(game.turn) if isinstance(move, Catch)]
    if len(game.moves) >= 40 or not catches:
        return None
    best = max(catches, key=lambda move: game.deck.by_id[move.monster].points)
    return Discard(best.seat, best.pay[0])


async def thrown_game(club, ana, channel):
    return await finish(await club.game("observador", [ana, "Beto"], channel, habilidades=False), throwing_away)


async def review_by(party, user):
    return (await party.press(user, "review")).private_reply


async def make(club, user, message, move, party, number):
    """On the buttons of the position before move `number`."""
    session = party.session.draft()
    session.dealt = History.of(party.game).after(number - 1)
    session.table.status = Status.PLAYING
    for custom_id, _ in path_to(move, session):
        press = Press.parse(custom_id)
        await club.press(user, message, dialog("mistake", f"{number}.{press.verb}.{press.detail}", party.id))


@on_either_database
async def test_a_review_has_a_chart_and_mistakes_that_can_be_played_again(club, ana, channel, few_deals):
    party = await thrown_game(club, ana, channel)
    shown = await review_by(party, ana)
    review = await stored_review(club.database, ana.id, party.id)
    assert (shown.only_for, [each.filename for each in shown.attachments]) == (ana, ["revision.png"])
    assert re.search(r"en un \*\*\d+\s%\*\* cosa de las cartas", shown.text)
    assert len(review.mistakes) == len(shown.controls) == shown.text.count("🔴") > 1

    mistake = max(review.mistakes, key=lambda each: each.loss)
    assert isinstance(mistake.played, Discard)
    await club.press(ana, shown, f"Turno {mistake.turn}")
    assert [each.filename for each in shown.attachments] == ["mano.png"]
    assert "Tu jugada: descartar" in shown.text
    assert "Mejor" not in shown.text
    await make(club, ana, shown, mistake.played, party, mistake.number)
    assert re.search(r"Hay algo mejor que descartar .* de las veces\. \w", shown.text)
    await make(club, ana, shown, mistake.best, party, mistake.number)
    assert ES("exercise-right") in shown.text
    assert re.search(r"Mejor: .*, que gana el \d+\s%\. \w", shown.text)

    await club.restart()
    few_deals.clear()
    await club.press(ana, shown, ES("back"))
    assert shown.text == (await review_by(party, ana)).text
    assert few_deals == []


async def test_two_presses_share_one_working_out_whose_progress_is_shown(club, discord, ana, channel, monkeypatch):
    party = await thrown_game(club, ana, channel)
    gate, jobs = asyncio.Event(), []

    async def held(_, job, **__):
        jobs.extend(job.args[1])
        await gate.wait()
        return job()

    monkeypatch.setattr("castillo_bot.opponents.thinker.Thinker.in_spare_time", held)
    monkeypatch.setattr("castillo_bot.cogs.reviews._FIRST_WAIT_SECONDS", 0.01)
    monkeypatch.setattr(reviews, "MAX_UNDER_WAY", 1)
    first, second, refused = [await discord.press(user, party.board, "Revisar") for user in (ana, *party.users)]
    assert ES("review-progress.waiting") in first.private_reply.text
    assert ES("no-reviews-busy", limit=1) in refused.private_reply.text
    gate.set()
    await until(lambda: first.private_reply.attachments and second.private_reply.attachments)
    assert first.private_reply.text == second.private_reply.text
    assert sorted(jobs) == [number for number, move in enumerate(party.game.moves, 1) if move.seat == 0]


async def test_it_is_for_its_players_once_the_game_is_over(club, discord, ana, channel):
    party = await club.game("memorion", [ana, "Beto"], channel)
    await party.move()
    forged = await club.forge(ana, party.board, f"{party.id}:b:review:0:")
    assert ES("no-no-review-yet") in forged.private_reply.text
    menu = (await club.command(ana, channel, "aprender")).private_reply
    for custom_id in (dialog("mistake", 1, party.id), dialog("summary", game=party.id)):
        assert ES("no-no-review-yet") in (await club.forge(ana, menu, custom_id)).private_reply.text

    await finish(party)
    carla = discord.add_user("Carla")
    assert "cada cual ve solo la suya" in (await review_by(party, carla)).text
    assert not (await party.press(carla, "replay")).private_reply.find("Revisar")
    assert ES("review-title") in (await walk(club, ana, party.board, "Repetición", "Revisar")).text
    assert ES("review-title") in (await walk(club, ana, party.dm(ana), "Revisar")).text
    other_server = (await club.command(ana, discord.add_channel(), "aprender")).private_reply
    assert not any(each.is_select for each in other_server.controls)


async def test_a_daily_has_none_until_nobody_can_play_it(club, ana, channel):
    await play_daily(club, ana, channel)
    result = channel.private_to(ana)[-1]
    game = Press.parse(result.control("Revisar").custom_id).game
    refusal = await walk(club, ana, result, "Revisar")
    assert "lo destriparía" in refusal.text
    for custom_id in (dialog("mistake", 3, game), dialog("summary", game=game)):
        assert "lo destriparía" in (await club.forge(ana, refusal, custom_id)).private_reply.text
    assert await coaching.review(club.database, ana.id, game) is None

    await live_until(club, "2027-03-21 13:30")
    menu = (await club.command(ana, channel, "aprender")).private_reply
    (games,) = [each for each in menu.controls if each.is_select]
    assert (await club.press(ana, menu, games, games.values)).private_reply.attachments


async def test_memorion_counts_the_flips_of_cards_that_had_been_shown(club, ana, channel):
    counts = {"flips": 0, "shown": 0}

    def counting(game):
        move = good_move(game, game.turn)
        if isinstance(move, Flip) and move.seat == 0:
            counts["flips"] += 1
            counts["shown"] += move.cell in shown_cards(game.events)
        return move

    party = await finish(await club.game("memorion", [ana, "Beto"], channel), counting)
    assert counts["flips"] > counts["shown"] > 0
    assert (
        "De {flips} cartas que levantaste, ya habías visto {shown}.".format(**counts)
        in (await review_by(party, ana)).text
    )


async def test_veloz_gives_reaction_times_and_missed_claims_from_the_stored_times(club, ana, channel):
    party = await club.game("veloz", [ana, "Beto"], channel)
    await club.restart(turn_seconds=3600)
    for seat, seconds in ((0, 2), (1, 7), (0, 4), (0, 3)):
        await party.read()
        while not party.game.claimable():
            await party.move(Reveal(party.game.turn))
        await club.skip(seconds)
        await party.move(Claim(seat, min(party.game.claimable())))
    (missed,) = party.game.caught[1]
    await walk(club, ana, (await club.command(ana, channel, "terminar")).private_reply, "Sí, terminar")
    await club.restart()
    await party.read()
    shown = await review_by(party, ana)
    reflexes = (await stored_review(club.database, ana.id, party.id)).reflexes
    assert [ms // 1000 for ms in reflexes.reactions_ms] == [2, 4, 3]
    assert [(each.monster, each.ms // 1000) for each in reflexes.missed] == [(missed.id, 7)]
    assert re.search(r"Tu reacción: \*\*3,\d\ss\*\* de mediana; la mejor, 2,\d\ss", shown.text)
    assert "Se te adelantaron una vez" in shown.text


async def test_a_stand_ins_moves_are_noted_in_the_record_and_not_judged(club, ana, channel):
    party = await club.game("observador", [ana, "Beto"], channel, habilidades=False)
    await club.live(95, step=5)
    await party.read()
    assert [note.stand_in for note in party.session.notes] == [True]
    await party.press(ana, "resume")
    await finish(party)
    assert ES("review-stand-in", count=1) in (await review_by(party, ana)).text
    (record,) = (await party.press(ana, "replay")).private_reply.attachments
    assert notes_of(read_record(record.data)) == list(party.session.notes)
    assert json.loads(record.data)["moves"][0]["ms"] // 1000 in range(90, 96)


async def test_in_words_and_without_pictures_the_chart_is_text(club, discord, ana, channel):
    party = await thrown_game(club, ana, channel)
    discord.deny(channel, Permission.ATTACH_FILES)
    bare = await review_by(party, ana)
    assert (bare.attachments, bool(re.search("`[▁-█]+`", bare.text))) == ([], True)
    assert "Tus cartas" in (await walk(club, ana, bare, bare.controls[0].label)).text

    discord.allow(channel, Permission.ATTACH_FILES)
    await players.save_preferences(club.database, ana.id, Preferences("en", words=True), club.clock.wall())
    shown = await review_by(party, ana)
    assert re.search(r"turn by turn: \d+: \d+%; ", shown.text)
    for label in (shown.controls[0].label, EN("exercise-answer"), EN("exercise-next"), None):
        names = [each.label for each in shown.controls]
        assert (shown.attachments, EMOJI.findall(shown.text + "".join(names))) == ([], [])
        assert len(set(filter(None, names))) == len(names)
        if label:
            await club.press(ana, shown, label)


@on_either_database
async def test_reviews_and_studies_are_exported_erased_and_purged(club, ana, channel):
    party = await thrown_game(club, ana, channel)
    host, beto = club.bot.host, party.users[1]
    for user in party.users:
        await review_by(party, user)
        await coaching.note_study(club.database, user.id, "problem-1", host.clock.wall(), solved=False)
    exported = json.loads(dict(await privacy.export(host, ana.id))["castillo-data.json"])
    assert exported["studies"] == {"problem-1": False}
    assert exported["games"][0]["review"]["mistakes"][0]["played_form"]["do"] == "discard"

    async def owners():
        return [await club.database.fetch(f"SELECT user_id FROM {table}") for table in ("reviews", "studies")]

    await privacy.erase(host, ana.id)
    await coaching.keep_review(club.database, ana.id, party.id, "{}")
    assert [list(map(tuple, rows)) for rows in await owners()] == [[(beto.id,)]] * 2
    await retention.purge(club.database, host.clock.wall() + 1, date(2028, 1, 1))
    assert list(map(list, await owners())) == [[], []]


async def test_a_damaged_review_is_worked_out_again(club, ana, channel):
    party = await thrown_game(club, ana, channel)
    text = (await review_by(party, ana)).text
    await club.database.execute("UPDATE reviews SET review = '{'")
    assert (await review_by(party, ana)).text == text
