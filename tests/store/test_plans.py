"""PostgreSQL plans each read for its own parameters."""

from contextlib import closing

from sqlalchemy import text

from tertulia.server.store import history
from tertulia.server.store.database import Database


def test_a_repeated_read_never_gets_a_plan_made_for_other_players(postgres):
    def plans_made(connection):
        for _ in range(30):
            history.head_to_head(connection, "usual", "busy")
        counts = "SELECT sum(generic_plans), sum(custom_plans) FROM pg_prepared_statements"
        return connection.execute(text(counts)).one()

    with closing(Database(postgres.new_database())) as store:
        generic, custom = store.read_now(plans_made)
    assert generic == 0 < custom
