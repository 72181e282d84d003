# What the names in a path say about a file. Each entry is a regular expression, matched in any case.
version: 1

# Whole names of folders that hold one agent's copy of the skills, or one language's.
editionFolders:
  - (?:\.|dot-).+
  - (?:claude|codex|cursor|copilot|gemini|opencode|openclaw|hermes|windsurf|kiro)(?:[-_].+)?
  - i18n|locales?|translations?
  - (?:en|zh|ja|ko|de|fr|es|pt|ru|it|tr|vi)(?:[-_][a-z]{2,4})?

# Bundled Markdown for people or tools, which a SKILL.md has no reason to name.
notForTheAgent:
  # How the file's name starts.
  files:
    - readme|licen[cs]e|changelog|contributing|notice|authors|security|code_of_conduct
    - agents|claude|third[-_]party\w*|_\w+
  # Whole names.
  folders:
    - evals?|tests?|fixtures|\.[^/]+
