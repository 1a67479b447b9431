import pytest

from tests.screens.transcribe import CASES, stored, transcript


@pytest.mark.parametrize(("mode", "language"), CASES)
def test_players_read_what_the_stored_transcript_says(mode, language):
    how = "if the change is meant, run `python -m tests.screens.transcribe`"
    assert transcript(mode, language) == stored(mode, language).read_text(encoding="utf-8"), how
