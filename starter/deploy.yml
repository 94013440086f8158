# Builds the site, commits sumsmith.lock and deploys to GitHub Pages.
#
# Set it up once, in the repository's settings:
#   1. Pages: choose "GitHub Actions" as the source.
#   2. Secrets and variables > Actions > Variables: add SUMSMITH_GIT_URL, the address of a git
#      repository of Sumsmith.
name: Deploy

on:
  push:
    branches: [main, master]
  schedule:
    # The feed and the sitemap grow by a day, and the lock's daily commit keeps this schedule alive.
    - cron: "17 0 * * *"
  workflow_dispatch:

permissions:
  contents: write
  pages: write
  id-token: write

concurrency:
  group: deploy
  cancel-in-progress: false

jobs:
  deploy:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    env:
      SUMSMITH_GIT_URL: ${{ vars.SUMSMITH_GIT_URL }}
    steps:
      - name: Require the address of Sumsmith
        run: |
          if [ -z "$SUMSMITH_GIT_URL" ]; then
            echo "::error::Set the repository variable SUMSMITH_GIT_URL to the address of a git repository of Sumsmith, in Settings > Secrets and variables > Actions > Variables."
            exit 1
          fi

      - uses: actions/checkout@v7
        with:
          # The newest commit, since a run that this one queued behind may have changed the lock.
          ref: ${{ github.ref }}

      - name: Install Sumsmith
        run: |
          rustup update stable --no-self-update
          cargo +stable install --locked --git "$SUMSMITH_GIT_URL" sumsmith

      - id: pages
        uses: actions/configure-pages@v6

      - name: Build
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: sumsmith build --base-url "$BASE_URL"

      # Before deploying, so that no day is ever published without being in the lock.
      - name: Commit the lock
        run: |
          git add sumsmith.lock
          if ! git diff --cached --quiet; then
            git config user.name "github-actions[bot]"
            git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
            git commit --message "Record the boards of new days"
            git push
          fi

      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

      - id: deployment
        uses: actions/deploy-pages@v5
