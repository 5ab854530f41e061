"""Packs: a group's own playbooks and Scenarios, as YAML that a person writes."""
