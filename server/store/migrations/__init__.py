"""Alembic's migrations, one for each change of the stored format."""
