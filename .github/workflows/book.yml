# Tests every push, and publishes main's student edition to Pages.
# A fork of a public repository is public, solutions and all. To publish a course, push a copy to a
# private repository instead. There, set Settings > Pages > Source to "GitHub Actions", and the
# repository variable COURSE to the course's file. The appendix for teachers says more.
name: book

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # An init reaps the processes that tests kill. Bubblewrap needs to make namespaces.
      options: --init --privileged
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends make git ca-certificates
      - uses: actions/checkout@v6
      - run: git config --global --add safe.directory "$PWD"
      - run: bash .ci/run
      - run: make book EDITION=student COURSE="$COURSE"
        env:
          COURSE: ${{ vars.COURSE }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: book/html

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
