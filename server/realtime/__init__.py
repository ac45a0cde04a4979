"""The Socket.IO side: connections, their commands and the events that they receive."""
