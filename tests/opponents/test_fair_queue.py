from castillo_bot.opponents.workers.fair_queue import FairQueue


def filled(*names):
    """Each name is a group's digit, a table's digit and a letter."""
    queue = FairQueue()
    for name in names:
        queue.add(name, group=int(name[0]), table=int(name[1]))
    return queue


def emptied(queue):
    taken = []
    while queue:
        taken.append(queue.take())
    return taken


def test_a_group_of_many_tables_gets_no_more_turns_than_a_group_of_one():
    assert emptied(filled("11a", "12a", "13a", "24a", "24b")) == ["11a", "24a", "12a", "24b", "13a"]


def test_the_tables_of_a_group_take_turns_and_each_keeps_its_own_order():
    assert emptied(filled("11a", "11b", "11c", "12a", "12b")) == ["11a", "12a", "11b", "12b", "11c"]


def test_a_table_that_asks_again_at_once_goes_behind_those_that_wait():
    queue = filled("11a", "22a", "23a")
    assert queue.take() == "11a"
    queue.add("11b", group=1, table=1)
    assert emptied(queue) == ["22a", "11b", "23a"]
