# Checks every push and pull request. For a tag such as v1.2.3, it then makes the packages and
# attaches them to that tag's release.
name: CI
on: [push, pull_request]
permissions: {}

jobs:
  check:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      options: --init --shm-size 1g # Wine leaves orphans to reap; browsers draw in shared memory
    timeout-minutes: 45 # .ci/run has 30, and a bare container has everything to install
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: bash .ci/run

  package:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: check
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Check that the tag names this version
        run: grep -F "project(bumper-bears VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt
      - run: scripts/package
      - run: scripts/package windows
      - run: scripts/package web
      - name: Zip the web folder
        working-directory: build/release/packages/web
        run: cmake -E tar cf "../bumper-bears-${GITHUB_REF_NAME#v}-web.zip" --format=zip -- *
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: build/release/packages/bumper-bears*
          if-no-files-found: error

  # The only job that may write to the repository, so it runs none of the repository's code.
  release:
    needs: package
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: packages
      - name: Attach the packages to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null; then
            gh release upload "$GITHUB_REF_NAME" --clobber ./*
          else
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*
          fi
