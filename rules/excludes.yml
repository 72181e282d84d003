# The folders whose skills are skipped by default, because nobody ships them. None of these counts
# where an agent would load the skill; docs/configuration.md gives the cases.
version: 1

# A SKILL.md in or under a folder with one of these names is a sample.
folders:
  - __fixtures__
  - __tests__
  - _template
  - _templates
  - .template
  - skill-template
  - template-skill
  - node_modules

# So it is under these, unless the name is the skill's own in a skills folder, or a plugin's.
ordinaryNames:
  - archive
  - archived
  - deprecated
  - sample-skills
  - sample_skills
  - samples
  - fixture
  - fixtures
  - test-fixtures
  - testdata
  - test-data
  - template
  - templates

# These hold samples only inside another skill, or in a program's folder below the root.
testFolders:
  - test
  - tests
  - evals

# These hold parts that a build merges into the skill of the same name in the `skills` beside them.
# The name may start with `skill-`.
overlayFolders: [flavors, flavours, overlays, overrides, partials, fragments]

# A folder with one of these is a program's.
programMarks: [src, package.json, index.js, index.ts, Cargo.toml, go.mod, pyproject.toml]
