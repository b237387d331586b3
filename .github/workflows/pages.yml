name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read
  pages: read

jobs:
  test:
    runs-on: ubuntu-24.04 # comes with Chromium, Firefox and geckodriver
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements/*.txt
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - name: Install WebKit and a Chinese font
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq webkit2gtk-driver xvfb fonts-wqy-microhei
      - run: python3 -m tools test
        env:
          MINES_AND_STONES_ALL_BROWSERS: "1" # a missing browser is a failure, not a skip
      - id: pages # asks for the site's address, to which links shared from the one file lead
        if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
        uses: actions/configure-pages@v6
      - run: python3 -m tools build build/site --site "$SITE"
        env:
          SITE: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  publish:
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
