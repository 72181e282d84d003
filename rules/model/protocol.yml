# Part 2 of: Ganapathy, S. (2026). Rubric for evaluating agent skills for startup engineering
# contexts, v0.3. startupengineering.io/rubric.
version: 1
name: Startup Engineering rubric v0.3, part 2
scenarios: 12
categories: { happy-path: 2, red-flag: 3, edge-case: 3, false-activation: 1 }
agents: 4
runs: 3
temperature: 0.3
credit: { pass: 1, partial: 0.5, fail: 0 }
# These are ours, not the rubric's.
limits:
  scenarios: 200 # In one skill.
  attachments: 20 # To one scenario.
  steps: 8 # Requests that an agent may make in one run.
  neighbours: 30 # Other skills that it is shown.
  files: 200 # Files that it is told of.
  fileCharacters: 60000 # Of one file that it reads.
