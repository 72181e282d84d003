# What each agent does with a skill, from its documentation or its source as of 2026. Only what was
# found there is listed: an agent that lacks an entry may still have the behaviour.
#
#   tolerates   breaches of the specification that it loads anyway
#   mishandles  valid files that it refuses or misreads
#   demands     what it asks beyond the specification, checked only when it is targeted
#   keys        frontmatter that it reads beyond the specification's, each with its type
version: 1

specification:
  keys:
    name: text
    description: text
    license: text
    compatibility: text
    metadata: map
    allowed-tools: text-or-list

# Keys that catalogues and installers read. They are not slips of the keys above and below.
conventionalKeys:
  [
    tags,
    category,
    categories,
    keywords,
    title,
    slug,
    source,
    licenses,
    tools,
    triggers,
    dependencies,
    requires,
    authors,
    mode,
    models,
    agents,
    path,
    platform,
    skill,
    role,
    type,
    date,
    note,
    notes,
    content,
    contexts,
    hook,
  ]

# What a setting is when it is left out. A misspelt key with this value changes nothing.
defaults: { user-invocable: true, disable-model-invocation: false, background: false }

agents:
  claude-code:
    name: Claude Code
    tolerates: [name-missing, name-folder, list-for-text]
    mishandles: [argument-placeholder, load-command]
    longestDescription: 1536
    reservedFolders: [synced]
    keys:
      when_to_use: text
      argument-hint: text
      model: text
      agent: text
      disable-model-invocation: boolean
      user-invocable: boolean
      background: boolean
      arguments: text-or-list
      disallowed-tools: text-or-list
      paths: text-or-list
      hooks: map
      context: [fork]
      effort: [low, medium, high, xhigh, max]
      shell: [bash, powershell]
  claude-ai:
    name: claude.ai
    mishandles: [description-tag]
    reservedWords: [anthropic, claude]
    demands: { onlySpecifiedKeys: true, asciiName: true, noAngleBrackets: true }
  claude-api:
    name: the Claude API
    mishandles: [description-tag]
    reservedWords: [anthropic, claude]
    demands: { onlySpecifiedKeys: true }
  codex:
    name: Codex
    tolerates: [name-missing]
    mishandles: [byte-order-mark]
  copilot:
    name: GitHub Copilot
    keys:
      argument-hint: text
      user-invocable: boolean
      disable-model-invocation: boolean
      context: [fork]
  cursor:
    name: Cursor
    keys:
      paths: text-or-list
      disable-model-invocation: boolean
      icon: any
      color: any
  gemini-cli:
    name: Gemini CLI
    tolerates: [name-folder, description-length]
  hermes:
    name: Hermes
    demands: { longestDescription: 60, longestFile: 100000 }
    keys:
      version: any
      author: any
      platforms: any
      environments: any
      required_environment_variables: any
      prerequisites: any
  openclaw:
    name: OpenClaw
    tolerates: [name-missing]
    mishandles: [non-text-value]
    keys:
      homepage: text
      command-tool: text
      user-invocable: boolean
      disable-model-invocation: boolean
      command-dispatch: [tool]
      command-arg-mode: [raw]
  opencode:
    name: OpenCode
    tolerates: [description-length]
