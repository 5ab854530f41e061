# Installs and plays on the two systems that the other tests can only imitate.
name: macOS and Windows

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  play:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install it as the manual says
        run: python -m pip install -c binder/constraints.txt .
      - name: Install what the tests need
        run: |
          python -m pip install --upgrade pip
          python -m pip install -c binder/constraints.txt --group dev
          python -m playwright install chromium
      - name: Play as a host and as a guest
        run: python -m pytest --all tests/hosting/test_systems.py tests/hosting/test_front_end.py
