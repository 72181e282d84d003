# What counts as an effect of a change. What a skill may do is in capabilities.yml.
version: 1

# Frontmatter that decides when and how a skill is started. A dot leads into a map.
invocationKeys:
  - when_to_use
  - disable-model-invocation
  - user-invocable
  - paths
  - arguments
  - context
  - agent
  - model
  - effort
  - background
  - shell
  - disallowed-tools
  - command-dispatch
  - command-tool
  - platforms
  - metadata.openclaw.always

# A cost is listed when it moves by this many tokens and by this share, or else by `regardless`.
costs:
  always: { tokens: 10, share: 0.1, regardless: 40 }
  onTrigger: { tokens: 100, share: 0.1, regardless: 500 }

# A document was rewritten when it loses this many statements, and the skill gains as many.
rewrittenFrom: 6

# In such a document, a sentence with fewer terms, such as "Never guess.", is traced by its paragraph.
fewestTraceableTerms: 2

# Text was reworded, and not dropped, when this share of its terms is found again.
kept:
  # In one new paragraph that still forbids or asks.
  reworded: 0.5
  # In a sentence that was there already and says the same.
  repeated: 0.75
  # In all such paragraphs together.
  scattered: 0.75
  # Anywhere in the new text, for what stood in a rewritten document. Its words may all be others.
  rewritten: 0.3
  # Of a heading's letters, in a new heading.
  title: 0.55
  # Of a section or a document, anywhere in the new text.
  section: 0.5
