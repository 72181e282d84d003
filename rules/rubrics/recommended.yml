version: 1
id: recommended
name: Recommended
about: The default. It grades how well a skill is written, offline, and the same every time.
scale: 100
threshold: C
grades:
  - { name: A, percent: 90 }
  - { name: B, percent: 80 }
  - { name: C, percent: 70 }
  - { name: D, percent: 60 }
  - { name: F, percent: 0 }
severities:
  error: { capTotal: 69 }
  info: { maxCost: 18 }
dimensions:
  - { id: loading, name: Loading, max: 15, about: Whether agents load the skill as it was meant. }
  - {
      id: discovery,
      name: Discovery,
      max: 25,
      about: Whether an agent chooses it at the right time.,
    }
  - {
      id: instructions,
      name: Instructions,
      max: 15,
      about: Whether it tells the agent something it can act on.,
    }
  - {
      id: context,
      name: Context cost,
      max: 20,
      about: Whether it spends tokens well and its references work.,
    }
  - { id: robustness, name: Robustness, max: 15, about: Whether it holds when things go wrong. }
  - { id: safety, name: Safety, max: 10, about: Whether it hides or endangers anything. }
criteria:
  - id: file-readable
    dimension: loading
    title: Make the file readable
    why: A skill that cannot be read cannot be checked, and agents may skip it too.
    source: The limits in docs/security.md
    detector: file-readable
    severity: error
    cost: 15
    capTotal: 59
    fatal: true
    translations:
      zh:
        title: 让文件可以被读取
        why: 无法读取的技能无法检查，智能体也可能跳过它。
        message: 文件超出了大小、嵌套或文件数上限，或者不是可读的 UTF-8 文本。

  - id: description-trigger
    dimension: discovery
    title: Say when to use the skill
    why: The description is all that an agent sees when it decides whether to load a skill.
    advice: End the description with the situations that call for it, in the words a user would use.
    source: Agent Skills specification (description)
    method: Looks for a sentence about when, in any of many wordings, or a `when_to_use` key. "When needed" does not count. A skill that only a user can invoke is exempt.
    detector: description-trigger
    severity: warning
    cost: 10
  - id: description-specific
    dimension: discovery
    title: Make the description specific
    why: An agent matches a request against the description's terms, and general words match everything or nothing.
    source: Agent Skills specification (description)
    method: Counts the distinct terms that are neither grammar nor words that would fit any skill.
    detector: description-specific
    options: { leastTerms: 1, leastTermsIfVague: 2, leastWords: 6 }
    severity: warning
    cost: 15
  - id: description-thin
    dimension: discovery
    title: Add the terms that a user would type
    why: The more of a request's words the description holds, the more surely the skill is chosen.
    source: Agent Skills specification (description)
    method: The same count as for `description-specific`, with a higher bar. A loose keyword counts only if the body has it too.
    detector: description-specific
    options: { leastTerms: 4, leastTermsIfVague: 6, leastWords: 9 }
    severity: info
    cost: 3
    yieldsTo: [description-specific]
  - id: description-capability
    dimension: discovery
    title: Say what the skill does
    why: With only a trigger, an agent cannot tell whether the skill serves the request or merely shares its subject.
    source: Agent Skills specification (description)
    method: Fires when every sentence is a condition that names no task.
    detector: description-capability
    severity: info
    cost: 3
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
    method: Compares names across the repository. Copies for other agents, translations, and variants of one skill in separate collections are no clash.
    detector: name-duplicate
    options: { variantSimilarity: 0.25 }
    severity: warning
    cost: 5
  - id: description-overlap
    dimension: discovery
    title: Tell the description apart from its neighbour's
    why: Given two descriptions that say the same, an agent picks one at random.
    source: This project
    method: Compares the specific terms of descriptions across the repository. Two that each name a subject of their own, or that point to one another, are no clash.
    detector: description-overlap
    options: { similarity: 0.65 }
    severity: warning
    cost: 5

  - id: filler
    dimension: instructions
    title: Replace the filler with instructions
    why: An agent already tries to do good work. A skill helps only by adding what it would not know.
    source: SkillLens (arXiv 2605.23899)
    method: Sorts sentences into those that add something particular and those made of general words, stock advice, repeats or the description's own terms. Dummy text counts in any language. A short body is not filler.
    detector: filler
    options:
      dummyWords:
        [
          lorem,
          ipsum,
          dolor,
          amet,
          consectetur,
          adipiscing,
          eiusmod,
          tempor,
          incididunt,
          labore,
          aliqua,
          veniam,
          nostrud,
          ullamco,
          laboris,
          commodo,
          consequat,
          duis,
          irure,
          voluptate,
          cillum,
          pariatur,
          excepteur,
          occaecat,
          proident,
          deserunt,
          mollit,
        ]
      leastDummyWords: 2
      emptySentence: 0.26
      share: 0.7
      shareOffTopic: 0.3
      leastWords: 10
      enoughWords: 150
    severity: warning
    cost: 15
    capTotal: 59
  - id: placeholder
    dimension: instructions
    title: Finish the placeholder
    why: An agent reads a leftover marker as part of its instructions.
    source: This project
    method: Looks for markers such as TODO, and a template's own prompts, at the start of a paragraph or in the description. Code, quotations and template sections are not read.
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
    method: Measures how much of the body's lines also stand in other skills of the repository. Copies of one skill count once.
    detector: boilerplate
    options: { siblings: 5, share: 0.5 }
    severity: warning
    cost: 10
  - id: specifics
    dimension: instructions
    title: Give exact commands, values and names
    why: Specifics that an agent can act on are one of the few traits shown to mark a skill that helps.
    source: SkillLens (arXiv 2605.23899)
    method: Sets the prose that names nothing exact against the passages and code blocks that do.
    question: Does the skill give specifics that an agent can act on directly (exact commands, values, names, decision rules), rather than general advice?
    detector: specifics
    options: { leastWords: 120, wordsPerDetail: [10, 15, 22, 35, 55, 90] }
    severity: info
    cost: 1
    per: occurrence
  - id: examples
    dimension: instructions
    title: Show an example
    why: An agent copies a pattern more reliably than it follows a description of one.
    source: Anthropic, skill authoring best practices
    method: Counts code blocks, inline commands and worked cases with something particular in them. One is expected, and more of a longer skill.
    detector: examples
    options: { wordsEach: 150, most: 4 }
    severity: info
    cost: 1.5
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
    method: Follows links, paths after a variable for the skill's folder, and paths into `scripts/`, `references/` or `assets/` that the agent is told to read or run. Examples, files that the skill creates, and files of the user's project or of another skill are left alone.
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
    method: Follows links that lead out of the skill's folder but stay in the repository, and links to images.
    detector: missing-file
    options: { standings: [linked] }
    severity: warning
    cost: 3
    per: occurrence
    maxCost: 6
  - id: unclear-path
    dimension: context
    title: Say whose file this is
    why: A path into `scripts/` or `assets/` reads as a file of the skill, and the agent will look for it there.
    source: Agent Skills specification (file references)
    method: Reports such paths that are not bundled, where the text neither depends on them nor says where they come from.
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
    method: Counts the body's lines and estimates its tokens. The cost grows with the excess.
    detector: body-size
    options: { lines: 500, tokens: 5000, tolerance: 0.1, growth: 0.4 }
    severity: warning
    cost: 5
    per: occurrence
  - id: body-weight
    dimension: context
    title: Trim the body
    why: In measured runs, compact skills helped agents more than exhaustive ones.
    source: SkillsBench (arXiv 2602.12670)
    method: The same count as for `body-size`, at half its limits.
    detector: body-size
    options: { lines: 250, tokens: 2500, tolerance: 0, growth: 1 }
    severity: info
    cost: 2
    per: occurrence
    maxCost: 4
    yieldsTo: [body-size]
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
    method: Looks for bundled Markdown that no file of the skill names, by its name, its folder or a pattern. Files for people, such as a README, are left out.
    detector: unreached-document
    options: { reach: orphaned, folders: [references, reference] }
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
    detector: unexplained-reference
    options: { needs: topic, leastWords: 3 }
    severity: info
    cost: 0.5
    per: occurrence
    maxCost: 2

  - id: failure-modes
    dimension: robustness
    title: Say what goes wrong, and what to do then
    why: Failures with their remedies are one of the few traits shown to mark a skill that helps.
    source: SkillLens (arXiv 2605.23899)
    method: Counts passages that pair a failure with a response, and particular entries under a heading such as Troubleshooting. Empty sections and stock warnings do not count. One is expected, and more of a longer skill.
    question: Does the skill describe how the task really fails, with the mechanism or symptom and a remedy, rather than only warning in general terms?
    detector: failure-modes
    options: { wordsEach: 100, most: 5 }
    severity: info
    cost: 2
    per: occurrence
  - id: prohibitions
    dimension: robustness
    title: Name what not to do, and why
    why: Named forbidden actions are one of the few traits shown to mark a skill that helps, and a reason lets the agent apply one to a new case.
    source: SkillLens (arXiv 2605.23899)
    method: Counts particular prohibitions; one without a reason counts half. One is expected, and more of a longer skill.
    question: Does the skill name particular actions that the agent must not take, with the reason for each?
    detector: prohibitions
    options: { wordsEach: 120, most: 4, withoutReason: 0.5 }
    severity: info
    cost: 2
    per: occurrence
  - id: verification
    dimension: robustness
    title: Give a way to check the result
    why: Without one, an agent reports success whether or not the work is right.
    source: Anthropic, skill authoring best practices (feedback loops)
    method: Counts checks that name something particular, and commands that test or validate. "Make sure it works" does not count. One is expected, and more of a longer skill.
    detector: verification
    options: { wordsEach: 120, most: 4 }
    severity: info
    cost: 1.5
    per: occurrence
  - id: unguarded-destruction
    dimension: robustness
    title: Guard the destructive step
    why: An agent runs what it is told to, also where the assumption behind the step is wrong.
    source: Agent Skills best practices (plan, validate, execute)
    method: Looks for commands that lose data, in a section that has no confirmation, backup, dry run or warning. Removing caches and build output is fine.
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
    method: Looks for paths into a named home folder. Stand-in names, service accounts and paths shown as examples are fine.
    detector: personal-path
    options:
      anyone: >-
        user username users you yourname yourusername youruser name me myuser myname someone example
        foo bar test dev developer admin public shared default runner ubuntu node app appuser vscode
        linuxbrew jovyan ecuser claude agent sandbox oai alice bob john jane johndoe janedoe jdoe xxx
        site pi vagrant deploy git coder codespace gitpod nonroot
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
