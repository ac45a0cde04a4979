"""What a host does and sees: backups, moderation, retention, logs and metrics."""
