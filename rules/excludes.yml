# A SKILL.md in or under a folder with one of these names is not a skill that anyone ships.
version: 1
folders:
  - fixture
  - fixtures
  - __fixtures__
  - test-fixtures
  - testdata
  - test-data
  - __tests__
  - template
  - templates
  - _template
  - _templates
  - .template
  - skill-template
  - template-skill
  - node_modules
