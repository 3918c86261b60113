"""Marks, in each store."""

import multiprocessing
import secrets
import sqlite3
from contextlib import closing
from threading import Timer

import pytest

from phase10_service.errors import ProblemError
from tests.guard.entries import guard_at
from tests.guard.topologies import cluster, sentinel

NOW = 2 * 10**12


def check_shared_and_dropped(url):
    one, other, name = guard_at(url).marks(), guard_at(url).marks(), secrets.token_hex(8)
    assert other.read(name) == {}
    one.set(name, ["a", "b"], NOW)
    other.set(name, ["b"], NOW + 5)
    assert one.read(name) == {"a": NOW, "b": NOW + 5} and one.read(f"{name}+") == {}
    one.set(name, ["c"], NOW + 120_001)
    assert other.read(name).keys() == {"b", "c"}


def test_marks_are_shared_and_old_ones_are_dropped(url):
    check_shared_and_dropped(url)


@pytest.mark.full
@pytest.mark.parametrize("topology", [sentinel, cluster])
def test_marks_in_a_redis_of_several_nodes(tmp_path, topology):
    with topology(tmp_path) as (url, *_):
        for _ in range(8):
            check_shared_and_dropped(url)


def set_many(url, label):
    marks = guard_at(url).marks()
    for step in range(300):
        marks.set("room", [label], NOW + step)


@pytest.mark.full
def test_workers_that_start_together_set_marks_in_one_file(tmp_path):
    url, labels = f"sqlite:///{tmp_path}/guard", list("abcd")
    with multiprocessing.get_context("fork").Pool(len(labels)) as pool:
        pool.starmap(set_many, [(url, label) for label in labels])
    assert guard_at(url).marks().read("room") == dict.fromkeys(labels, NOW + 299)


def test_the_file_of_marks_is_made_while_another_worker_writes_to_it(tmp_path):
    marks = guard_at(f"sqlite:///{tmp_path}/guard").marks()
    with closing(sqlite3.connect(tmp_path / "guard-marks", check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        Timer(0.1, other.rollback).start()
        marks.set("room", ["a"], NOW)
    assert marks.read("room") == {"a": NOW}


def test_a_damaged_file_of_marks_gives_a_coded_error(tmp_path):
    (tmp_path / "guard-marks").write_bytes(b"no database" * 100)
    with pytest.raises(ProblemError, match="guard_unavailable"):
        guard_at(f"sqlite:///{tmp_path}/guard").marks().read("room")
