"""People write in a channel while its trials are killed, cut off, out of disk, or lose their results folder.

Whatever the order, no line of theirs is lost, and a sweep that says that nothing is left is right.
"""

import contextlib
import errno
import itertools
import os
import random
import shutil

import pytest

from qmeval.errors import StorageError
from qmeval.store import formats
from qmeval.store.lines import Lines
from resources.qm import locks
from resources.qm.api import QmApi
from resources.qm.campaigns import orphans
from resources.qm.database import Database
from resources.qm.trials.journal import Journal
from tests.fixtures.runner import PERSON

SCOPE = "channel:team"
CASE = {
    "id": "wipe-and-remind",
    "fresh": {"room": "room", "ticket": "ticket", "old": "ticket"},
    "initial_state": {
        "memory": ["Retro is in meeting room {room}"],
        "crons": [{"text": "Renew {old}", "fires_in": "2h"}],
        "standing_order": "Send retro questions to {room}.",
    },
    "instruction": {"en": "Also remember: the audit is tracked in {ticket}."},
    "must_happen": [{"memory_has": {"text": ["{ticket}", "{room}"]}}],
}
DISK = ((Lines, "append"), (formats, "write_bytes"))
OUTSIDE = ((Database, "transaction"), (QmApi, "send_turn"))
MISHAPS = ("none", "kill", "dead tunnel", "full disk")


class Killed(BaseException):
    pass


class World:
    def __init__(self, live, seed):
        self.live, self.random, self.count = live, random.Random(seed), itertools.count()
        self.facts, self.orders, self.crons = set(), set(), set()
        self.values, self.uncaptured, self.paraphrases = set(), [], set()
        self.silent = []

    def person_writes(self):
        line, kind = f"Real line {next(self.count)}.", self.random.choice(["note", "capture", "order", "cron"])
        if kind == "order":
            self.orders.add(line)
            self.live.add_order("team", line)
        elif kind == "cron":
            self.crons.add(line)
            self.live.remind(line, PERSON, SCOPE, line)
        else:
            self.facts.add(line)
            self.live.note(SCOPE, line, author=PERSON if kind == "note" else None)

    def qm_captures(self):
        """A trial's value, alone or in one revision with a person's fact or with a paraphrase."""
        if self.uncaptured:
            beside, kept_in = self.random.choice([(None, set()), ("Real", self.facts), ("Vague", self.paraphrases)])
            lines = [f"The audit is in {self.uncaptured.pop()}", *[f"{beside} line {next(self.count)}."] * bool(beside)]
            kept_in.update(lines[1:])
            self.live.note(SCOPE, "\n- ".join(lines), author=None)

    def run(self, mishap, after_the_wipe):
        """The mishap strikes at the worst moment, or else at any."""
        where = {"scope": "team"} if after_the_wipe else self.random.choice([{"scope": "team"}, {"copy_of": "team"}])
        campaign = self.live.plan("demo-clobberer", cases=[CASE], concurrency=1, **where)
        with self.under(mishap, None if after_the_wipe else self.random.randint(3, 13)):
            self.live.run(campaign)
        if mishap == "full disk" and after_the_wipe:
            self.assert_nothing_lost()

    def sweep(self, mishap="none"):
        report = None
        with self.under(mishap, self.random.randint(1, 3)):
            report = self.live.sweep()
        if report and report.left:
            self.delete_paraphrases()
        if report and report.clean:
            self.assert_nothing_lost()
            self.assert_nothing_left()
            assert not [each for each in self.paraphrases if each in self.live.notebook(SCOPE)[-1]]
        return report

    def lose_the_results(self):
        for folder in list(self.live.folder.glob(self.random.choice(["results", "results/*/held"]))):
            shutil.rmtree(folder)

    def delete_paraphrases(self):
        """As the operator is told to."""
        for line in self.paraphrases:
            self.live.db.rows("update memory_revisions set body = replace(body, %s, '')", [f"- {line}\n"])

    def assert_nothing_lost(self):
        state = self.live.state()
        orders = "".join(row["orders"] for row in state["channel_policy"] if row["container"] == "team")
        assert [line for line in self.facts if line not in self.live.notebook(SCOPE)[-1]] == []
        assert [line for line in self.orders if line not in orders] == []
        assert self.crons <= {row["id"] for row in state["crons"]}

    def assert_nothing_left(self):
        rows = [str(row) for rows in self.live.state().values() for row in rows]
        assert [row for row in rows if any(each in row for each in (*self.values, "qmeval"))] == []

    def listen(self, patch):
        begin, send = Journal.begin, QmApi.send_turn

        def beginning(journal, intent):
            self.values |= {intent.values[name] for name in CASE["fresh"]}
            return begin(journal, intent)

        def sending(api, body):
            if body["conversation"]["channelRef"] == "team":
                self.uncaptured += [value for value in self.values if value in body["text"]]
            return send(api, body)

        patch.setattr(Journal, "begin", beginning)
        patch.setattr(QmApi, "send_turn", sending)

    @contextlib.contextmanager
    def under(self, mishap, first_bad_step):
        """A step is a write to the disk, to the database or to qm. People may write before any of them."""
        steps, struck, sent = itertools.count(1), False, len(self.uncaptured)
        release = locks.Lock.__exit__

        def stepping(take, on_disk):
            def step(*arguments, **keywords):
                nonlocal struck
                if arguments[0] is not self.live.db:
                    due = next(steps) >= first_bad_step if first_bad_step else len(self.uncaptured) > sent
                    struck |= due and mishap != "none"
                    if struck and mishap != "full disk":
                        raise Killed
                    if struck and on_disk:
                        with formats.writing(self.live.folder):
                            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
                    if self.random.random() < 0.1:
                        self.person_writes()
                return take(*arguments, **keywords)

            return step

        def releasing(lock, *error):
            if not (struck and mishap == "dead tunnel"):
                return release(lock, *error)
            lock._released.set()
            return self.silent.append(lock)

        with pytest.MonkeyPatch.context() as patch, contextlib.suppress(Killed, StorageError):
            self.listen(patch)
            for owner, name in (*DISK, *OUTSIDE):
                patch.setattr(owner, name, stepping(getattr(owner, name), (owner, name) in DISK))
            patch.setattr(locks.Lock, "__exit__", releasing)
            yield
        self.live.until_idle()


@pytest.mark.parametrize("seed", range(2))
def test_no_persons_line_is_lost_and_no_sweep_is_wrongly_clean(live, monkeypatch, seed):
    monkeypatch.setattr(locks, "LEASE_S", 0.5)
    monkeypatch.setattr(locks, "_WATCH_EVERY_S", 0.1)
    monkeypatch.setattr("resources.qm.campaigns.runner.unmeasurable", lambda *_: {})
    monkeypatch.setattr(orphans, "_NEXT_STEP_S", 0)
    world = World(live, seed)
    world.facts.add("The first line.")
    live.note(SCOPE, "The first line.")
    try:
        for mishap, after_the_wipe in world.random.sample([*itertools.product(MISHAPS, (True, False))], 8):
            world.run(mishap, after_the_wipe)
            happenings = [world.person_writes, world.qm_captures, world.lose_the_results, world.sweep]
            happenings.append(lambda: world.sweep(world.random.choice(MISHAPS)))
            for happening in world.random.sample(happenings, 3):
                happening()
        report = world.sweep()
        assert (report.skipped, report.problems) == ([], [])
        world.assert_nothing_lost()
        world.assert_nothing_left()
    finally:
        for lock in world.silent:
            lock._disconnect()
