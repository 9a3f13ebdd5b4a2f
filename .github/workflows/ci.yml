name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    # A run from a cold cache takes up to half of this.
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      # Since 24.04, Ubuntu gives an ordinary user no rights in a user namespace.
      # The tests' LANs need them, and so does Chromium's sandbox.
      - name: Allow user namespaces
        run: |
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
          unshare --map-root-user --net ip link set lo up
      # The runner's image has both on PATH, and .ci/run takes those in the place of apt's.
      - name: Find the browsers
        run: chromium --version && firefox --version
      - run: bash .ci/run
