# Gives pull requests from forks and Dependabot their comments and status. Use it beside
# pull-request.yml, with the same inputs. It runs from the default branch, so merge it first.
name: Skills from forks

# The token can write, but nothing from the fork is checked out or run, and no artifact is read.
on: # zizmor: ignore[dangerous-triggers]
  workflow_run:
    workflows: [Skills]
    types: [completed]

permissions: {}

concurrency:
  group: skills-${{ github.event.workflow_run.head_repository.id }}-${{ github.event.workflow_run.head_sha }}

jobs:
  review:
    name: Review skills from a fork
    if: github.event.workflow_run.event == 'pull_request'
    runs-on: ubuntu-latest
    permissions:
      contents: read # to read the skills
      pull-requests: write # to comment
      statuses: write # to set the status
    steps:
      # A tag is not a hash: replace v1 with a commit to pin the action.
      - uses: OWNER/skill-scorecard@v1 # zizmor: ignore[unpinned-uses]
        with:
          gate: regressions
