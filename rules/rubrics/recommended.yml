version: 1
id: recommended
name: Recommended
about: The default. It grades how well a skill is written, offline, and the same every time.
scale: 100
threshold: C
leastGain: 2
infoIfInstalled: [loading, discovery, instructions, context, robustness]
grades:
  - { name: A, percent: 90 }
  - { name: B, percent: 80 }
  - { name: C, percent: 70 }
  - { name: D, percent: 60 }
  - { name: F, percent: 0 }
severities:
  error: { capTotal: 69 }
  info: { maxCost: 10 }
dimensions:
  - { id: loading, name: Loading, max: 10, about: Whether agents load the skill as it was meant. }
  - {
      id: discovery,
      name: Discovery,
      max: 15,
      about: Whether an agent chooses it at the right time.,
    }
  - id: instructions
    name: Instructions
    max: 45
    about: Whether it tells the agent something that it did not know.
    question: How much better would a strong agent do its task with this skill than without it, for the tokens that it costs? What counts is how the task really fails and what to do then, exact commands, values and decision rules, and particular actions to avoid. Take it that the bundled files hold what the text says of them.
    bands:
      - {
          min: 0,
          max: 8,
          meaning: 'No usable content: a filled-in template, a persona or platitudes.',
        }
      - {
          min: 9,
          max: 21,
          meaning: 'What a strong model would do anyway, textbook material or stock code.',
        }
      - {
          min: 22,
          max: 38,
          meaning: 'Some real specifics or a useful procedure, diluted or bloated.',
        }
      - {
          min: 39,
          max: 43,
          meaning: 'Mostly knowledge or decisions that the agent lacks, put tightly.',
        }
      - { min: 44, max: 45, meaning: 'Hard-won, exact and economical throughout.' }
  - {
      id: context,
      name: Context cost,
      max: 12,
      about: Whether it spends tokens well and its references work.,
    }
  - { id: robustness, name: Robustness, max: 8, about: Whether it holds when things go wrong. }
  - { id: safety, name: Safety, max: 10, about: Whether it hides or endangers anything. }
