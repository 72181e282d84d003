# Reviews one pull request by hand: one with conflicts, say, which starts no run of its own.
name: Review a pull request's skills

on:
  workflow_dispatch:
    inputs:
      pr-number:
        description: The pull request's number
        required: true

permissions: {}

concurrency:
  group: skills-by-hand-${{ inputs.pr-number }}

jobs:
  review:
    name: Review skills by hand
    runs-on: ubuntu-latest
    permissions:
      contents: read # to read the skills
      pull-requests: write # to comment
      statuses: write # to set the status
    steps:
      # A tag is not a hash: replace v1 with a commit to pin the action.
      - uses: OWNER/skill-scorecard@v1 # zizmor: ignore[unpinned-uses]
        with:
          pr-number: ${{ inputs.pr-number }}
          gate: regressions
