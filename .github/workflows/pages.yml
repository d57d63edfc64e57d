# Publishes the browser's build to GitHub Pages, when it is run from the Actions tab.
# First set the repository's Settings > Pages > Source to "GitHub Actions".
name: Pages
on: workflow_dispatch
permissions: {}
concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - run: scripts/package web
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/release/packages/web

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
