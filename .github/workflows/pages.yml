# Publishes the game on GitHub Pages. docs/hosting.md says how to switch it on.
name: Pages

on:
  push:
    branches: [main]
    paths:
      - crates/saolei/site/**
      - .github/workflows/pages.yml
  workflow_dispatch:

permissions:
  contents: read

# One at a time, and never cut short, so that the site is always a whole release.
concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - id: pages
        uses: actions/configure-pages@v5
      - name: Install Rust
        run: rustup toolchain install stable --profile minimal
      - name: Write the site
        env:
          BASE: ${{ steps.pages.outputs.base_url }}
        run: cargo +stable run --locked -- site _site --base "$BASE/"
      - uses: actions/upload-pages-artifact@v3

  deploy:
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
        uses: actions/deploy-pages@v4
