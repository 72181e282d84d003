- id: skill-scorecard
  name: skill-scorecard
  description: Scores the agent skills whose SKILL.md is part of the commit.
  entry: skill-scorecard score
  language: node
  files: (?i)(^|/)skill\.md$
  require_serial: true
