# Builds the site and tests it in Chromium. From main, it also publishes it to GitHub Pages.
name: Web

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

concurrency: web-${{ github.ref }}

jobs:
  build:
    runs-on: ubuntu-latest
    # Ubuntu's own Chromium is a snap, which a test cannot drive.
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v5
      - run: scripts/test-web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/site

  publish:
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
