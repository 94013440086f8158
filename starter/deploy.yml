# Builds the site, commits sumsmith.lock and deploys to GitHub Pages.
#
# Set it up once, in the repository's settings:
#   1. Pages: choose "GitHub Actions" as the source.
#   2. Secrets and variables > Actions > Variables: add SUMSMITH_GIT_URL, the address of a git
#      repository of Sumsmith.
# If SUMSMITH_REV below is empty, fill it in too.
name: Deploy

env:
  # The commit of Sumsmith that builds the site, and the Rust that compiles it. To upgrade, install
  # a newer Sumsmith on your computer, and copy both lines from `sumsmith init --help`.
  SUMSMITH_REV: "{revision}"
  RUST_VERSION: "{rust}"

on:
  push:
    branches: [main, master]
  schedule:
    # The feed and the sitemap grow by a day. The commits below keep GitHub from switching this off.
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
    timeout-minutes: 45
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    env:
      SUMSMITH_GIT_URL: ${{ vars.SUMSMITH_GIT_URL }}
    steps:
      - name: Choose the Sumsmith to run
        id: sumsmith
        run: |
          if [ -z "$SUMSMITH_GIT_URL" ]; then
            echo "::error::Set the repository variable SUMSMITH_GIT_URL to the address of a git repository of Sumsmith, in Settings > Secrets and variables > Actions > Variables."
            exit 1
          fi
          if ! echo "$SUMSMITH_REV" | grep -Eqx '[0-9a-f]{40}'; then
            echo "::error::Set SUMSMITH_REV, at the top of this workflow, to the full hash of a commit of Sumsmith. A branch or a tag will not do, as it can move."
            exit 1
          fi
          source=$(echo "$SUMSMITH_GIT_URL $SUMSMITH_REV $RUST_VERSION" | git hash-object --stdin)
          echo "key=sumsmith-$RUNNER_OS-$RUNNER_ARCH-${ImageOS:-}-$source" >> "$GITHUB_OUTPUT"
          echo "$RUNNER_TEMP/sumsmith/bin" >> "$GITHUB_PATH"

      - id: cache
        uses: actions/cache/restore@v5
        with:
          path: ${{ runner.temp }}/sumsmith
          key: ${{ steps.sumsmith.outputs.key }}

      - name: Compile Sumsmith
        if: steps.cache.outputs.cache-hit != 'true'
        run: |
          rustup toolchain install "$RUST_VERSION" --profile minimal --no-self-update
          cargo "+$RUST_VERSION" install --locked --git "$SUMSMITH_GIT_URL" --rev "$SUMSMITH_REV" --root "$RUNNER_TEMP/sumsmith" sumsmith

      # At once, so that a mistake in the site does not cost another compilation.
      - if: steps.cache.outputs.cache-hit != 'true'
        uses: actions/cache/save@v5
        with:
          path: ${{ runner.temp }}/sumsmith
          key: ${{ steps.sumsmith.outputs.key }}

      # The build compares the lock with those in the history, to catch a bad merge or a revert.
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0

      - id: pages
        uses: actions/configure-pages@v6

      # No day is published until it is in the pushed lock. If the branch moves meanwhile, the build
      # starts over from it: the new commit may change the boards, and two locks cannot be merged.
      - name: Check, build and push the lock
        env:
          # Used only if sumsmith.toml has no base_url.
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          for attempt in 1 2 3; do
            git fetch origin "$GITHUB_REF"
            git reset --hard FETCH_HEAD
            git clean -dfqx site
            sumsmith check --default-base-url "$BASE_URL"
            sumsmith build --default-base-url "$BASE_URL"
            git add sumsmith.lock
            # Later builds find what is live by this commit's subject. Make one at least every 30 days.
            subject="Record the deployed boards"
            last=$(git rev-list -1 --since=30.days --grep="^$subject$" HEAD)
            if [ -z "$last" ] || ! git diff --cached --quiet || ! git diff --quiet "$last" -- sumsmith.lock; then
              git commit --allow-empty --message "$subject"
            fi
            git push origin "HEAD:$GITHUB_REF" && exit 0
            echo "Push $attempt of 3 was refused."
          done
          echo "::error::The lock could not be pushed, so nothing was deployed. Does a rule protect the branch?"
          exit 1

      - name: Leave out the build's own list of files
        run: rm site/.sumsmith-files

      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
          include-hidden-files: true
          # A run that is tried again must not find two uploads of one name.
          name: pages-${{ github.run_attempt }}

      - id: deployment
        uses: actions/deploy-pages@v5
        with:
          artifact_name: pages-${{ github.run_attempt }}
