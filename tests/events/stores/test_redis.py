"""Redis as hosts run it: full, failed over, or behind a password and an ACL."""

import traceback
from contextlib import ExitStack, closing

import pytest

from events import Games, StoreUnavailable, Unauthorized, open_store
from tests.support.game_in_store import HIT_DEIRDRE, SETTLE, GameInStore, as_move
from tests.support.services import RedisServer, wait_until


def test_out_of_memory_a_leaked_code_can_still_be_changed_and_its_tokens_revoked(own_redis):
    with closing(open_store(redis_url=own_redis.url)) as store:
        stored = GameInStore(games := Games(store))
        stranger = games.join(stored.created.code)
        store.put_expiring("upload", b"picture", 60)
        store.client.config_set("maxmemory", 1)
        store.ping()
        assert games.change_code(stored.table) == store.code(stored.id) != stored.created.code
        assert games.revoke(stored.table) == 1
        with pytest.raises(Unauthorized):
            games.authenticate(stored.id, stranger.token)
        assert [store.take_expiring("upload") for _ in range(2)] == [b"picture", None]


def test_after_a_failover_behind_one_address_play_resumes(tmp_path_factory):
    """The address is a link to the socket of one server, and then of the other."""
    address = tmp_path_factory.mktemp("link") / "redis"
    with ExitStack() as running:
        old, new = (
            RedisServer(tmp_path_factory.mktemp("r"), "--unixsocket", "s", "--repl-diskless-sync-delay", "0")
            for _ in range(2)
        )
        for server in (old, new):
            running.callback(server.start().kill)
        address.symlink_to(old.folder / "s")
        store = running.enter_context(closing(open_store(redis_url=f"unix://{address}")))
        stored = GameInStore(Games(store))
        stored.send(HIT_DEIRDRE)

        primary, replica = (running.enter_context(server.client()) for server in (old, new))
        replica.replicaof("127.0.0.1", old.port)
        wait_until(lambda: primary.info("replication").get("slave0", {}).get("state") == "online")
        primary.execute_command("FAILOVER")
        wait_until(lambda: primary.info("replication").get("master_link_status") == "up")
        for write in (store.ping, lambda: stored.send(SETTLE), lambda: GameInStore(stored.games)):
            with pytest.raises(StoreUnavailable, match="read-only"):
                write()

        address.unlink()
        address.symlink_to(new.folder / "s")
        assert stored.send(SETTLE).seq == 3
        store.ping()


def test_a_user_with_no_channels_is_warned_and_plays_on(own_redis):
    with own_redis.client() as client:
        client.execute_command("ACL", "SETUSER", "club", "on", ">a/b", "~*", "resetchannels", "+@all")
    with closing(open_store(redis_url=own_redis.url.replace("//", "//club:a%2Fb@"))) as store:
        (warning,) = store.risks()
        assert "&rdi:nudges" in warning
        with closing(Games(store)) as games:
            stored = GameInStore(games)
            following = games.follow(stored.table, 1, heartbeat=0.05)
            assert next(following) is None
            assert stored.elsewhere().move(stored.table, as_move(HIT_DEIRDRE)).seq == 2
            assert next(filter(None, following)).seq == 2
            games.join(stored.created.code)
            assert games.revoke(stored.table) == 1
            store.announce(stored.id)
            games.delete(stored.id)


@pytest.mark.parametrize("user", ["", "localhost"])
@pytest.mark.parametrize("password", ["hunter/two", "{port}/two", "{port}?two", "{port}#two", "hunter[two"])
def test_no_part_of_a_password_is_shown_when_it_breaks_the_url(redis_server, user, password):
    """One that starts with digits would pass for a port."""
    url = f"redis://{user}:{password.format(port=redis_server.port)}@127.0.0.1:{redis_server.port}/0"
    with pytest.raises(StoreUnavailable, match="%2F") as caught:
        open_store(redis_url=url)
    told = "".join(traceback.format_exception(caught.value, limit=0))
    assert not [part for part in ("hunter", "two", str(redis_server.port)) if part in told]


def test_a_redis_that_is_away_gets_one_line_with_no_password(own_redis):
    own_redis.kill()
    for url in (own_redis.url.replace("//", "//:hunter2@"), "hunter2", "redis://:hunter2@127.0.0.1:port"):
        with pytest.raises(StoreUnavailable) as caught:
            open_store(redis_url=url)
        assert "hunter2" not in caught.value.detail and "\n" not in caught.value.detail


def test_what_is_put_in_memory_comes_back_whole_and_does_not_outlast_a_restart(own_redis):
    picture = bytes(range(251)) * 5000
    with closing(open_store(redis_url=own_redis.url)) as store:
        for name in ("taken", "waiting"):
            store.put_in_memory(name, picture, 60)
        store.put_expiring("report", b"queued", 60)
        assert store.take_expiring("taken") == picture
        own_redis.kill()
        own_redis.start()
        assert (store.take_expiring("waiting"), store.expiring("report")) == (None, b"queued")
