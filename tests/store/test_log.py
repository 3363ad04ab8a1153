"""What both databases must do alike."""

import asyncio
from contextlib import asynccontextmanager
from pathlib import Path
from unittest.mock import call, patch

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from huetable.store import migrate, queries
from huetable.store.entries import Entry
from huetable.store.errors import UnusableError
from huetable.store.location import store_at
from huetable.store.log import GATHER_SECONDS, PAGE
from tests.support.loop import asynchronous


@asynccontextmanager
async def opened(database):
    store = store_at(database)
    await store.open()
    try:
        yield store
    finally:
        await store.close()


def entry(code, position, facts=b"[]", at=100.0):
    return Entry(code, position, at, facts)


async def log_of(store, code, start=0):
    return [found async for found in store.read(code, start)]


@asynchronous
async def test_a_log_is_read_back_in_order_after_reopening(database):
    entries = [entry("A", n, f"'\0; {n} 紅".encode(), at=1.8e9 + n / 8) for n in range(2 * PAGE + 3)]
    async with opened(database) as store:
        assert await store.create(entries[0])
        assert all(await asyncio.gather(*map(store.append, entries[1:])))
    async with opened(database) as store:
        assert await log_of(store, "A") == entries
        assert await log_of(store, "A", PAGE + 1) == entries[PAGE + 1 :]
        assert await log_of(store, "B") == []
        assert await store.lengths(["A", "B"]) == {"A": len(entries)}


@asynchronous
async def test_a_code_is_given_out_once(database):
    async with opened(database) as store:
        assert await store.create(entry("A", 0, b"first"))
        assert not await store.create(entry("A", 0, b"second"))
        assert await log_of(store, "A") == [entry("A", 0, b"first")]


@asynchronous
async def test_appends_to_many_tables_share_a_commit(database):
    async with opened(database) as store:
        codes = [f"T{n}" for n in range(30)]
        for code in codes:
            await store.create(entry(code, 0))
        assert all(await asyncio.gather(*(store.append(entry(code, 1)) for code in codes)))
        assert store.commits == 1
        assert await store.count() == 30


@asynchronous
async def test_a_commit_waits_for_more_only_after_one_that_was_shared(database):
    waits = []
    async with opened(database) as store:
        for code in "AB":
            await store.create(entry(code, 0))
        for position, codes in enumerate(["A", "AB", "AB", "A", "A"], 1):
            with patch("asyncio.sleep") as sleep:
                await asyncio.gather(*(store.append(entry(code, position)) for code in codes))
            waits.append(call(GATHER_SECONDS) in sleep.await_args_list)
    assert waits == [False, False, True, True, False]


@asynchronous
async def test_the_loser_of_a_race_is_refused_and_the_rest_of_its_group_is_written(database):
    async with opened(database) as store:
        for code in "ABC":
            await store.create(entry(code, 0))
        await store.append(entry("B", 1, b"won"))
        group = [entry("A", 1), entry("B", 1, b"lost"), entry("gone", 1), entry("C", 1)]
        assert await asyncio.gather(*map(store.append, group)) == [True, False, False, True]
        assert await log_of(store, "B", 1) == [entry("B", 1, b"won")]


@asynchronous
async def test_only_tables_whose_last_entry_is_old_are_deleted(database):
    async with opened(database) as store:
        for code in ("old", "revived"):
            await store.create(entry(code, 0, at=10))
        await store.append(entry("revived", 1, at=30))
        assert [code async for code in store.delete_idle(now=120, seconds=100)] == ["old"]
        assert await log_of(store, "old") == []
        assert await store.lengths(["old", "revived"]) == {"revived": 2}


@asynchronous
async def test_the_migrations_build_the_schema_that_the_queries_use(database):
    def differences(db):
        return compare_metadata(MigrationContext.configure(db), queries.SCHEMA)

    async with opened(database) as store:
        assert await store._run(differences) == []


def test_the_head_is_the_newest_migration():
    assert ScriptDirectory(Path(migrate.__file__).with_name("migrations")).get_heads() == [migrate.HEAD]


@asynchronous
async def test_a_database_from_a_newer_release_is_refused_every_time(database):
    async with opened(database) as store:
        await store._run(lambda db: db.execute(sa.text("UPDATE alembic_version SET version_num = '99'")))
    for _ in range(2):
        with pytest.raises(UnusableError, match="'99', from a newer release"):
            await store_at(database).open()


@asynchronous
async def test_nodes_hear_of_each_others_appends_and_announcements(postgres):
    heard = asyncio.Queue()

    class Listener:
        def appended(self, *notice):
            heard.put_nowait(notice)

        announced = appended

    database = postgres.new_database()
    async with opened(database) as one, opened(database) as other:
        other.listener = Listener()
        await one.create(entry("A", 0))
        await one.append(entry("A", 1))
        await one.announce("it's 紅")
        assert [await heard.get(), await heard.get()] == [("A", 2), ("it's 紅",)]


@asynchronous
async def test_expiry_walks_the_tables_once_and_deletes_long_logs_whole(database):
    with (
        patch("huetable.store.log.PAGE", 4),
        patch.object(queries, "summaries", wraps=queries.summaries) as pages,
    ):
        async with opened(database) as store:
            for number in range(20):
                await store.create(entry(f"T{number:02}", 0, at=10 + 100 * (number % 2)))
            await asyncio.gather(*(store.append(entry("T04", n, at=10)) for n in range(1, 15)))
            deleted = [code async for code in store.delete_idle(now=120, seconds=100)]
            assert sorted(deleted) == [f"T{number:02}" for number in range(0, 20, 2)]
            assert (await store.count(), await log_of(store, "T04")) == (10, [])
    assert [call.kwargs["after"] for call in pages.call_args_list] == ["", "T03", "T07", "T11", "T15", "T19"]


@asynchronous
async def test_a_table_that_changes_at_any_moment_of_its_deletion_is_kept_whole_or_gone_whole(database):
    async with opened(database) as store:
        run, outcomes = store._run, set()
        for moment in range(4):
            code, statements = f"T{moment}", iter(range(100))
            await store.create(entry(code, 0))
            await asyncio.gather(*(store.append(entry(code, n)) for n in range(1, 2 * PAGE)))
            (page,) = [page async for page in store.summaries()]

            async def after_a_change(work, code=code, statements=statements, moment=moment):
                if next(statements) == moment:
                    await store.append(entry(code, 2 * PAGE))
                return await run(work)

            with patch.object(store, "_run", after_a_change):
                deleted = await store.delete(page[-1:])
            outcomes.add((bool(deleted), len(await log_of(store, code))))
        assert outcomes == {(False, 2 * PAGE + 1), (True, 0)}


def test_channel_binding_is_refused_if_it_is_required():
    with pytest.raises(UnusableError, match="sslmode=verify-full"):
        store_at("postgresql://127.0.0.1/games?sslmode=require&channel_binding=require")
