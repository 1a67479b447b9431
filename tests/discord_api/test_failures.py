import pytest

from castillo_bot.discord_api.failures import CallFailed, Failure


@pytest.mark.parametrize(
    ("status", "code", "failure"),
    [
        (400, 0, Failure.REFUSED),
        (400, 40094, Failure.REFUSED),
        (404, 0, Failure.REFUSED),
        (413, 40005, Failure.REFUSED),
        (401, 0, Failure.FORBIDDEN),
        (403, 50013, Failure.FORBIDDEN),
        (404, 10008, Failure.MESSAGE_GONE),
        (429, 30046, Failure.UNEDITABLE),
        (429, 0, Failure.PASSING),
        (503, 0, Failure.PASSING),
        (0, 0, Failure.PASSING),
    ],
)
def test_a_known_code_says_what_a_failure_means_and_else_its_status_does(status, code, failure):
    assert CallFailed(status, code).failure is failure
