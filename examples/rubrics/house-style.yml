# The default rubric, with a team's own conventions on top.
version: 1
extends: recommended
name: House style

require:
  sections:
    - When to use
    - [Gotchas, Troubleshooting] # either title will do
  frontmatter: [license, metadata.owner]

forbid:
  phrases:
    - click here
    - { phrase: whitelist, use: allowlist }
    - { phrase: ledger-v1, why: That service was retired. }
