# What tells a script or data file that must parse from one that need not. Each entry of a list is a
# regular expression, matched in any case.
version: 1

# Paths, from the skill's folder, of files that are filled in, broken on purpose or someone else's.
samples:
  - (?:^|/)(?:[\w-]*[-_])?(?:fixtures?|test-?data|snippets?|samples?|vendor|node_modules|third[-_]party)_*/
  - (?:^|/)(?:tests?|__tests__|evals?)/(?:[^/]+/)+
  - (?:^|[/._-])(?:bad|broken|buggy|invalid|malformed|corrupt(?:ed)?|wrong|vulnerable|snippet|fragment|partial)[/._-]
  - \.(?:min|bundle|d)\.[cm]?[jt]s$

# Paths of code that is copied or read and not run where it lies, so it may lean on names from elsewhere.
templates:
  - (?:^|[/._-])(?:templates?|tmpl|tpl|examples?|references?|assets|resources|rules|boilerplate)[/._-]

# Names of JSON files whose readers take trailing commas.
lenientJson:
  - (?:^|/)(?:[tj]sconfig|\.?devcontainer|\.eslintrc|\.babelrc|deno|biome|wrangler|turbo|launch|tasks|keybindings)[\w.-]*\.json$
  - (?:^|/)\.vscode/

# Just above a code block, or in its heading: it is shown because it is wrong.
wrongOnPurpose:
  - \b(?:bad|wrong|incorrect|invalid|broken|malformed|mistakes?|anti-?patterns?|before|don't|avoid|syntax errors?|missing comma|trailing comma)\b
  - ❌|✗|错误|誤

# Names that a package, a notebook or a workflow engine defines before it runs a Python file.
predefinedNames: __path__ get_ipython display spark dbutils snakemake
