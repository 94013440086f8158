# Builds the site, commits sumsmith.lock and deploys to GitLab Pages. Save this file as .gitlab-ci.yml,
# and follow docs/manual/deployment.md.
variables:
  SUMSMITH_REV: ""
  RUST_VERSION: "1.95"
  # The build compares the lock with those in the history, to catch a bad merge or a revert.
  GIT_DEPTH: "0"

deploy:
  pages: true
  image: rust:$RUST_VERSION
  resource_group: pages
  cache:
    key: sumsmith-$SUMSMITH_REV
    paths: [.tools]
    when: always
  script:
    - |
      set -e
      if [ -z "$SUMSMITH_GIT_URL" ] || ! echo "$SUMSMITH_REV" | grep -Eqx '[0-9a-f]{40}'; then
        echo "Set SUMSMITH_GIT_URL to a git repository of Sumsmith. Set SUMSMITH_REV to the full hash of a commit there."
        exit 1
      fi
      # A cache key cannot hold an address, so the folder's name tells one build from another.
      tool=$PWD/.tools/$(echo "$SUMSMITH_GIT_URL $SUMSMITH_REV $RUST_VERSION $(uname -sm)" | git hash-object --stdin)
      [ -x "$tool/bin/sumsmith" ] || cargo install --locked --git "$SUMSMITH_GIT_URL" --rev "$SUMSMITH_REV" --root "$tool" sumsmith
      PATH=$tool/bin:$PATH

      git config user.name CI
      git config user.email ci@noreply.invalid
      for attempt in 1 2 3; do
        git fetch origin "refs/heads/$CI_COMMIT_BRANCH"
        git reset --hard FETCH_HEAD
        git clean -dfqx public
        sumsmith check --default-base-url "$CI_PAGES_URL"
        sumsmith build --output public --default-base-url "$CI_PAGES_URL"
        git add sumsmith.lock
        # Later builds find what is live by this commit's subject. Make one at least every 30 days.
        subject="Record the deployed boards"
        last=$(git rev-list -1 --since=30.days --grep="^$subject$" HEAD)
        if [ -z "$last" ] || ! git diff --cached --quiet || ! git diff --quiet "$last" -- sumsmith.lock; then
          git commit --allow-empty --message "$subject"
        fi
        git push --push-option ci.skip origin "HEAD:refs/heads/$CI_COMMIT_BRANCH" && break
        if [ "$attempt" = 3 ]; then
          echo "The lock could not be pushed, so nothing was deployed. May job tokens push?"
          exit 1
        fi
      done
      rm public/.sumsmith-files
  artifacts:
    paths: [public]
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
