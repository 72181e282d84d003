# Ranks every skill in the job summary, each week or by hand. The status is skill-scorecard/audit.
name: Audit skills

on:
  schedule:
    - cron: '17 6 * * 1'
  workflow_dispatch:

permissions: {}

concurrency:
  group: skills-audit-${{ github.ref }}

jobs:
  audit:
    name: Audit skills
    runs-on: ubuntu-latest
    permissions:
      contents: read # to read the skills
      statuses: write # to set the status
    steps:
      # A tag is not a hash: replace v1 with a commit to pin the action.
      - uses: OWNER/skill-scorecard@v1 # zizmor: ignore[unpinned-uses]
