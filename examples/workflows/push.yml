# Gates the skills that a push changes. The status is skill-scorecard/push.
name: Pushed skills

on:
  push:
    branches: [main]

permissions: {}

concurrency:
  group: skills-push-${{ github.sha }}

jobs:
  gate:
    name: Gate pushed skills
    runs-on: ubuntu-latest
    permissions:
      contents: read # to read the skills
      statuses: write # to set the status
    steps:
      # A tag is not a hash: replace v1 with a commit to pin the action.
      - uses: OWNER/skill-scorecard@v1 # zizmor: ignore[unpinned-uses]
        with:
          gate: regressions
