# What each agent does with a skill, from its documentation, its source or its issue tracker as of
# 2026. Only what was found there is listed: an agent that lacks an entry may still have the behaviour.
#
#   folder      where a project keeps the skills that are for this agent alone
#   plugin      the folder of its plugins' manifest
#   upload      it gets skills only by upload
#   refuses     faults for which it does not load the skill
#   mishandles  faults with which it loads the skill, and what it then does
#   limits      lengths of its own, checked only when it is targeted
#   listing     the characters that it has for all names and descriptions, and what it leaves out
#   keys        frontmatter that it reads beyond the specification's, each with its type
#
# The faults are explained in src/analysis/agents.ts.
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
    argument,
  ]

# What a setting is when it is left out. A misspelt key with this value changes nothing.
defaults: { user-invocable: true, disable-model-invocation: false, background: true }

agents:
  claude-code:
    name: Claude Code
    folder: .claude/skills
    plugin: .claude-plugin
    refuses: [file-name, folder-reserved]
    mishandles:
      frontmatter-missing: takes the first paragraph for the description
      yaml-invalid: loads the body without any of the fields
      yaml-unquoted: loads the body without any of the fields
      description-missing: takes the first paragraph for the description
      argument-placeholder: replaces it when the skill is given arguments
      load-command: runs it when the skill loads
    limits: { description: 1536 }
    # 1% of the context. This is for 200,000 tokens, at four characters each.
    listing:
      { characters: 8000, keys: [description, when_to_use], hiddenBy: disable-model-invocation }
    reservedFolders: [synced]
    readsListAsText: true
    hookEvents:
      [
        SessionStart,
        SessionEnd,
        Setup,
        InstructionsLoaded,
        UserPromptSubmit,
        UserPromptExpansion,
        MessageDisplay,
        PreToolUse,
        PostToolUse,
        PostToolUseFailure,
        PostToolBatch,
        PermissionRequest,
        PermissionDenied,
        Notification,
        SubagentStart,
        SubagentStop,
        TaskCreated,
        TaskCompleted,
        Stop,
        StopFailure,
        TeammateIdle,
        ConfigChange,
        CwdChanged,
        DirectoryAdded,
        FileChanged,
        WorktreeCreate,
        WorktreeRemove,
        PreCompact,
        PostCompact,
        PreModelSwitch,
        PostModelSwitch,
        Elicitation,
        ElicitationResult,
      ]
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
    upload: true
    refuses:
      [
        file-name,
        frontmatter-missing,
        yaml-invalid,
        yaml-unquoted,
        name-missing,
        name-length,
        name-format,
        name-characters,
        name-reserved,
        description-missing,
        description-length,
        description-tag,
        key-unspecified,
        name-not-ascii,
        description-bracket,
        compatibility-length,
      ]
    reservedWords: [anthropic, claude]
  claude-api:
    name: the Claude API
    upload: true
    refuses:
      [
        file-name,
        frontmatter-missing,
        yaml-invalid,
        yaml-unquoted,
        name-missing,
        name-length,
        name-format,
        name-characters,
        name-reserved,
        description-missing,
        description-length,
        description-tag,
        key-unspecified,
      ]
    reservedWords: [anthropic, claude]
  codex:
    name: Codex
    folder: .codex/skills
    plugin: .codex-plugin
    refuses:
      [
        file-name,
        frontmatter-missing,
        yaml-invalid,
        name-length,
        description-missing,
        short-description-type,
      ]
    mishandles:
      byte-order-mark: has been reported to find no frontmatter
    limits: { description: 1024 }
    # 2% of the context, or this when it does not know the context's size.
    listing: { characters: 8000, keys: [description] }
  copilot:
    name: GitHub Copilot
    folder: .github/skills
    refuses:
      [file-name, frontmatter-missing, name-characters, description-missing, description-length]
    mishandles:
      name-folder: goes by the folder's name in VS Code
      yaml-invalid: is not known to recover from invalid YAML
      yaml-unquoted: is not known to recover from invalid YAML
    keys:
      argument-hint: text
      user-invocable: boolean
      disable-model-invocation: boolean
      context: [fork]
  cursor:
    name: Cursor
    folder: .cursor/skills
    plugin: .cursor-plugin
    refuses: [file-name, frontmatter-missing, name-missing, description-missing]
    mishandles:
      name-folder: asks in its documentation that they match
      yaml-invalid: is not known to recover from invalid YAML
      yaml-unquoted: is not known to recover from invalid YAML
    keys:
      paths: text-or-list
      disable-model-invocation: boolean
      icon: any
      color: any
  gemini-cli:
    name: Gemini CLI
    folder: .gemini/skills
    refuses:
      [
        file-name,
        frontmatter-missing,
        byte-order-mark,
        fence-space,
        name-missing,
        description-missing,
      ]
    mishandles:
      yaml-invalid: falls back to matching lines
  hermes:
    name: Hermes
    refuses: [file-name]
    mishandles:
      frontmatter-missing: refuses to create such a skill
      yaml-invalid: refuses to create such a skill
      yaml-unquoted: refuses to create such a skill
      name-missing: refuses to create such a skill
      description-missing: refuses to create such a skill
    limits: { description: 60, file: 100000 }
    keys:
      version: any
      author: any
      platforms: any
      environments: any
      required_environment_variables: any
      prerequisites: any
  openclaw:
    name: OpenClaw
    refuses: [file-name, frontmatter-missing, description-missing]
    mishandles:
      yaml-invalid: falls back to matching lines
    keys:
      homepage: text
      command-tool: text
      user-invocable: boolean
      disable-model-invocation: boolean
      command-dispatch: [tool]
      command-arg-mode: [raw]
  opencode:
    name: OpenCode
    folder: .opencode/skills
    refuses: [file-name, frontmatter-missing, yaml-invalid, name-missing, name-not-text]
    mishandles:
      description-missing: hides the skill from the model
