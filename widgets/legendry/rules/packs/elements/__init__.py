"""Playbooks in a pack."""
