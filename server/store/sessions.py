"""What PostgreSQL's own list of connections says about nodes that have stopped answering."""

from sqlalchemy import Connection, text

_NAMES = text("SELECT application_name FROM pg_stat_activity WHERE datname = current_database()")
# PostgreSQL ends a session that idles in a transaction, but not one that stops in the middle
# of sending a batch of statements, which can look either active or idle.
_END_FROZEN = text("""
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = current_user
      AND application_name = 'tertulia' AND wait_event_type = 'Client'
      AND state IN ('active', 'idle in transaction')
      AND state_change < clock_timestamp() - interval '1.5 seconds'
      AND pid IN (
        SELECT unnest(pg_blocking_pids(pid)) FROM pg_stat_activity WHERE wait_event_type = 'Lock'
      )
""")


def listener_name(node: str) -> str:
    return f"tertulia-notices {node}"


def still_connected(connection: Connection, node: str) -> bool:
    """True of a node that is frozen or cut off. A process that died has closed its sockets."""
    if connection.dialect.name != "postgresql":
        return False
    return listener_name(node) in connection.scalars(_NAMES).all()


def end_frozen(connection: Connection) -> None:
    """Rolls back a frozen node's transaction if another is waiting for its locks."""
    connection.execute(_END_FROZEN)
