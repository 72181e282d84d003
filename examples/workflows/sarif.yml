# Sends the findings of every skill to code scanning. It is an audit, because code scanning closes
# the alerts that an upload leaves out.
name: Scan skills

on:
  schedule:
    - cron: '43 5 * * *'
  workflow_dispatch:

permissions: {}

concurrency:
  group: skills-scan-${{ github.ref }}

jobs:
  scan:
    name: Scan skills
    runs-on: ubuntu-latest
    permissions:
      contents: read # to read the skills
      actions: read # for the upload, in a private repository
      security-events: write # to upload the findings
      statuses: write # to set the status
    steps:
      # The action needs no checkout, but the upload reads the files to follow alerts as lines move.
      - uses: actions/checkout@de0fac2e4500dabe0009e67214ff5f5447ce83dd # v6.0.2
        with:
          persist-credentials: false
      # A tag is not a hash: replace v1 with a commit to pin the action.
      - uses: OWNER/skill-scorecard@v1 # zizmor: ignore[unpinned-uses]
        with:
          gate: 'off'
          status-name: skill-scan
          sarif-file: skills.sarif
      - uses: github/codeql-action/upload-sarif@5d4e8d1aca955e8d8589aabd499c5cae939e33c7 # v4.31.9
        with:
          sarif_file: skills.sarif
          category: skill-scorecard
