"""The programs behind the shipped deck and the weights, on samples far too small to give good ones."""

import ast
import os
import subprocess
import sys
from pathlib import Path

from castillo_bot.decks.sheet import read_deck
from castillo_bot.decks.shipped import shipped_deck
from castillo_bot.opponents.observador_evaluation import WEIGHTS

ROOT = Path(__file__).parents[2]


def output_of(script, arguments, hash_seed=0):
    command = [sys.executable, ROOT / "scripts" / script, *arguments.split()]
    environment = os.environ | {"PYTHONHASHSEED": str(hash_seed)}
    return subprocess.run(command, capture_output=True, check=True, env=environment).stdout


def test_the_tuner_prints_the_same_playable_deck_every_time():
    one, other = (output_of("tune_deck.py", "--generations 0 --games 24", seed) for seed in (1, 2))
    assert one == other
    assert read_deck(one).by_id.keys() == shipped_deck().by_id.keys()


def test_the_fit_prints_a_table_of_weights_in_which_points_are_worth_having():
    weights = ast.literal_eval(output_of("fit_weights.py", "--games 12 --deals 6").decode().partition("=")[2].strip())
    assert list(weights) == list(WEIGHTS)
    assert min(weights["points gained"]) > 0
