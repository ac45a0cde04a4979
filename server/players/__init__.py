"""Who is playing: names, tokens and logins."""
