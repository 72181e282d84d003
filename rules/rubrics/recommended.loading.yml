criteria:
  # Loading: the specification. Each of these keeps some agent from loading the skill.
  - id: file-name
    dimension: loading
    title: Name the file SKILL.md
    why: Agents look for exactly `SKILL.md`. Another spelling works on macOS and Windows, and is silently missing on Linux.
    source: The Agent Skills specification (agentskills.io)
    method: Compares the file's name with `SKILL.md`, case included.
    detector: file-name
    severity: error
    cost: 15
    capTotal: 59
    fatal: true
    translations:
      zh:
        title: 将文件命名为 SKILL.md
        why: 智能体只查找 `SKILL.md`，其他写法在 Linux 上找不到。
        message: 文件名是 `{name}`，应改为 `SKILL.md`。
  - id: frontmatter-fences
    dimension: loading
    title: Start the file with fenced frontmatter
    why: Agents read the name and description only between two `---` lines at the very top of the file. Otherwise they skip the skill or cannot match it to a request.
    source: The Agent Skills specification (agentskills.io)
    method: The first line must be `---`, and a later one too. A fence that names a language, such as `---js`, is reported and its content is never run.
    detector: frontmatter-valid
    options: { kinds: [missing, displaced, unclosed, language] }
    severity: error
    cost: 15
    capTotal: 59
    fatal: true
    translations:
      zh:
        title: 用 frontmatter 开始文件
        why: 智能体只从文件最开头的两行 `---` 之间读取名称和描述。
        message: 文件开头没有由两行 `---` 正确包围的 YAML frontmatter。
  - id: frontmatter-yaml
    dimension: loading
    title: Make the frontmatter valid YAML
    why: One YAML error loses every field. Claude Code then has no description to match, and an upload to claude.ai is refused.
    source: The Agent Skills specification (agentskills.io); YAML 1.2
    method: Parses the frontmatter as YAML 1.2, refusing duplicate keys, unknown tags and aliases that expand without bound. After an error each field is read by itself, so that the other rules still apply.
    detector: frontmatter-valid
    options: { kinds: [syntax, not-a-map, duplicate] }
    severity: error
    cost: 15
    capTotal: 59
    fatal: true
    translations:
      zh:
        title: 让 frontmatter 成为合法的 YAML
        why: 一处 YAML 错误就会使所有字段丢失。
        message: 第 {line} 行不是合法的 YAML。
  - id: name-present
    dimension: loading
    title: Give the skill a name
    why: The specification requires `name`, and Copilot, Cursor and Gemini CLI skip a skill without one.
    source: The Agent Skills specification (agentskills.io)
    method: '`name` must be there and hold text.'
    detector: field-present
    options: { key: name, byAgent: true }
    severity: error
    cost: 15
    capTotal: 59
    fatal: true
    translations:
      zh:
        title: 为技能命名
        why: 规范要求提供 `name`，缺少它的技能会被多数智能体跳过。
        message: frontmatter 缺少文本形式的 `name`。
  - id: name-length
    dimension: loading
    title: Shorten the name
    why: The specification allows 64 characters, and Codex and claude.ai refuse more.
    source: The Agent Skills specification (agentskills.io)
    method: Counts the code points of the name after NFKC normalisation.
    detector: name-length
    options: { max: 64 }
    severity: error
    cost: 15
    capTotal: 59
    fatal: true
    translations:
      zh:
        title: 缩短名称
        why: 规范最多允许 64 个字符。
        message: 名称有 {length} 个字符，超过了 {max} 的上限。
  - id: name-format
    dimension: loading
    title: Write the name in lower case with hyphens
    why: The specification allows only lower-case letters, digits and single hyphens. Copilot drops a skill with any other name, without a message.
    source: The Agent Skills specification (agentskills.io) and its validator, skills-ref
    method: After NFKC normalisation, letters and digits of any script pass if they are not capitals, with single hyphens between them.
    detector: name-format
    severity: error
    cost: 15
    capTotal: 59
    fatal: true
    yieldsTo: [name-length]
    translations:
      zh:
        title: 名称只用小写字母、数字和连字符
        why: 规范只允许小写字母、数字和单个连字符。
        message: 名称 {name} 的格式不符合规范。
  - id: name-folder
    dimension: loading
    title: Make the name match the folder
    why: The specification requires the two to be equal, and Copilot and Cursor do not find the skill otherwise.
    source: The Agent Skills specification (agentskills.io)
    method: Compares the two after NFKC normalisation. A skill at the root or on standard input has no folder name to match.
    detector: name-folder
    options: { byAgent: true }
    severity: error
    cost: 15
    capTotal: 59
    fatal: true
    yieldsTo: [name-length, name-format]
    translations:
      zh:
        title: 让名称与文件夹一致
        why: 规范要求两者相同，否则 Copilot 和 Cursor 找不到该技能。
        message: 名称是 {name}，而文件夹是 {folder}。
  - id: description-present
    dimension: loading
    title: Give the skill a description
    why: The description is all that an agent sees when it chooses a skill, and most skip a skill without one.
    source: The Agent Skills specification (agentskills.io)
    method: '`description` must be there and hold text that is not blank.'
    detector: field-present
    options: { key: description }
    severity: error
    cost: 15
    capTotal: 59
    fatal: true
    translations:
      zh:
        title: 为技能写描述
        why: 智能体只根据描述来选择技能。
        message: frontmatter 缺少文本形式的 `description`。
  - id: description-length
    dimension: loading
    title: Shorten the description
    why: The specification allows 1,024 characters. Past that, agents refuse the skill or cut off the end, where the triggers usually are.
    source: The Agent Skills specification (agentskills.io)
    method: Counts the code points of the value as YAML reads it, without white space at its ends.
    detector: description-length
    options: { max: 1024, byAgent: true }
    severity: error
    cost: 15
    capTotal: 59
    fatal: true
    translations:
      zh:
        title: 缩短描述
        why: 规范最多允许 1,024 个字符，超出后技能会被拒绝或描述被截断。
        message: 描述有 {length} 个字符，超过了 {max} 的上限。
  - id: compatibility-length
    dimension: loading
    title: Shorten the compatibility note
    why: The specification allows 500 characters, and its validator refuses more.
    source: The Agent Skills specification (agentskills.io)
    method: Counts the code points of `compatibility`, where there is one.
    detector: field-length
    options: { key: compatibility, max: 500 }
    severity: error
    cost: 8
  - id: body-present
    dimension: loading
    title: Write the instructions
    why: The body is what an agent gets when it loads the skill. With none, loading it changes nothing.
    source: The Agent Skills specification (agentskills.io); Hermes refuses to create such a skill
    method: The body must hold something besides headings and comments.
    detector: body-present
    severity: error
    cost: 15
    capTotal: 59

  # Loading: valid files that a named agent refuses or misreads.
  - id: name-reserved
    dimension: loading
    title: Take the reserved word out of the name
    why: The name is valid by the specification, but not everywhere. If the skill is not meant for those agents, name yours in the `agents` setting.
    source: Anthropic's guide to skills in the API; the Claude Code documentation
    method: Looks for the words and folder names that the profiles in rules/agents.yml reserve.
    detector: name-reserved
    severity: warning
    cost: 3
  - id: description-tags
    dimension: loading
    title: Take the tag out of the description
    why: A description goes into the system prompt, so Anthropic's upload refuses anything in it that looks like XML.
    source: Anthropic's guide to skills in the API
    method: Looks for a word in angle brackets. A lone `<` or `>`, as in a comparison or an arrow, passes.
    detector: description-tags
    options: { byAgent: true }
    severity: warning
    cost: 3
  - id: byte-order-mark
    dimension: loading
    title: Remove the byte order mark
    why: Some Windows editors add the mark unasked. It stands before the opening `---`, where nothing may.
    source: The source of Codex and of the specification's validator
    method: Looks at the first three bytes.
    detector: byte-order-mark
    severity: warning
    cost: 2
  - id: value-cut-short
    dimension: loading
    title: Quote the value so that all of it is read
    why: The file is valid, so nothing complains, but agents never see the rest of the text, which often says when to use the skill.
    source: YAML 1.2, on comments and plain scalars
    method: Looks in unquoted prose fields for a `#` after a space, and for a next line such as `Use when:` that became a key. A comment that is set apart, follows a whole sentence or starts with TODO passes.
    detector: value-cut-short
    options: { keys: [description, when_to_use, compatibility, argument-hint] }
    severity: warning
    cost: 5
  - id: value-type
    dimension: loading
    title: Give the value the type that agents expect
    why: An agent that meets the wrong type ignores the setting or drops the skill, without a message.
    source: The Agent Skills specification; the documentation of each agent in rules/agents.yml
    method: Compares what YAML makes of each documented key with its type or its choices.
    detector: value-type
    options: { misread: true }
    severity: warning
    cost: 3
    per: occurrence
    maxCost: 6
  - id: key-misspelt
    dimension: loading
    title: Correct the spelling of the key
    why: Agents pass over keys that they do not know, so the setting has no effect.
    source: The Agent Skills specification; the documentation of each agent in rules/agents.yml
    method: Finds keys that differ from a documented one by case, by separators, or by a letter or two in a long word.
    detector: key-misspelt
    options: { lost: true }
    severity: warning
    cost: 3
    per: occurrence
    maxCost: 6
    yieldsTo: [name-present, description-present]
  - id: price-as-argument
    dimension: loading
    title: Escape the dollar sign
    why: A dollar sign and a digit stand for an argument. The model passes arguments too, and then reads a wrong figure while the file looks right.
    source: The Claude Code documentation, on string substitutions
    method: Looks outside code for `$0` to `$9` used as a price. Mathematics, amounts of two digits and placeholders that the skill means pass.
    detector: argument-placeholder
    options: { place: prose }
    severity: warning
    cost: 2
  - id: example-runs-at-load
    dimension: loading
    title: Keep the example from running
    why: An exclamation mark before a backticked command is run before the Markdown is read, so a code block does not protect it. If the command fails, the skill does not load.
    source: The Claude Code documentation, on dynamic context
    method: Looks for the syntax inside code. It passes in running text, and in a plain code block of a skill that uses it elsewhere or pre-approves the command.
    detector: load-command
    severity: warning
    cost: 4
  - id: agent-demands
    dimension: loading
    title: Meet the demands of the targeted agent
    why: The `agents` setting names an agent that asks for more than the specification does.
    source: The documentation or source of each agent in rules/agents.yml
    method: Applies the `demands` of each agent in the `agents` setting. Without the setting it does not apply.
    detector: agent-demands
    severity: warning
    cost: 5
    per: occurrence

  # Loading: irregular, and mostly harmless.
  - id: value-form
    dimension: loading
    title: Write the value in its documented form
    why: Some agents accept this form, but only the documented one works in all of them.
    source: The documentation of each agent in rules/agents.yml
    method: Finds booleans written as `yes` or in quotes, choices that no agent documents, and names that older YAML reads as another type.
    detector: value-type
    options: { misread: false }
    severity: info
    cost: 0.5
  - id: key-spelling
    dimension: loading
    title: Spell the key as agents do
    why: Nothing is lost today, but changing the value would have no effect.
    source: The documentation of each agent in rules/agents.yml
    method: As `key-misspelt`, where the value is the default anyway.
    detector: key-misspelt
    options: { lost: false }
    severity: info
    cost: 0.5
  - id: key-unknown
    dimension: loading
    title: Move your own keys under metadata
    why: Most agents ignore other keys, but an upload to claude.ai and the specification's validator refuse them.
    source: The Agent Skills specification (agentskills.io)
    method: Lists the keys that neither the specification nor any agent in rules/agents.yml documents.
    detector: key-unknown
    severity: info
    cost: 0.5
    yieldsTo: [value-cut-short, agent-demands]
  - id: code-as-argument
    dimension: loading
    title: Keep numbered parameters out of the body
    why: A dollar sign and a digit stand for an argument even in a code block, so a command can change without any error.
    source: The Claude Code documentation, on string substitutions
    method: Looks in code for `$0` to `$9`. In a skill that takes arguments, only those of awk, sed, SQL and regular expressions count.
    detector: argument-placeholder
    options: { place: code }
    severity: info
    cost: 0.5
  - id: version-as-number
    dimension: loading
    title: Quote the version
    why: As a number, version 1.10 is the same as 1.1. The specification wants text under `metadata`.
    source: The Agent Skills specification (agentskills.io); YAML 1.2
    method: Looks for an unquoted `version` or `id` with a zero at the start, or at the end of its decimals.
    detector: number-rewritten
    severity: info
    cost: 0.5
