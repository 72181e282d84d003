# Rules about the repository around the skills. They run under every rubric and cost no points.
# An error fails the gate. Each example is a repository's files, with those that are `given`, and runs
# as a test. With `before`, it is a change to those files.
version: 1
rules:
  - id: manifest-syntax
    title: Make the manifest parse
    why: Claude Code installs nothing from a plugin or a marketplace whose manifest does not parse, and runs none of such hooks. Codex ignores such an `agents/openai.yaml`, with its policy.
    source: Claude Code's plugin and marketplace references; Codex's loader
    method: Parses `.claude-plugin/plugin.json`, `.claude-plugin/marketplace.json` and a plugin's `hooks/hooks.json` as strict JSON, with no comments or trailing commas, and a skill's `agents/openai.yaml` as YAML.
    detector: manifest-syntax
    severity: error
    failing:
      .claude-plugin/plugin.json: |
        {
          "name": "ledger",
        }
    passing:
      .claude-plugin/plugin.json: |
        {
          "name": "ledger"
        }
  - id: manifest-field
    title: Give the manifest the fields that its agent requires
    why: The agent refuses a manifest that lacks a required field, or has one in a form that it does not accept.
    source: Claude Code's plugin, marketplace and hooks references; Codex's loader
    method: Checks the fields that rules/manifests.yml lists, and no others. A name has no space, a marketplace lists it once, and a path starts with `./` and has no `..`. `agents` and `hooks` name files, not folders.
    detector: manifest-field
    severity: error
    failing:
      .claude-plugin/plugin.json: |
        { "name": "ledger", "author": "Accounts" }
    passing:
      .claude-plugin/plugin.json: |
        { "name": "ledger", "author": { "name": "Accounts" } }
  - id: manifest-path
    title: Name a path that exists
    why: What a manifest lists at a missing path is not installed, and Claude Code may refuse the whole plugin.
    advice: Correct the path, or remove the entry.
    source: Claude Code's plugin and marketplace references
    method: Resolves each local `source` from the marketplace's root, and each component's path from its plugin's root. Addresses, patterns, variables and submodules are left alone. In a change, it follows renames.
    detector: manifest-path
    severity: error
    given:
      commands/total.md: Add up the invoice.
    failing:
      .claude-plugin/plugin.json: |
        { "name": "ledger", "commands": ["./commands/sum.md"] }
    passing:
      .claude-plugin/plugin.json: |
        { "name": "ledger", "commands": ["./commands/total.md"] }
  - id: manifest-asset
    title: Ship the script or the icon that the manifest uses
    why: A hook or a server whose script is missing fails each time that it starts, and a missing icon is not shown.
    advice: Correct the path, or add the file.
    source: Claude Code's hooks reference; Codex's loader
    method: Resolves each path after `${CLAUDE_PLUGIN_ROOT}` in a hook's or an MCP server's command, and the icons in `agents/openai.yaml`. A command that first tests for its file, and a path in a build folder, are left alone.
    detector: manifest-asset
    severity: warning
    given:
      .claude-plugin/plugin.json: |
        { "name": "ledger" }
      hooks/hooks.json: |
        { "hooks": { "Stop": [{ "hooks": [
          { "type": "command", "command": "sh ${CLAUDE_PLUGIN_ROOT}/hooks/check.sh" }
        ] }] } }
    failing:
      scripts/check.sh: echo checked
    passing:
      hooks/check.sh: echo checked
  - id: manifest-hook
    title: Declare hooks so that they load
    why: Hooks that do not load fail in silence, so whatever they guard goes unchecked.
    source: Claude Code's hooks reference and issue tracker
    method: Looks in `hooks/hooks.json` for an event within two letters of a known one, and in `plugin.json` for a second mention of that file.
    detector: manifest-hook
    severity: warning
    given:
      .claude-plugin/plugin.json: |
        { "name": "ledger" }
    failing:
      hooks/hooks.json: |
        { "hooks": { "SessionStarts": [{ "hooks": [{ "type": "command", "command": "date" }] }] } }
    passing:
      hooks/hooks.json: |
        { "hooks": { "SessionStart": [{ "hooks": [{ "type": "command", "command": "date" }] }] } }
  - id: manifest-mismatch
    title: Give the plugin one name and one version
    why: When two manifests disagree, people install the plugin under one name and call its skills by another, or are shown a version that they do not get.
    source: Claude Code's marketplace reference
    method: Compares `plugin.json` with the plugin's entry in a marketplace, and its version with that of the same plugin's manifest for Codex, Copilot, Cursor or Gemini CLI. The lower version is reported.
    detector: manifest-mismatch
    severity: warning
    given:
      .claude-plugin/plugin.json: |
        { "name": "ledger", "version": "1.3.0" }
    failing:
      .claude-plugin/marketplace.json: |
        { "name": "books", "owner": { "name": "Accounts" },
          "plugins": [{ "name": "ledger", "source": "./", "version": "1.2.0" }] }
    passing:
      .claude-plugin/marketplace.json: |
        { "name": "books", "owner": { "name": "Accounts" },
          "plugins": [{ "name": "ledger", "source": "./", "version": "1.3.0" }] }
  - id: manifest-omission
    title: List the skill or the plugin, if it is to be installed
    why: What an explicit list leaves out reaches nobody. That can be deliberate.
    source: Claude Code's plugin and marketplace references
    method: Looks for a skill beside listed ones that no plugin loads, and for a plugin beside listed ones that no marketplace lists. A list adds to a plugin's `skills/` folder, except in an entry whose source is the marketplace's root.
    detector: manifest-omission
    severity: info
    given:
      books/totals/SKILL.md: Add up the invoice.
      books/refunds/SKILL.md: Refund the invoice.
    failing:
      .claude-plugin/plugin.json: |
        { "name": "ledger", "skills": ["./books/totals"] }
    passing:
      .claude-plugin/plugin.json: |
        { "name": "ledger", "skills": ["./books/totals", "./books/refunds"] }
  - id: skill-file-missing
    title: Give the folder a SKILL.md
    why: An agent loads a folder as a skill only if it has a `SKILL.md`, and says nothing of one that has none.
    source: The Agent Skills specification
    method: Looks at the folders beside skills that have Markdown or a script, and no skill at any depth. Reports one that a change adds or takes the SKILL.md from, and one whose skill is in a file of another name. A name that starts with `_` or `.`, or such as `shared`, is left alone.
    detector: skill-file-missing
    options:
      leastSkills: 3
      share: 0.8
      supportFolders:
        [
          agents,
          assets,
          bin,
          commands,
          common,
          doc,
          docs,
          evals,
          example,
          examples,
          hooks,
          images,
          lib,
          references,
          resources,
          schemas,
          scripts,
          shared,
          spec,
          src,
          template,
          templates,
          test,
          tests,
          tools,
          utils,
        ]
    severity: warning
    given:
      skills/totals/SKILL.md: Add up the invoice.
    before: {}
    failing:
      skills/refunds/README.md: Refund the invoice.
    passing:
      skills/refunds/SKILL.md: Refund the invoice.
  - id: version-bump
    title: Raise the version with the change
    why: An installed copy is updated only when its version rises.
    source: Claude Code's plugin reference
    method: "With `version-bump: true`, in a review of a change. When a skill's files change, its `metadata.version` or `version` must rise, or else its plugin's. Adding or removing a skill changes its plugin. A plugin with no version is known by its commit, and passes."
    detector: version-bump
    options:
      ignoredFolders: [evals, test, tests]
    severity: error
    given:
      .github/skill-scorecard.yml: 'version-bump: true'
    before:
      .claude-plugin/plugin.json: |
        { "name": "ledger", "version": "1.2.0" }
      skills/totals/SKILL.md: Add up the invoice.
    failing:
      skills/totals/SKILL.md: Add up the invoice, in cents.
    passing:
      .claude-plugin/plugin.json: |
        { "name": "ledger", "version": "1.2.1" }
      skills/totals/SKILL.md: Add up the invoice, in cents.
  - id: index-missing
    title: Name the skill in the index
    why: People choose skills from the index, and do not find one that it leaves out.
    source: The repository's own policy
    method: With `index` set, looks in that file for each skill's name or its folder's, as a whole word. Skills in an agent's own folder, such as `.claude/skills`, count only when there are no others.
    detector: index-missing
    severity: error
    given:
      .github/skill-scorecard.yml: 'index: README.md'
      skills/totals/SKILL.md: Add up the invoice.
      skills/refunds/SKILL.md: Refund the invoice.
    failing:
      README.md: |
        - [totals](skills/totals)
    passing:
      README.md: |
        - [totals](skills/totals)
        - [refunds](skills/refunds)
  - id: index-stale
    title: Take the skill that is gone out of the index
    why: The index sends people to a skill that they cannot install.
    source: The repository's own policy
    method: With `index` set, looks in that file for a link to a skill that is not there, for the name of a skill which the change removes or renames, and for an unknown name in a list or a table of skills.
    detector: index-stale
    options: { share: 0.5 }
    severity: error
    given:
      .github/skill-scorecard.yml: 'index: README.md'
      skills/totals/SKILL.md: Add up the invoice.
    failing:
      README.md: |
        - [totals](skills/totals)
        - [refunds](skills/refunds)
    passing:
      README.md: |
        - [totals](skills/totals)
