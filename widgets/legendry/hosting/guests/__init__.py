"""Serves everyone but the host, over a WebSocket, with no kernel and no Voilà."""
