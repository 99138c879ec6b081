# Every run leaves all archives and packages as an artifact, and that of a tag vVERSION is the
# release's. Nothing is published.
name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # The formatter and the linter differ between releases, so use the ones the code is kept to.
    container: debian:12
    timeout-minutes: 50
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag names the version
        if: startsWith(github.ref, 'refs/tags/v')
        shell: bash
        run: |
          . tools/requirements.sh
          echo "The tag is $GITHUB_REF_NAME, and CMakeLists.txt has $(project_version)"
          [ "$GITHUB_REF_NAME" = "v$(project_version)" ]
          echo "The changelog begins with $(grep -m 1 '^## ' docs/changelog.md)"
          [ "$(grep -m 1 '^## ' docs/changelog.md)" = "## $(project_version)" ]
      # Debian 12 has no ruff and an old Emscripten, so .ci/run takes them from conda-forge.
      - run: apt-get update && apt-get install -y ca-certificates
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: archives
          path: build-archives/
          if-no-files-found: error