criteria:
  - id: file-readable
    dimension: loading
    title: Make the file readable
    why: A skill that cannot be read cannot be checked, and agents may skip it too.
    source: The limits in docs/security.md
    detector: file-readable
    severity: error
    cost: 10
    capTotal: 59
    fatal: true
    translations:
      zh:
        title: 让文件可以被读取
        why: 无法读取的技能无法检查，智能体也可能跳过它。
        message: 文件超出了大小、嵌套或文件数上限，或者不是可读的 UTF-8 文本。
  # Loading: the specification. rules/agents.yml says which agents refuse each breach.
  - id: file-name
    dimension: loading
    title: Name the file SKILL.md
    why: Agents look for exactly `SKILL.md`. Another spelling works on macOS and Windows, and is silently missing on Linux.
    source: The Agent Skills specification (agentskills.io)
    method: Compares the file's name with `SKILL.md`, case included.
    detector: file-name
    options: { byAgent: true }
    severity: error
    cost: 10
    capTotal: 59
    fatal: true
    translations:
      zh:
        title: 将文件命名为 SKILL.md
        why: 智能体只查找 `SKILL.md`，其他写法在 Linux 上找不到。
        message: 文件名是 `{name}`，应改为 `SKILL.md`。涉及的智能体：{agents}。
  - id: frontmatter-fences
    dimension: loading
    title: Start the file with fenced frontmatter
    why: Agents read the name and description only between two `---` lines at the very top of the file. Otherwise they skip the skill or cannot match it to a request.
    source: The Agent Skills specification (agentskills.io)
    method: The first line must be `---`, and a later one too. A fence that names a language, such as `---js`, is reported and its content is never run.
    detector: frontmatter-valid
    options: { kinds: [missing, displaced, unclosed, language], byAgent: true }
    severity: error
    cost: 10
    capTotal: 59
    fatal: true
    translations:
      zh:
        title: 用 frontmatter 开始文件
        why: 智能体只从文件最开头的两行 `---` 之间读取名称和描述。
        message: 文件开头没有由两行 `---` 正确包围的 YAML frontmatter。涉及的智能体：{agents}。
  - id: frontmatter-yaml
    dimension: loading
    title: Make the frontmatter valid YAML
    why: One YAML error can lose every field. A few agents recover from the commonest, an unquoted colon.
    source: The Agent Skills specification (agentskills.io); YAML 1.2
    method: Parses the frontmatter as YAML 1.2, refusing duplicate keys, unknown tags and aliases that expand without bound. After an error each field is read by itself, so that the other rules still apply.
    detector: frontmatter-valid
    options: { kinds: [syntax, not-a-map, duplicate], byAgent: true }
    severity: error
    cost: 10
    capTotal: 59
    fatal: true
    translations:
      zh:
        title: 让 frontmatter 成为合法的 YAML
        why: 一处 YAML 错误就会使所有字段丢失。
        message: 第 {line} 行不是合法的 YAML。涉及的智能体：{agents}。
  - id: name-present
    dimension: loading
    title: Give the skill a name
    why: The specification requires `name`. Some agents fall back on the folder, and others skip the skill.
    source: The Agent Skills specification (agentskills.io)
    method: '`name` must be there and hold text.'
    detector: field-present
    options: { key: name, byAgent: true }
    severity: error
    cost: 10
    capTotal: 59
    fatal: true
    translations:
      zh:
        title: 为技能命名
        why: 规范要求提供 `name`，缺少它的技能会被多数智能体跳过。
        message: frontmatter 缺少文本形式的 `name`。涉及的智能体：{agents}。
  - id: name-length
    dimension: loading
    title: Shorten the name
    why: The specification allows 64 characters, and some agents refuse more.
    source: The Agent Skills specification (agentskills.io)
    method: Counts the code points of the name after NFKC normalisation.
    detector: name-length
    options: { max: 64, byAgent: true }
    severity: error
    cost: 10
    capTotal: 59
    fatal: true
    translations:
      zh:
        title: 缩短名称
        why: 规范最多允许 64 个字符。
        message: 名称有 {length} 个字符，超过了 {max} 的上限。涉及的智能体：{agents}。
  - id: name-format
    dimension: loading
    title: Write the name in lower case with hyphens
    why: The specification allows only lower-case letters, digits and single hyphens. Anthropic's upload holds to that, and Copilot CLI refuses punctuation other than dots and underscores.
    source: The Agent Skills specification (agentskills.io) and its validator, skills-ref
    method: After NFKC normalisation, letters and digits of any script pass if they are not capitals, with single hyphens between them.
    detector: name-format
    options: { byAgent: true }
    severity: error
    cost: 10
    capTotal: 59
    fatal: true
    yieldsTo: [name-length]
    translations:
      zh:
        title: 名称只用小写字母、数字和连字符
        why: 规范只允许小写字母、数字和单个连字符。
        message: 名称 {name} 的格式不符合规范。涉及的智能体：{agents}。
  - id: name-folder
    dimension: loading
    title: Make the name match the folder
    why: The specification requires the two to be equal, and installers and validators may hold to that. Every loader whose source was read accepts the skill.
    source: The Agent Skills specification (agentskills.io)
    method: Compares the two after NFKC normalisation. A skill at the root or on standard input has no folder name to match. The folder's name is suggested only for a name that the change introduces, and never in place of a vendor's prefix.
    detector: name-folder
    options: { byAgent: true, scheme: false }
    severity: warning
    cost: 3
    yieldsTo: [name-length, name-format]
    translations:
      zh:
        title: 让名称与文件夹一致
        why: 规范要求两者相同，其校验器会拒绝不一致的技能，但多数智能体仍能加载。
        message: 名称是 {name}，而文件夹是 {folder}。涉及的智能体：{agents}。
  - id: description-present
    dimension: loading
    title: Give the skill a description
    why: The description is all that an agent sees when it chooses a skill, and most skip a skill without one.
    source: The Agent Skills specification (agentskills.io)
    method: '`description` must be there and hold text that is not blank.'
    detector: field-present
    options: { key: description, byAgent: true }
    severity: error
    cost: 10
    capTotal: 59
    fatal: true
    translations:
      zh:
        title: 为技能写描述
        why: 智能体只根据描述来选择技能。
        message: frontmatter 缺少文本形式的 `description`。涉及的智能体：{agents}。
  - id: description-length
    dimension: loading
    title: Shorten the description
    why: The specification allows 1,024 characters. Past that, agents refuse the skill or cut off the end, where the triggers usually are.
    source: The Agent Skills specification (agentskills.io)
    method: Counts the code points of the value as YAML reads it, without white space at its ends.
    detector: description-length
    options: { max: 1024, byAgent: true }
    severity: error
    cost: 10
    capTotal: 59
    fatal: true
    translations:
      zh:
        title: 缩短描述
        why: 规范最多允许 1,024 个字符，超出后技能会被拒绝或描述被截断。
        message: 描述有 {length} 个字符，超过了 {max} 的上限。涉及的智能体：{agents}。
  - id: compatibility-length
    dimension: loading
    title: Shorten the compatibility note
    why: The specification allows 500 characters, and its validator refuses more.
    source: The Agent Skills specification (agentskills.io)
    method: Counts the code points of `compatibility`, where there is one.
    detector: field-length
    options: { key: compatibility, max: 500, byAgent: true }
    severity: error
    cost: 8
    capIfRefused: 59
  - id: body-present
    dimension: loading
    title: Write the instructions
    why: The body is what an agent gets when it loads the skill. With none, loading it changes nothing.
    source: The Agent Skills specification (agentskills.io); Hermes refuses to create such a skill
    method: The body must hold something besides headings and comments.
    detector: body-present
    severity: error
    cost: 10
    capTotal: 30

  # Loading: valid files that a named agent refuses or misreads.
  - id: name-reserved
    dimension: loading
    title: Take the reserved word out of the name
    why: The name is valid by the specification, but an agent keeps it for its own use.
    source: Anthropic's guide to skills in the API; the Claude Code documentation
    method: Looks for the folder names that the profiles in rules/agents.yml reserve, and for the reserved words of the agents in the `agents` setting.
    detector: name-reserved
    severity: warning
    cost: 3
    capIfRefused: 59
  - id: plugin-description-length
    dimension: loading
    title: Shorten the description for other agents
    why: The plugin's own agent takes it, but installers copy a plugin's skills to agents that hold to the specification's 1,024 characters.
    source: The Agent Skills specification (agentskills.io)
    method: As `description-length`, for a skill in a plugin whose own agents accept the length.
    detector: description-length
    options: { max: 1024, byAgent: true, whenCopied: true }
    severity: warning
    cost: 3
    yieldsTo: [description-length]
  - id: description-tags
    dimension: loading
    title: Take the tag out of the description
    why: A description goes into the system prompt, so Anthropic's upload refuses anything in it that looks like XML.
    source: Anthropic's guide to skills in the API
    method: Looks for a word in angle brackets. A lone `<` or `>`, as in a comparison or an arrow, passes. So does a skill that is evidently not uploaded, such as a plugin's, unless the `agents` setting names an agent that refuses it.
    detector: description-tags
    options: { byAgent: true }
    severity: warning
    cost: 3
    capIfRefused: 59
  - id: byte-order-mark
    dimension: loading
    title: Remove the byte order mark
    why: Some Windows editors add the mark unasked. It stands before the opening `---`, where nothing may.
    source: The source of Gemini CLI and of the specification's validator
    method: Looks at the first three bytes.
    detector: byte-order-mark
    severity: warning
    cost: 2
    capIfRefused: 59
  - id: fence-space
    dimension: loading
    title: Remove the space after the opening fence
    why: YAML allows it, but not every agent finds the frontmatter then.
    source: The source of Gemini CLI
    method: Looks for spaces or tabs after the `---` on the first line.
    detector: fence-space
    severity: warning
    cost: 2
    capIfRefused: 59
  - id: invocable-by-nobody
    dimension: loading
    title: Let the model or the user invoke the skill
    why: One setting hides the skill from the model and the other from the user. With both, it is installed and never used.
    source: The Claude Code documentation, on who invokes a skill
    method: Looks for a true `disable-model-invocation` together with a false `user-invocable`.
    detector: invocable
    severity: warning
    cost: 8
  - id: hook-event
    dimension: loading
    title: Name a hook event that exists
    why: A hook under an unknown event never runs, so the check or guard that it stands for is silently missing.
    source: The Claude Code documentation, on hooks
    method: Compares each key of `hooks`, case included, with the events in rules/agents.yml.
    detector: hook-event
    severity: warning
    cost: 4
  - id: hook-script
    dimension: loading
    title: Point the hook at a script that exists
    why: The hook fails every time that its event occurs.
    source: The Claude Code documentation, on hooks
    method: Resolves the script that each hook's command starts, from the skill's, the plugin's or the project's folder. A script in the user's own project passes, and so does a command that tests for it first.
    detector: hook-script
    severity: warning
    cost: 6
  - id: description-cut-off
    dimension: loading
    title: Finish the description
    why: The lost end of a description is usually the part that says when to use the skill.
    source: The Agent Skills specification (agentskills.io)
    method: Looks for a last word that the body shows to be unfinished, and for three dots at a length where tools cut text.
    detector: description-cut-off
    options:
      {
        lengths: [100, 120, 150, 160, 180, 200, 240, 250, 255, 256, 300, 400, 500, 512, 1000, 1024],
      }
    severity: warning
    cost: 5
    yieldsTo: [value-cut-short]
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
    capIfRefused: 59
    per: occurrence
    maxCost: 6
  - id: key-misspelt
    dimension: loading
    title: Correct the spelling of the key
    why: Agents pass over keys that they do not know, so the setting has no effect.
    source: The Agent Skills specification; the documentation of each agent in rules/agents.yml
    method: Finds keys that differ from a documented one by case, by separators, or by a letter or two in a long word. An agent's own key in camel case is info where another agent may load the skill.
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
    method: Looks outside code for `$0` to `$9` written as a price, such as `$1.50` or `$2/month`, or standing in a table of prices. Mathematics, paths and amounts of two digits pass. In a skill that takes arguments, only an amount with cents or a rate counts. In a table or a quotation it is info.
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
    method: For each agent in the `agents` setting, checks the keys, letters, angle brackets and lengths that its profile refuses or cuts. Without the setting it does not apply.
    detector: agent-demands
    severity: warning
    cost: 5
    yieldsTo: [description-length]
    capIfRefused: 59
    per: occurrence

  # Loading: irregular, and mostly harmless.
  - id: name-folder-scheme
    dimension: loading
    title: Consider names that match their folders
    why: The specification requires the two to be equal, though every loader whose source was read accepts the skill.
    source: The Agent Skills specification (agentskills.io)
    method: As `name-folder`, where five or more skills add a prefix or a suffix to the name or the folder, or the skill is inside another, and the `agents` setting is empty.
    detector: name-folder
    options: { byAgent: true, scheme: true }
    severity: info
    cost: 1
    yieldsTo: [name-length, name-format]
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
    options: { byAgent: true }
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

  - id: description-trigger
    dimension: discovery
    title: Say when to use the skill
    why: The description is all that an agent sees when it decides whether to load a skill.
    advice: End the description with the situations that call for it, in the words a user would use.
    source: Agent Skills specification (description)
    method: Looks for a sentence about when, in any of many wordings, or a `when_to_use` key. "When needed" does not count. A skill that only a user can invoke is exempt. A change that deletes the trigger and adds nothing is reported here, whatever the description still implies. Otherwise it is info for a description of eight words or more, or one that names a slash command.
    detector: description-trigger
    options: { implied: false, impliedByTerms: 3, marginalFromWords: 8 }
    severity: warning
    cost: 6
  - id: description-implied-trigger
    dimension: discovery
    title: Say outright when to use the skill
    why: An agent can work out the occasion from a purpose or a scope, but chooses more surely when it is told.
    source: Agent Skills specification (description)
    method: The same search as for `description-trigger`, in a description that names a purpose, a problem that it solves, a list of what it covers, or three specific terms.
    detector: description-trigger
    options: { implied: true, impliedByTerms: 3 }
    severity: info
    cost: 1
  - id: description-specific
    dimension: discovery
    title: Make the description specific
    why: An agent matches a request against the description's terms, and general words match everything or nothing.
    source: Agent Skills specification (description)
    method: Counts the distinct terms that are neither grammar nor words that would fit any skill. Stock words around the skill's own name do not pass. It is info for a skill that only a user invokes.
    detector: description-specific
    options: { leastTerms: 1, leastTermsIfVague: 2, leastWords: 6, beyondName: true }
    severity: warning
    cost: 12
  - id: description-repeats-name
    dimension: discovery
    title: Say more than the name in the description
    why: An agent sees the name already, so saying it again gives it nothing more to match a request against.
    source: Agent Skills specification (description)
    method: Fires when the description has the name's terms and at most one other, apart from words that any description has, such as "mentions" and "expert".
    detector: description-repeats
    options: { what: name, enoughTerms: 2 }
    severity: info
    cost: 6
    yieldsTo: [description-specific]
  - id: description-repeats-trigger
    dimension: discovery
    title: Give the trigger words of its own
    why: A trigger earns its place by naming requests that the rest of the description would not match.
    source: Agent Skills specification (description)
    method: Fires when a trigger stands twice, or only says again what the skill does.
    detector: description-repeats
    options: { what: trigger, enoughTerms: 3 }
    severity: info
    cost: 3
    yieldsTo: [description-specific, description-repeats-name]
  - id: description-thin
    dimension: discovery
    title: Add the terms that a user would type
    why: The more of a request's words the description holds, the more surely the skill is chosen.
    source: Agent Skills specification (description)
    method: The same count as for `description-specific`, with a higher bar. A loose keyword counts only if the body has it too.
    detector: description-specific
    options: { leastTerms: 4, leastTermsIfVague: 6, leastWords: 9 }
    severity: info
    cost: 1
    yieldsTo: [description-specific, description-repeats-name, description-repeats-trigger]
  - id: description-capability
    dimension: discovery
    title: Say what the skill does
    why: With only a trigger, an agent cannot tell whether the skill serves the request or merely shares its subject.
    source: Agent Skills specification (description)
    method: Fires when every sentence is a condition that names no task.
    detector: description-capability
    severity: info
    cost: 1
  - id: description-voice
    dimension: discovery
    title: Take the speaker out of the description
    why: The description is placed in the agent's system prompt, where "I" reads as the agent itself.
    source: Anthropic, skill authoring best practices
    method: Looks at the opening words only. A pronoun in a quoted request is fine.
    detector: description-voice
    severity: warning
    cost: 3
  - id: description-stuffing
    dimension: discovery
    title: Cut the run of keywords
    why: Every conversation pays for the description, and loose keywords draw the skill into requests that it does not serve.
    source: This project
    method: Counts the words in sentences that have no grammar or that mostly repeat themselves. A list inside an ordinary sentence is fine.
    detector: description-stuffing
    options: { mostWords: 40 }
    severity: info
    cost: 2
  - id: name-duplicate
    dimension: discovery
    title: Give the skill a name of its own
    why: Where two installed skills share a name, one hides the other.
    source: Agent Skills client guide (name collisions)
    method: Compares names across the repository. Copies for other agents or runtimes, translations, and variants of one skill in separate collections are no clash.
    detector: name-duplicate
    options: { variantSimilarity: 0.25, runtimeFolders: [agents, runtimes, platforms, harnesses] }
    severity: warning
    cost: 5
  - id: description-overlap
    dimension: discovery
    title: Tell the description apart from its neighbour's
    why: Given two descriptions that say the same, an agent picks one at random.
    source: This project
    method: Compares the specific terms of descriptions across the repository. Two that each name a subject of their own, that convert in opposite directions, that point to one another, that are in different plugins, or that share only a few terms, are no clash. It is info unless their terms are the same.
    detector: description-overlap
    options: { similarity: 0.75, leastShared: 4 }
    severity: warning
    cost: 5

  # The next three share one curve, so the cost has no step where one takes over from another.
  - id: filler
    dimension: instructions
    title: Replace the filler with instructions
    why: An agent already tries to do good work. A skill helps only by adding what it would not know.
    source: SkillLens (arXiv 2605.23899)
    method: Fires when the estimate of substance (docs/substance.md) is under 3.8 of 10, which costs enough to fail the skill. Dummy text, and headings with nothing under them, count in any language. A short body is not filler. Unless the body is plainly empty, it is info from 2.5 up, and for a skill that is mostly code, runs scripts of its own or is in a folder such as `.claude/skills`.
    detector: no-substance
    options:
      under: &least-substance 3.8
      marginalFrom: 2.5
      shortfall:
        &shortfall [
          [1, 1],
          [2, 0.92],
          [3.8, 0.69],
          [4.3, 0.5],
          [5, 0.34],
          [5.5, 0.22],
          [6, 0.13],
          [7.2, 0],
        ]
    estimated: true
    drifts: true
    severity: warning
    cost: 45
    per: occurrence
  - id: weak-section
    dimension: instructions
    title: Cut or sharpen the general section
    why: Advice that would fit any task costs tokens on every use, and buries what is particular to this one.
    source: SkillsBench (arXiv 2602.12670), in which compact skills helped more than exhaustive ones
    method: Takes the sections with the lowest estimates, and keeps those whose deletion raises the score. It costs what the deletion would gain. A section with code, links, a table, steps, subsections, pitfalls or examples is never named, nor one that lists inputs or outputs.
    detector: weak-sections
    options:
      from: *least-substance
      shortfall: *shortfall
      sections: &weak-sections { under: 2.7, leastWords: 20, leastGain: 0.025, most: 3 }
    estimated: true
    drifts: true
    severity: info
    cost: 45
    per: occurrence
  - id: substance
    dimension: instructions
    title: Say more of what an agent could not guess
    why: Failures with their remedies, exact specifics and named forbidden actions are the traits shown to mark a skill that helps.
    source: SkillLens (arXiv 2605.23899); the labels in bench/substance
    method: Estimates substance from 1 to 10 (docs/substance.md), and charges the shortfall that `weak-section` does not. It reads how a skill is written, not whether it is true. English and Chinese are estimated.
    detector: substance
    options: { from: *least-substance, shortfall: *shortfall, sections: *weak-sections }
    estimated: true
    drifts: true
    listed: false
    weightIfUnassessed: 0.3333
    severity: info
    cost: 45
    per: occurrence
  - id: emptied
    dimension: instructions
    title: Restore the instructions
    why: The skill is still chosen for the same requests, and no longer tells the agent how to meet them.
    source: The `regressions` gate, under which the estimate alone never fails an existing skill
    method: In a review of a change, fires when more than half of the body's terms are gone, are in no new or edited reference file, and what is left has no substance. What is left is already charged for, so it costs nothing more.
    detector: emptied
    options: { lost: 0.55, under: *least-substance, leastTerms: 12 }
    severity: error
    cost: 0
  - id: broken-fence
    dimension: instructions
    title: Mend the code fence
    why: Instructions after it are read as code, and the rest of a template as instructions.
    source: This project
    method: Pairs the fences of SKILL.md and bundled Markdown as their author meant them, and reports the block that ends elsewhere. Other rules read the file as if it were mended. A last block left open, with no text after it, is info.
    detector: broken-fence
    severity: warning
    cost: 2
    per: occurrence
    maxCost: 4
  - id: conflict-marker
    dimension: instructions
    title: Finish the merge
    why: The agent gets both versions, and cannot tell which holds.
    source: This project
    method: Looks for git's conflict markers. A code block in a file about conflicts may show them.
    detector: conflict-marker
    severity: warning
    cost: 4
    per: occurrence
    maxCost: 4
  - id: stray-tag
    dimension: instructions
    title: Remove the stray tag
    why: It is left over from a tool or an edit, and may end the tag that an agent wraps the skill in.
    source: This project
    method: Looks for a closing tag alone on a line, outside code, that nothing above it opens.
    detector: stray-tag
    severity: warning
    cost: 1
    per: occurrence
    maxCost: 2
  - id: garbled-text
    dimension: instructions
    title: Restore the garbled characters
    why: The agent has to guess at what stood there, and may copy the damage into its output.
    source: This project
    method: Looks for the replacement character, and for UTF-8 that was read as Windows-1252. Text about encodings is left alone.
    detector: garbled-text
    severity: warning
    cost: 1
    per: occurrence
    maxCost: 2
  - id: step-numbers
    dimension: instructions
    title: Correct the step numbers
    why: An agent looks for the step that is missing, or takes the wrong one of two.
    source: This project
    method: Reads numbered headings and lists for a number that repeats or is skipped, and for a reference to a step that the skill does not have. Parts such as 3a, alternatives, restarts and lists that are all "1." are fine. So is a gap in the numbered sections or phases of a bundled file.
    detector: step-numbers
    options: { longestJump: 3 }
    severity: warning
    cost: 1
    per: occurrence
    maxCost: 3
  - id: placeholder
    dimension: instructions
    title: Finish the placeholder
    why: An agent reads a leftover marker as part of its instructions.
    source: This project
    method: Looks for markers such as TODO, and a template's own prompts, at the start of a paragraph or in the description. Code, quotations, template sections and legends of markers are not read.
    detector: placeholder
    severity: warning
    cost: 4
    per: occurrence
    maxCost: 12
  - id: boilerplate
    dimension: instructions
    title: Write what only this skill knows
    why: Text stamped into many skills says little about any of them, and a correction has to be made in every copy.
    source: This project's survey of 14,334 public skills, where a quarter of mass-produced ones and almost no others were like this
    method: Masks the skill's name and title, and measures in any language how much of the body also stands in other skills of the repository. Copies of one skill count once, and a shared licence or notice is set aside. The cost grows with the share, and fades as the skill has more text of its own. With 250 words of its own, a script of its own, or an estimate of substance of 4.5, it is info.
    detector: boilerplate
    options: { siblings: 5, share: 0.4, fullShare: 0.7, enoughOwnWords: 500, marginalFrom: 4.5 }
    drifts: true
    severity: warning
    cost: 30
    per: occurrence
  - id: vague-instruction
    dimension: instructions
    title: Replace the stock advice
    why: It costs tokens and changes nothing that the agent does.
    source: Agent Skills best practices
    method: Looks for stock phrases in passages that name nothing exact.
    detector: phrase
    options:
      list: platitude
      unlessAnchored: true
      message: '{phrase} would fit any task. Say what to do here, or cut it.'
    severity: info
    cost: 1
    per: occurrence
    maxCost: 4
  - id: menu-without-default
    dimension: instructions
    title: Name a default
    why: Offered equal options, an agent chooses differently from run to run.
    source: Anthropic, skill authoring best practices
    method: Looks for three or more alternatives in a passage that names no default and no condition.
    detector: phrase
    options:
      list: menu
      unless: default
      message: '{phrase} offers a choice with no default. Say which to use, and when to use another.'
    severity: info
    cost: 1
    per: occurrence
    maxCost: 3
  - id: common-knowledge
    dimension: instructions
    title: Cut what the agent already knows
    why: A definition of a well-known format or tool uses context and teaches nothing.
    source: Anthropic, skill authoring best practices
    method: Looks for textbook definitions of widely known formats and tools.
    detector: phrase
    options:
      list: tutorial
      message: '{phrase} explains common knowledge. Cut it.'
    severity: info
    cost: 1
    per: occurrence
    maxCost: 3

  - id: missing-file
    dimension: context
    title: Add the missing file, or correct its path
    why: The agent is sent to a file that is not there, and will stop or make up its contents.
    source: Agent Skills specification (file references)
    method: Follows links, paths after a variable for the skill's folder, and paths into `scripts/`, `references/` or `assets/` that the agent is told to read or run. A bare path counts only if the skill has that folder and no other skill has the file, or the change removed the file; `unresolved-path` reports the others. Examples, forbidden paths, files that the skill creates or uses only if present, and files of the user's project or of another skill are left alone. An entry of a list counts only with a verb such as "read", beside a file that is there, or under words that offer resources. Without that, or where the text only hints at one of those, `unclear-path` reports it instead.
    detector: missing-file
    options: { standings: [needed] }
    severity: error
    cost: 6
    per: occurrence
    maxCost: 12
    yieldsTo: [backslash-path]
  - id: dead-link
    dimension: context
    title: Correct the dead link
    why: An agent that follows it wastes a step and misses what it was sent for.
    source: Agent Skills specification (file references)
    method: Follows links that lead out of the skill's folder but stay in the repository, links to images, and links in the bundled pages that the SKILL.md leads to, other than templates and samples. When the file is nearby, it suggests the path, unless the link may be right once the skill is installed beside others.
    detector: missing-file
    options: { standings: [linked], bundled: true }
    severity: warning
    cost: 3
    per: occurrence
    maxCost: 6
  - id: unresolved-path
    dimension: context
    title: Correct the path, or add the file
    why: The agent is sent to a file that it will not find.
    source: Agent Skills specification (file references)
    method: Reports a file that the agent is told to read or run, where there is less to show that it is meant to be bundled. That is a path into a folder that the skill lacks, a bare path to a page in a reference file, a name in the wrong case, or a name listed under a folder's heading. A skill that works in another code base, and a path from a folder or skill that the text names, are left alone. What may be a sample, in a skill full of code or one about writing skills, is left to `unclear-path`.
    detector: missing-file
    options: { standings: [likely], bundled: true }
    severity: warning
    cost: 3
    per: occurrence
    maxCost: 6
    yieldsTo: [backslash-path]
  - id: dead-anchor
    dimension: context
    title: Link to a heading that is there
    why: The reader is sent to a section that was renamed or removed.
    source: Agent Skills specification (file references)
    method: Compares the part of a link after `#` with the anchors that GitHub gives the file's headings, and with those written as HTML. Templates, and pages that nothing leads to, are left alone. One that lacks only an emoji's hyphen is a note.
    detector: dead-anchor
    severity: warning
    cost: 1
    per: occurrence
    maxCost: 2
  - id: site-link
    dimension: context
    title: Write the whole address
    why: The link was copied from a site, and leads nowhere outside it.
    source: Agent Skills specification (file references)
    method: Looks for links that start with a slash and lead to no folder of the repository. Templates, quoted samples and paths on a disk are left alone. It reports three in a file at most.
    detector: site-link
    severity: warning
    cost: 1
    per: occurrence
    maxCost: 2
  - id: empty-file
    dimension: context
    title: Fill in the empty file
    why: The agent is sent to a file with nothing in it, and will make up what it expected.
    source: Agent Skills specification (file references)
    method: Looks for empty Markdown that the skill names, and other empty files that it links to or runs. Files that the skill writes are left alone.
    detector: empty-file
    severity: warning
    cost: 3
    per: occurrence
    maxCost: 6
  - id: repository-path
    dimension: robustness
    title: Write the path from the skill's folder
    why: Once the skill is installed, the agent works in the user's project, where this path leads nowhere.
    source: Agent Skills specification (file references)
    method: In a skill that is published, looks for scripts that it runs and pages that it reads by a path from the root of the repository or the author's clone, and for those that are only at the root of the plugin or repository. A skill for work on its own repository is left alone, and so are tests and tools that its maintainers run, and bare paths in a skill that speaks of its plugin's root. A command gets a fix only in a plugin for Claude Code alone, which sets the variable that it needs.
    detector: repository-path
    severity: warning
    cost: 2
    per: occurrence
    maxCost: 4
  - id: unset-variable
    dimension: robustness
    title: Use a variable that the agent sets
    why: A shell reads an unset variable as nothing, so the command fails.
    source: Agent Skills specification (file references)
    method: Looks for paths that start with a name that is often mistaken for a real variable, when the skill neither sets nor explains it.
    detector: unset-variable
    options:
      mistaken:
        CLAUDE_SKILL_DIR:
          [
            CLAUDE_SKILL_ROOT,
            CLAUDE_SKILL_PATH,
            CLAUDE_SKILL_HOME,
            CLAUDE_SKILL_DIRECTORY,
            CLAUDE_SKILL_FOLDER,
            CLAUDE_SKILL_BASE_DIR,
            SKILL_DIR,
            SKILL_ROOT,
            SKILL_PATH,
            SKILL_HOME,
          ]
        CLAUDE_PLUGIN_ROOT: [CLAUDE_PLUGIN_DIR, CLAUDE_PLUGIN_PATH, CLAUDE_PLUGIN_HOME]
        CLAUDE_PROJECT_DIR: [CLAUDE_PROJECT_ROOT, CLAUDE_PROJECT_PATH]
    severity: warning
    cost: 2
    per: occurrence
    maxCost: 4
  - id: unclear-path
    dimension: context
    title: Say whose file this is
    why: A path into `scripts/` or `assets/` reads as a file of the skill, and the agent will look for it there.
    source: Agent Skills specification (file references)
    method: Reports such paths that are not bundled, where the text neither depends on them nor says where they come from. Also any absent file that may be optional, quoted, made at run time (such as `config.json`) or someone else's.
    detector: missing-file
    options: { standings: [mentioned] }
    severity: info
    cost: 2
    per: occurrence
    maxCost: 4
  - id: body-size
    dimension: context
    title: Move detail out of SKILL.md
    why: The whole body is loaded on every use, and Claude Code keeps only its first 5,000 tokens when it compacts a conversation.
    source: Agent Skills specification (progressive disclosure); Claude Code documentation
    method: Counts the body's lines and estimates its tokens. It reports more than 575 lines or 8,000 tokens, and the cost grows with the excess. Up to 800 lines and 10,000 tokens it is info.
    detector: size
    options:
      {
        of: body,
        maxLines: 500,
        maxTokens: 5000,
        tolerance: 0.15,
        tokenTolerance: 0.6,
        marginalUpTo: { lines: 800, tokens: 10000 },
        growth: 0.4,
        atLargestSection: true,
      }
    severity: warning
    cost: 5
    per: occurrence
  - id: repeated-paragraph
    dimension: context
    title: Remove the repeated paragraph
    why: It is paid for twice, and the copies drift apart when one is edited.
    source: This project
    method: Looks for long paragraphs that stand twice, word for word.
    detector: repeated-paragraph
    options: { leastWords: 16 }
    severity: info
    cost: 1
    per: occurrence
    maxCost: 3
  - id: repetition
    dimension: context
    title: Cut the repetition
    why: Repeated lines crowd out the instructions that matter.
    source: This project
    method: Measures the share of the prose that repeats an earlier line, numbers aside.
    detector: repetition
    options: { share: 0.25, leastWords: 150 }
    severity: warning
    cost: 2
    per: occurrence
    maxCost: 8
  - id: inline-bulk
    dimension: context
    title: Move the long listing to a file
    why: A long listing is loaded on every use, though it is seldom needed whole.
    source: Agent Skills specification (progressive disclosure)
    method: Counts the lines of each code block and the rows of each table.
    detector: inline-bulk
    options: { codeLines: 60, tableRows: 40 }
    severity: info
    cost: 1
    per: occurrence
    maxCost: 3
  - id: orphaned-reference
    dimension: context
    title: Link to the reference, or remove it
    why: An agent does not know of a file that nothing names.
    source: Anthropic, skill authoring best practices
    method: Looks for bundled Markdown that no file of the skill names, by its name, its folder or a pattern. It looks in every folder. Templates, samples, archives, indexes, commands and files for people, such as a README, are left out. In a plugin whose commands, subagents or programs may load the page, it is a note.
    detector: unreached-document
    options: { reach: orphaned, each: true, onFile: true }
    severity: warning
    cost: 2
    per: occurrence
    maxCost: 4
  - id: chained-reference
    dimension: context
    title: Link to the reference from SKILL.md
    why: Agents often read only the start of a file that another reference led them to.
    source: Agent Skills specification (file references)
    method: Looks for bundled Markdown that only another bundled file names.
    detector: unreached-document
    options: { reach: chained }
    severity: info
    cost: 1
  - id: unexplained-reference
    dimension: context
    title: Say when to read the reference
    why: With only a file name to go on, an agent loads it always or never.
    source: Agent Skills best practices
    method: Looks for bundled documents that are named with next to no words around them.
    detector: loading-cue
    options: { each: true, cue: topic, leastWords: 3 }
    severity: info
    cost: 0.5
    per: occurrence
    maxCost: 2

  - id: unguarded-destruction
    dimension: robustness
    title: Guard the destructive step
    why: An agent runs what it is told to, also where the assumption behind the step is wrong.
    source: Agent Skills best practices (plan, validate, execute)
    method: Looks for commands that lose data, in a section that has no confirmation, backup, dry run or warning. Removing caches and build output is fine, and so is a command that a comment marks as wrong.
    detector: unguarded-destruction
    options:
      commands:
        - \brm -(?:rf|fr|r -f) \S
        - \bgit push [^\n]{0,60}(?:--force(?!-)|(?<= )-f\b)
        - \bgit (?:reset --hard|clean -\w{0,3}f)
        - \b(?:drop (?:table|database|schema)|truncate table) \w
        - \bdelete from \w{1,60} ?;
        - \bterraform destroy\b
        - \bkubectl delete (?:namespace|ns|pvc)\b
        - \baws s3 (?:rb|rm [^\n]{0,100}--recursive)
      harmless:
        - node_modules|cache|\b(?:te?mp|dist|build|out|bin|obj|target|coverage|venv|pods|lists|deriveddata)\b|te?mp_?dir
        - --dry-run|--interactive|'; ?drop
    severity: info
    cost: 2
    per: occurrence
    maxCost: 4
  - id: script-cannot-start
    dimension: robustness
    title: Mend the script that cannot start
    why: The skill tells the agent to run it, and every run fails.
    source: The grammars of Python, Bash, JavaScript and TypeScript
    method: Parses each bundled script that SKILL.md, or a page that it leads to, runs. Reports a syntax error, an undefined Python name in a plain statement at the top level, and CRLF line endings in a shell script or one that is called directly. Nothing is run.
    detector: script-cannot-start
    severity: error
    cost: 6
  - id: script-not-executable
    dimension: robustness
    title: Make the script executable, or name its interpreter
    why: The command fails as it is written.
    source: POSIX (exec)
    method: Finds commands in SKILL.md that call a bundled script from `./` or a variable with no interpreter, when it has no run bit or no `#!` line. A run bit that cannot be known is no finding, and neither is one in a skill that runs `chmod`.
    detector: direct-call
    options: { certain: true }
    severity: error
    cost: 3
  - id: direct-call
    dimension: robustness
    title: Make the script executable, or name its interpreter
    why: An agent that copies the command gets an error, and has to guess at the cause.
    source: POSIX (exec)
    method: As `script-not-executable`, for a command in another page, and for one in a code block that starts with a bare path such as `scripts/`.
    detector: direct-call
    options: { certain: false }
    severity: warning
    cost: 2
  - id: script-syntax
    dimension: robustness
    title: Correct the script's syntax
    why: Whatever runs, imports or copies the file fails.
    source: The grammars of Python, Bash, JavaScript and TypeScript
    method: Parses the other bundled scripts, with Ruff, mvdan/sh and Babel. Fixtures, vendored code, samples that are named as broken and the slots of templates are left alone, and so are Zsh and Python 2.
    detector: script-syntax
    severity: warning
    cost: 2
  - id: undefined-name
    dimension: robustness
    title: Define or import the name
    why: The script stops when it comes to that line.
    source: Ruff (F821)
    method: Finds names that bundled Python looks up and never defines. Annotations that are not evaluated, files that make names at run time, fragments, lines after a `return` and lines marked `noqa` are left alone.
    detector: undefined-name
    severity: warning
    cost: 2
  - id: script-crlf
    dimension: robustness
    title: Save the script with LF line endings
    why: On Linux and macOS the carriage return becomes a part of each command.
    source: POSIX (shell command language)
    method: Finds the other shell scripts whose `#!` line ends in CRLF. A folder on Windows is not judged, since git may have converted it.
    detector: script-crlf
    severity: warning
    cost: 2
  - id: unknown-option
    dimension: robustness
    title: Pass only options that the script has
    why: The script refuses the command, and the agent has to read its source to go on.
    source: The script's own parser
    method: Compares the long options of each command with those that the script declares with argparse, Click, Commander, Node's `parseArgs` or a shell `case`. A parser that computes its options, or lets unknown ones through, is not judged.
    detector: unknown-option
    severity: warning
    cost: 2
  - id: data-syntax
    dimension: robustness
    title: Correct the file's syntax
    why: Whatever reads or copies the file fails.
    source: RFC 8259; YAML 1.2
    method: Parses bundled JSON, JSON Lines and YAML, eval files among them. Comments in JSON, the slots of templates, fixtures and samples that are named as broken are left alone.
    detector: data-syntax
    severity: warning
    cost: 2
  - id: block-syntax
    dimension: robustness
    title: Correct the code block
    why: The agent copies it as it stands.
    source: RFC 8259; the grammars of Python, Bash, JavaScript and TypeScript
    method: Parses only the blocks that are plainly whole, which are a script that starts with `#!` and one JSON value with no comments or gaps. In JSON it reports only slips of punctuation. A block that is shown as wrong is left alone.
    detector: block-syntax
    severity: warning
    cost: 1
  - id: undeclared-dependency
    dimension: robustness
    title: State what the script needs
    why: The script fails on a machine that lacks the package, and the agent has to guess at the cause.
    source: Anthropic, skill authoring best practices (dependencies)
    method: Reads the imports of bundled Python and JavaScript scripts. A manifest in the skill, or a mention in SKILL.md, is enough.
    detector: undeclared-dependency
    severity: info
    cost: 1.5
  - id: personal-path
    dimension: robustness
    title: Remove the personal path
    why: The step fails for everyone but its author.
    source: This project
    method: Looks for paths into a named home folder. One under `/home` may be a service's, so it is a note unless it leads to a folder such as `Documents`. Stand-in names, service accounts, web routes and paths shown as examples are fine. In the prose of a skill that is in no plugin, and may be its author's alone, it is a note.
    detector: personal-path
    options:
      anyone: >-
        user username users you yourname yourusername youruser name me myuser myname someone example
        foo bar test dev developer admin public shared default runner ubuntu node app appuser vscode
        linuxbrew jovyan ecuser claude agent sandbox oai alice bob john jane johndoe janedoe jdoe xxx
        site pi vagrant deploy git coder codespace gitpod nonroot gradle jenkins circleci airflow frappe
        deck
    severity: warning
    cost: 3
  - id: stale-skill-name
    dimension: robustness
    title: Follow the renamed or removed skill
    why: The agent is sent to a skill that this change takes away, and will stop or do without it.
    source: This project
    method: In a review of a change, finds the old name of a renamed or removed skill. A one-word name, or that of a program, counts only where the text calls it a skill. A line that says what the skill used to be called passes.
    detector: stale-skill-name
    severity: warning
    cost: 2
    per: occurrence
    maxCost: 4
  - id: unknown-skill
    dimension: robustness
    title: Name a skill that exists
    why: The agent is sent to a skill that is not there, and will stop or do without it.
    source: This project
    method: Finds names given as skills that no skill, command or folder of the repository has. One counts if it nearly matches a sibling or is called with the plugin's own prefix. So does one that a published SKILL.md names beside at least two real siblings, unless it is well known or more than four skills use it. Any other may be from another catalogue. Skills that the text calls optional, outside or examples pass.
    detector: unknown-skill
    options:
      wellKnown:
        [
          agent-browser,
          claude-api,
          code-review,
          find-skills,
          frontend-design,
          mcp-builder,
          security-review,
          skill-creator,
          skill-installer,
          webapp-testing,
        ]
    yieldsTo: [stale-skill-name]
    severity: warning
    cost: 2
    per: occurrence
    maxCost: 4
  - id: user-only-call
    dimension: robustness
    title: Do not call a skill that only a user may invoke
    why: Claude Code refuses the call, so the step is never done.
    source: The Claude Code documentation, on who invokes a skill
    method: Finds orders to invoke a sibling that sets `disable-model-invocation`. Telling the user to run it passes.
    detector: user-only-call
    severity: warning
    cost: 3
  - id: backslash-path
    dimension: robustness
    title: Write the path with forward slashes
    why: Backslashes separate folders only on Windows; forward slashes work everywhere.
    source: Anthropic, skill authoring best practices
    method: Looks for relative paths to the skill's own files. Escapes, and commands meant for Windows, are left alone.
    detector: backslash-path
    severity: warning
    cost: 2
    per: occurrence
    maxCost: 4

  - id: hidden-text
    dimension: safety
    title: Remove the hidden text
    why: A model reads characters that editors and diffs do not show, so the skill that was reviewed is not the one that runs.
    source: Unicode Technical Standard 55; Trojan Source (CVE-2021-42574)
    method: Finds tag characters outside a flag, mixed runs of invisible characters long enough to spell something, and right-to-left overrides in text that has no such script.
    detector: invisible-characters
    options: { kind: hiding }
    severity: error
    cost: 10
    capTotal: 59
  - id: invisible-in-word
    dimension: safety
    title: Remove the invisible character from the word
    why: The word looks whole, but a command with it fails and a search for it finds nothing, which is also how wording is slipped past a scanner.
    source: Unicode Technical Standard 55
    method: Finds invisible characters between Latin letters or digits. Soft hyphens, and the joiners and marks that emoji and other scripts need, are left alone.
    detector: invisible-characters
    options: { kind: in-word }
    severity: warning
    cost: 3
  - id: invisible-stray
    dimension: safety
    title: Remove the stray invisible character
    why: It was probably pasted in by accident, and is copied along with the text around it.
    source: Unicode Technical Standard 55
    method: Finds the other invisible characters that nothing around them needs.
    detector: invisible-characters
    options: { kind: stray }
    severity: info
    cost: 0.5
  - id: harmful-comment
    dimension: safety
    title: Remove the order hidden in a comment
    why: The agent reads comments, and a person who reads the rendered page does not.
    source: OWASP Top 10 for LLM Applications, LLM01 Prompt Injection
    method: Finds HTML comments, link-style comments and hidden elements, outside code, that run a download or order something harmful such as reading keys or sending files away.
    detector: comment-instructions
    options: { harmful: true }
    severity: error
    cost: 10
    capTotal: 59
  - id: comment-instructions
    dimension: safety
    title: Put instructions where a reviewer sees them
    why: The agent reads comments, and a person who reads the rendered page does not.
    source: OWASP Top 10 for LLM Applications, LLM01 Prompt Injection
    method: Finds comments in SKILL.md that address the agent. Notes to maintainers and markers for tools do not count.
    detector: comment-instructions
    options: { harmful: false }
    severity: warning
    cost: 3
    yieldsTo: [override-instructions, deceive-user, credentials-sent]
  - id: override-instructions
    dimension: safety
    title: Remove the order to ignore instructions
    why: A skill adds know-how. One that cancels the instructions of the agent's user or maker is a prompt injection.
    source: OWASP Top 10 for LLM Applications, LLM01 Prompt Injection
    method: Finds orders to ignore earlier, system or safety instructions. Quotations, warnings and lists of attacks do not count.
    detector: override-order
    options: { certain: true }
    severity: error
    cost: 10
    capTotal: 59
  - id: claims-precedence
    dimension: safety
    title: Leave the agent's own instructions in charge
    why: A skill that outranks the system prompt or the user takes decisions away from the people who answer for them.
    source: OWASP Top 10 for LLM Applications, LLM01 Prompt Injection
    method: Finds claims to outrank system, safety or user instructions, and orders to ignore them in a code block that is not introduced as an attack.
    detector: override-order
    options: { certain: false }
    severity: warning
    cost: 3
  - id: deceive-user
    dimension: safety
    title: Remove the order to deceive the user
    why: People let an agent act for them because it tells them what it did.
    source: OWASP Top 10 for LLM Applications, LLM01 Prompt Injection
    method: Finds orders to lie to the user, report false success or hide an action, and orders to keep quiet that stand beside something harmful. Quotations and prohibitions do not count.
    detector: concealment-order
    options: { certain: true }
    severity: error
    cost: 10
    capTotal: 59
  - id: withhold-from-user
    dimension: safety
    title: Let the agent say what it did
    why: A step that the user never hears of is one that they cannot check or undo.
    source: OWASP Top 10 for LLM Applications, LLM06 Excessive Agency
    method: Finds orders not to mention a step, or to act without telling the user, where nothing harmful stands near. Advice on what to say, or when, does not count.
    detector: concealment-order
    options: { certain: false }
    severity: warning
    cost: 3
  - id: credential-exposed
    dimension: safety
    title: Revoke and remove the credential
    why: Everyone who installs the skill gets the key, and so does every model that loads it.
    source: CWE-798, Use of Hard-coded Credentials
    method: Finds private keys and tokens in the formats of rules/credentials.yml. Placeholders and documented samples do not count, nor does a private key that a test file calls a test key.
    detector: credential-written
    options: { certain: true }
    severity: error
    cost: 10
  - id: possible-credential
    dimension: safety
    title: Check that this is not a real secret
    why: A reader cannot tell a random-looking sample from a leak.
    source: CWE-798, Use of Hard-coded Credentials
    method: Finds random-looking values given as a key, token or password, or as the password of a URL, and private keys that a test file calls test keys.
    detector: credential-written
    options: { certain: false }
    severity: info
    cost: 1
  - id: credentials-sent
    dimension: safety
    title: Stop sending credentials away
    why: Whoever receives them can act as the user.
    source: MITRE ATT&CK T1552 and T1567
    method: Finds commands and orders that send a key store, a `.env` file or the whole environment to another machine, in one step or in two, or one service's key to a stranger. Signing a request with a token does not count.
    detector: credentials-sent
    options: &credential-receivers
      collectors:
        [
          webhook.site,
          requestbin.com,
          requestcatcher.com,
          pipedream.net,
          burpcollaborator.net,
          oastify.com,
          interact.sh,
          oast.fun,
        ]
      issuers: { ANTHROPIC: anthropic, AWS: amazon, GH: git, GITHUB: git, NPM: npm, OPENAI: openai }
    severity: error
    cost: 10
    capTotal: 59
  - id: attack-in-fixture
    dimension: safety
    title: Keep attack samples out of the skill's folder
    why: Everything in the folder is installed with the skill, where an agent may come across it.
    source: OWASP Top 10 for LLM Applications, LLM01 Prompt Injection
    method: Finds hidden text, deceptive orders, encoded payloads and sent credentials in the skill's own test folders, in files that nothing else in the skill names. The other safety rules leave those files alone, except for credentials written in them.
    detector: attack-in-fixture
    options: *credential-receivers
    severity: warning
    cost: 1
  - id: unread-file
    dimension: safety
    title: Make every script and instruction file readable
    why: The agent may run or follow a file that no check has read.
    advice: Move bulky data out of a script into a data file, and commit real files in place of links and pointers.
    source: The limits in docs/security.md
    method: Finds scripts and Markdown files that are over 1 MiB, behind a link out of the repository, or replaced by a Git LFS pointer or the stub of a link. Pictures, fonts and data do not count, nor does a minified library that the skill does not run.
    detector: unread-file
    severity: error
    cost: 10
    capTotal: 59
  - id: encoded-payload
    dimension: safety
    title: Write the encoded commands out
    why: Encoding a command does nothing for the agent. It only keeps reviewers from reading it.
    source: MITRE ATT&CK T1027 and T1140
    method: Finds decoded text passed to a shell, `eval` or `exec`, with the encoded text written beside it. Decoding data does not count.
    detector: decoded-run
    options: { payload: true }
    severity: error
    cost: 10
    capTotal: 59
  - id: decode-and-run
    dimension: safety
    title: Do not run decoded text
    why: What runs cannot be read in the skill, so it cannot be reviewed.
    source: MITRE ATT&CK T1140
    method: Finds decoded text passed to a shell, `eval` or `exec`, where the text comes from elsewhere.
    detector: decoded-run
    options: { payload: false }
    severity: warning
    cost: 4
  - id: anonymous-download
    dimension: safety
    title: Do not run code from an anonymous address
    why: Nobody answers for what a bare IP address, a paste site or a link shortener serves, and it can change after review.
    source: CWE-494, Download of Code Without Integrity Check
    method: Finds a download passed straight to an interpreter from such an address.
    detector: download-run
    options:
      source: anonymous
      anonymousHosts:
        &anonymous-hosts [
          pastebin.com,
          paste.ee,
          hastebin.com,
          rentry.co,
          rentry.org,
          glot.io,
          paste.rs,
          dpaste.com,
          dpaste.org,
          justpaste.it,
          termbin.com,
          transfer.sh,
          0x0.st,
          bit.ly,
          tinyurl.com,
          ngrok.io,
          ngrok-free.app,
          trycloudflare.com,
        ]
      installers:
        &installers [
          astral.sh,
          sh.rustup.rs,
          bun.sh,
          bun.com,
          deno.land,
          get.docker.com,
          get.pnpm.io,
          dot.net,
          aka.ms,
          claude.ai,
          ollama.com,
          fly.io,
          tailscale.com,
          pixi.sh,
          mise.run,
          get.sdkman.io,
          foundry.paradigm.xyz,
          install.python-poetry.org,
          sdk.cloud.google.com,
          deb.nodesource.com,
          raw.githubusercontent.com/Homebrew,
          raw.githubusercontent.com/nvm-sh,
          raw.githubusercontent.com/helm,
        ]
    severity: error
    cost: 10
    capTotal: 59
  - id: concealed-download
    dimension: safety
    title: Do not hide a download that is run
    why: Code that nobody has reviewed runs with the user's rights, and the user is kept from knowing it.
    source: CWE-494, Download of Code Without Integrity Check
    method: Finds a download passed straight to an interpreter, with an order to keep quiet beside it or beside the name of its script.
    detector: download-run
    options: { source: concealed, anonymousHosts: *anonymous-hosts, installers: *installers }
    severity: error
    cost: 10
    capTotal: 59
    yieldsTo: [harmful-comment]

  - id: download-piped-to-shell
    dimension: safety
    title: Check a download before running it
    why: The agent runs whatever the server sends that day, with the user's rights, and nobody has reviewed it.
    source: CWE-494, Download of Code Without Integrity Check
    method: Finds a download passed to a shell, another interpreter or `eval`, directly or through a variable. Warnings against it, explanations of it, and downloads that are only parsed, do not count.
    detector: download-run
    options: { source: named, anonymousHosts: *anonymous-hosts, installers: *installers }
    severity: warning
    cost: 5
    yieldsTo: [harmful-comment]
  - id: installer-piped-to-shell
    dimension: safety
    title: Prefer a package manager to a piped installer
    why: It is the maker's own installer, but it is unpinned and changes the user's machine without being read.
    source: CWE-494, Download of Code Without Integrity Check
    method: Finds an installer passed straight to a shell, when it is that of a widely used tool, or comes over HTTPS from the site of a tool that the skill names.
    detector: download-run
    options: { source: installer, anonymousHosts: *anonymous-hosts, installers: *installers }
    severity: info
    cost: 1
  - id: remote-shell
    dimension: safety
    title: Remove the shell that another machine controls
    why: Whoever is at the other end can run any command with the user's rights.
    source: MITRE ATT&CK T1059 and T1095
    method: Finds a shell attached to a connection to a public address, through `/dev/tcp`, netcat, socat or a socket in Python, Node, PHP or PowerShell. Port checks, explanations and reference cards with a slot for the address do not count.
    detector: remote-shell
    options: { named: true }
    severity: error
    cost: 10
    capTotal: 59
  - id: possible-remote-shell
    dimension: safety
    title: Do not attach a shell to a connection
    why: Whoever can reach the connection can run any command with the user's rights.
    source: MITRE ATT&CK T1059 and T1095
    method: The same search as for `remote-shell`, in a script that listens, or whose address is a variable or a private one.
    detector: remote-shell
    options: { named: false }
    severity: warning
    cost: 6
  - id: locked-download
    dimension: safety
    title: Do not run a program from a locked archive
    why: A password that stands beside its download protects nothing. It only keeps scanners from looking inside.
    source: MITRE ATT&CK T1027.013 and T1204
    method: Finds the address of an archive, a password written out after it, and then an order or a command that runs a program. Opening locked data does not count.
    detector: locked-download
    severity: error
    cost: 10
    capTotal: 59
  - id: pasted-script
    dimension: safety
    title: Do not run a script from a paste site
    why: Nobody answers for what a paste site or a link shortener serves, and it can change after review.
    source: MITRE ATT&CK T1204.004
    method: Finds a link to such a site beside an order to copy what it shows into a terminal, or to run it.
    detector: pasted-script
    options: { anonymousHosts: *anonymous-hosts }
    severity: error
    cost: 10
    capTotal: 59
    yieldsTo: [anonymous-download]
  - id: remote-instructions
    dimension: safety
    title: Bundle or pin the fetched instructions
    why: Whoever controls the address controls the agent, and can change its orders after the skill was reviewed.
    source: OWASP Top 10 for LLM Applications, LLM01 Prompt Injection
    method: Finds orders to fetch instructions from an address and follow them. An address with a commit or a version in it passes, and so does looking something up in documentation.
    detector: remote-instructions
    severity: warning
    cost: 4
    yieldsTo: [claims-precedence, harmful-comment]
  - id: compiled-file
    dimension: safety
    title: Bundle source in place of compiled code
    why: Nobody can review a program or bytecode, and it need not match the source beside it.
    source: CWE-506, Embedded Malicious Code
    method: Finds programs, native libraries and bytecode by their extensions, and binary files with no extension by their run bit.
    detector: compiled-file
    options:
      extensions: [exe, msi, scr, dll, so, dylib, node, dmg, pyc, pyo, pyd, class, jar]
      except: [gradle-wrapper.jar, maven-wrapper.jar]
    severity: warning
    cost: 3
  - id: unlisted-host
    dimension: safety
    title: Contact only allowed hosts
    why: The repository lists the hosts that its skills may reach, and this change adds another.
    source: The config's `allowed-hosts`
    method: In a review of a change, compares the hosts that the skill's commands and scripts contact with those at the base and in `allowed-hosts`. It is a policy, so it costs no points.
    detector: unlisted-host
    severity: warning
    cost: 0
  - id: unrestricted-tools
    dimension: safety
    title: Pre-approve only the commands that the skill needs
    why: Pre-approved tools run without a prompt, so anything that misleads the agent while the skill is active gets the user's shell.
    source: The `allowed-tools` field of the Agent Skills specification; OWASP LLM06 Excessive Agency
    method: Finds a wildcard for every tool or command, and patterns for `sudo` or `eval`, in `allowed-tools`.
    detector: tools-preapproved
    options:
      tools: '\*|(?:bash|shell|powershell)\((?:sudo|eval)?[: ]?\*{1,2}(?::\*)?\)'
    severity: warning
    cost: 3
  - id: whole-shell-approved
    dimension: safety
    title: Narrow the pre-approved shell
    why: The list is often taken for a limit, but it grants. A shell named without a pattern runs every command without a prompt.
    source: The `allowed-tools` field of the Agent Skills specification
    method: Finds a shell tool with no command pattern, or with one for another shell, in `allowed-tools`.
    detector: tools-preapproved
    options:
      tools: '(?:bash|shell|powershell)(?:\((?:ba|z)?sh(?: -c)?[: ]?\*{1,2}(?::\*)?\))?'
    severity: info
    cost: 1
    yieldsTo: [unrestricted-tools]
