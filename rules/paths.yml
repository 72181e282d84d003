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

# Whole names of the folders in which a skill keeps its own tests.
testFolders:
  - tests?|__tests__|evals?|(?:[\w-]{1,40}-|__)?fixtures?(?:__)?|test-?data

# How the names of files and folders start that record the past or copy someone else's text.
records:
  - changelog|changes\.|history\.|release[-_]?notes|licen[cs]e|notice|third[-_]party
  - '[._]?(?:archived?|old|deprecated|backups?|vendor|node_modules)/|_dev/'

# In the path of a file that is copied into the user's project, or shows one that would be. Its
# links are meant for that place.
samples:
  - templates?|examples?|samples?|demos?|assets|scaffolds?|boilerplates?|starters?|skeletons?

# How the paths of an author's own notes start, in a skill's folder.
authorsNotes:
  - docs?/|notes?/|design/|plans?/|specs?/|research/|sources?/|benchmarks?/
  - usage|install|setup|quick-?start|test|todo|roadmap|decisions|tasks|notes|spec|sources|credits|creation|maint

# Whole names of the folders that the specification gives a skill. A bare path into one is followed.
usualFolders:
  - scripts|references?|assets

# Whole names of other folders that many skills have, which do not tell one file from its namesake.
commonFolders:
  - resources|templates|examples|docs|skills

# Whole names of folders that a code base is as likely to have as a skill.
projectFolders:
  - src|lib|app|apps|packages|pkg|cmd|internal|crates|services|server|client|components|public
  - tests?|specs?|docs?|config|configs|data|bin|tools|build|dist|outputs?|reports?|logs?|\..+

# Whole names of well-known files at the root of a user's project.
projectFileNames:
  - (?:package|package-lock|composer|deno|[tj]sconfig)\.json|(?:cargo|pyproject)\.toml|\w+\.lock
  - mix\.exs|go\.(?:mod|sum)|pom\.xml|(?:build|settings)\.gradle(?:\.kts)?|cmakelists\.txt
  - pubspec\.yaml|package\.swift|(?:docker-)?compose\.ya?ml|[\w-]+\.config\.[cm]?[jt]s|(?:agents|claude)\.md

# Anywhere in the path of a page that is of use though no instruction names it: a subagent or
# command that is loaded by its name, a table of contents, or a script's help.
needsNoMention:
  - (?:^|/)(?:agents|commands)/
  - (?:^|/)(?:index|toc|summary)\.md$|\.\w+\.md$

# A word in the name of a script that is for work on the repository that holds it.
maintenanceScripts:
  - validate|tests?|lint|audit|check|verify|sync|build|bump|release|publish|package|install

# Anywhere in the name of a skill about writing skills, whose paths are mostly those of samples.
skillsAboutSkills:
  - skills?-(?:creat|writ|author|build|mak|develop|lint|review|guide)
  - (?:creat|writ|author|build|mak|develop)[a-z]*-(?:an?-|agent-)?skill|^agent-skills$

# In the path of a home folder that is a person's. Under `/home`, services and containers have theirs too.
ownMachine:
  - ^(?:/|[a-z]:[\\/]+)users
  - ^/home/[^/]+/(?:documents|desktop|downloads|code|dev|git|src|repos?|[\w-]*projects?|work|data|notes|scripts|tools)
  - ^/home/[^/]+/(?:\.(?:claude|codex|cursor|agents|openclaw)|.*skills?/)

# Whole names of folders at the root of a disk.
systemFolders:
  - mnt|home|users|tmp|etc|usr|var|opt|workspaces?

# Whole names, without the extension, that unrelated files share.
commonNames:
  - readme|skill|index|agents|claude|changelog|contributing|licen[cs]e|main|config|setup|utils?

# Beside a plugin's other folders, the one with its manifest for each agent. These are exact names.
manifestFolders: [.claude-plugin, .cursor-plugin, .codex-plugin]

# The folders of a plugin, besides its skills, whose files may send an agent to a skill's page.
pluginParts: [agents, commands, bin]

# At the root of a repository whose skills may be for work on that repository. These are exact paths.
projectFiles:
  - .claude/skills
  - .agents/skills
  - AGENTS.md
  - CLAUDE.md
  - package.json
  - pyproject.toml
  - Cargo.toml
  - go.mod
  - pom.xml
  - build.gradle
  - build.gradle.kts
  - Gemfile
  - composer.json
  - CMakeLists.txt

# The words that send an agent to a file.
cues:
  # Anywhere in the sentence that names a Markdown file.
  follow:
    - \b(?:follow(?:s|ed)?|obey|apply|execute|comply|adhere|do what|carry out|according to)\b
    - 遵循|遵守|按照|执行|従
  read:
    - \b(?:read|load|see|open|consult|refer|review|check|use|per|as described|instructions|steps)\b
    - 阅读|读取|先读|加载|参考|参见|详见|查看|参照|読
  # Just before the path of a script.
  run:
    - '\b(?:run|runs|execute|invoke|call|use)(?: the| this)?(?: \w+)?(?: script)?(?: at)?:?'
    - (?:运行|执行|调用)(?:脚本)?[:：]?
  # Just before the path of any file, which is then a script. `{interpreter}` is any of the next list.
  interpreter:
    - '(?<![\w.-]){interpreter}(?: run)?(?: --?[\w-]{1,20}){0,4}'
    - '(?:^\s*|[`;&|] ?)(?:source|\.)'

# Whole names of programs that run the file that they are given, in this case.
interpreters:
  - (?:ba|z|k|da)?sh|python[\d.]{0,4}|pypy3?|uv|node(?:js)?|tsx|ts-node|deno|bun
  - ruby|perl|php|pwsh|powershell|Rscript
