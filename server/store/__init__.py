"""Everything that speaks SQL. Each query is written once, for SQLite and PostgreSQL."""
