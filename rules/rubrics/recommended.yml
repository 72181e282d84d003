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
  info: { maxCost: 15 }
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
      max: 20,
      about: Whether it tells the agent something it can act on.,
    }
  - {
      id: context,
      name: Context cost,
      max: 15,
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
