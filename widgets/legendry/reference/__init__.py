"""The rules and the manual as a website: entries become Markdown, and MkDocs builds that."""
