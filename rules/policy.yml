# The criteria that `require` and `forbid` add to a user's rubric.
version: 1
criteria:
  required-section:
    title: Add the required section
    why: This repository's rubric asks for it in every skill.
    advice: Add the heading, and write what belongs under it.
    method: Compares each heading with the required title, ignoring level, case, numbering and punctuation. An empty section does not count.
    detector: required-sections
    severity: error
    per: occurrence
    translations:
      zh:
        title: 添加必需的章节
        why: 本仓库的评分标准要求每个技能都有这一节。
        advice: 加上标题，并写出相应的内容。
        message: 缺少 {title} 一节，或其内容为空。
  required-key:
    title: Add the required frontmatter key
    why: This repository's rubric asks for it in every skill.
    advice: Add the key to the frontmatter, with a value.
    method: The key must be there and not be empty. A dot leads into a map, as in `metadata.owner`.
    detector: required-keys
    severity: error
    per: occurrence
    translations:
      zh:
        title: 添加必需的 frontmatter 键
        why: 本仓库的评分标准要求每个技能都有这个键。
        advice: 在 frontmatter 中加上这个键并赋值。
        message: frontmatter 缺少 {key}，或其值为空。
  forbidden-phrase:
    title: Remove the forbidden phrase
    why: This repository's rubric does not allow it.
    advice: Reword the line without it.
    method: Looks in the whole SKILL.md for the text as whole words, in any case and across a line break.
    detector: forbidden-phrases
    severity: error
    per: occurrence
    translations:
      zh:
        title: 删除禁用的说法
        why: 本仓库的评分标准不允许使用它。
        advice: 改写这一行，不再使用这个说法。
        message: '{phrase} 是禁用的说法。'
# What each occurrence costs under each built-in rubric, and where.
charges:
  recommended:
    cost: 3
    dimensions:
      { required-section: instructions, required-key: loading, forbidden-phrase: instructions }
  evaluating-skills:
    cost: 30
    dimensions:
      { required-section: structure, required-key: metadata, forbidden-phrase: anti-patterns }
  skill-reviewer:
    cost: 4
    dimensions: { required-section: content, required-key: structure, forbidden-phrase: content }
  skill-judge:
    cost: 3
    dimensions:
      { required-section: usability, required-key: specification, forbidden-phrase: usability }
  startup-engineering:
    cost: 1
    dimensions:
      { required-section: procedures, required-key: procedures, forbidden-phrase: procedures }
  skill-auditor:
    cost: 3
    dimensions:
      { required-section: structure, required-key: frontmatter, forbidden-phrase: structure }
