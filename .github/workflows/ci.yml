name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian packages all three browsers. Ubuntu has Chromium and Firefox only as snaps.
    container: node:20-bookworm
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      # The checkout belongs to another user than the container's, which git would refuse.
      - run: git config --global --add safe.directory '*'
      - run: bash .ci/run
