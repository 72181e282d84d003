file-name:
  failing: { path: skills/invoice-totals/skill.md }
  passing: { path: skills/invoice-totals/SKILL.md }
frontmatter-fences:
  failing:
    file: |
      <!-- Copyright the accounts team -->
      ---
      name: invoice-totals
      description: Totals supplier invoices. Use when the user asks to add one up.
      ---
      Add the `net` and `vat` columns separately.
  passing:
    file: |
      ---
      name: invoice-totals
      description: Totals supplier invoices. Use when the user asks to add one up.
      ---
      <!-- Copyright the accounts team -->

      Add the `net` and `vat` columns separately.
frontmatter-yaml:
  failing:
    description: 'Totals supplier invoices: net, VAT and gross. Use when the user asks to add one up.'
  passing:
    description: '"Totals supplier invoices: net, VAT and gross. Use when the user asks to add one up."'
name-present:
  failing:
    file: |
      ---
      description: Totals supplier invoices. Use when the user asks to add one up.
      ---
      Add the `net` and `vat` columns separately.
  passing: { name: invoice-totals }
name-length:
  failing: { name: add-up-the-net-and-vat-columns-of-supplier-invoices-in-csv-exports }
  passing: { name: invoice-totals }
name-format:
  failing: { path: skills/invoice-totals/SKILL.md, name: Invoice Totals }
  passing: { path: skills/发票合计/SKILL.md, name: 发票合计 }
name-folder:
  failing: { path: skills/invoices/SKILL.md, name: invoice-totals }
  passing: { path: skills/invoice-totals/SKILL.md, name: invoice-totals }
description-present:
  failing: { description: '""' }
  passing: { description: Totals supplier invoices. Use when the user asks to add one up. }
description-length:
  failing:
    description: [Totals invoices., { repeat: ' Use for the exports of supplier {n}.', times: 30 }]
  passing: { description: Totals supplier invoices. Use when the user asks to add one up. }
plugin-description-length:
  failing:
    path: books/skills/invoice-totals/SKILL.md
    description: [Totals invoices., { repeat: ' Use for the exports of supplier {n}.', times: 30 }]
    files: &books-plugin { ../../.claude-plugin/plugin.json: '{ "name": "books" }' }
  passing:
    path: books/skills/invoice-totals/SKILL.md
    files: *books-plugin
compatibility-length:
  failing:
    file:
      - "---\nname: invoice-totals\ndescription: Totals supplier invoices.\ncompatibility: Needs csvkit."
      - { repeat: ' Reads the exports of ledger version {n}.', times: 14 }
      - "\n---\nAdd the `net` and `vat` columns separately.\n"
  passing: { frontmatter: 'compatibility: Needs csvkit 2 or later.' }
body-present:
  failing: { body: '# Invoice totals' }
  passing: { body: 'Add the `net` and `vat` columns separately.' }
name-reserved:
  failing: { name: claude-invoices, agents: [claude-ai] }
  passing: { name: claude-invoices, agents: [claude-code] }
description-tags:
  failing: { description: Totals the invoices of <supplier>. Use when the user asks to add one up. }
  passing: { description: Totals the invoices of a supplier. Use when one has > 20 lines. }
byte-order-mark:
  failing:
    file: "\uFEFF---\nname: invoice-totals\ndescription: Totals supplier invoices.\n---\nAdd the `net` column.\n"
  passing:
    file: "---\nname: invoice-totals\ndescription: Totals supplier invoices.\n---\nAdd the `net` column.\n"
fence-space:
  failing:
    file: "--- \nname: invoice-totals\ndescription: Totals supplier invoices.\n---\nAdd the `net` column.\n"
  passing:
    file: "---\nname: invoice-totals\ndescription: Totals supplier invoices.\n---\nAdd the `net` column.\n"
invocable-by-nobody:
  failing: { frontmatter: "disable-model-invocation: true\nuser-invocable: false" }
  passing: { frontmatter: 'disable-model-invocation: true' }
hook-event:
  failing:
    frontmatter: |
      hooks:
        preToolUse:
          - hooks: [{ type: command, command: csvclean invoice.csv }]
  passing:
    frontmatter: |
      hooks:
        PreToolUse:
          - hooks: [{ type: command, command: csvclean invoice.csv }]
hook-script:
  failing:
    frontmatter: |
      hooks:
        Stop:
          - hooks: [{ type: command, command: sh scripts/check-total.sh }]
    files: { scripts/check.sh: csvclean invoice.csv }
  passing:
    frontmatter: |
      hooks:
        Stop:
          - hooks: [{ type: command, command: sh scripts/check.sh }]
    files: { scripts/check.sh: csvclean invoice.csv }
description-cut-off:
  failing: { description: Totals supplier invoices. Use when the user asks to check an expo... }
  passing: { description: Totals supplier invoices. Use when the user asks to check an export. }
value-cut-short:
  failing:
    {
      description: 'Totals the invoices posted in #accounts. Use when the user asks to add one up.',
    }
  passing:
    {
      description: '"Totals the invoices posted in #accounts. Use when the user asks to add one up."',
    }
value-type:
  failing: { frontmatter: 'user-invocable: never' }
  passing: { frontmatter: 'user-invocable: false' }
key-misspelt:
  failing: { frontmatter: 'disable_model_invocation: true' }
  passing: { frontmatter: 'disable-model-invocation: true' }
price-as-argument:
  failing: { body: 'Report any difference over $0.01.' }
  passing: { body: 'Report any difference over \$0.01.' }
example-runs-at-load:
  failing:
    body: |
      Start each report like this:

      ```markdown
      Checked on !`date`
      ```
  passing:
    body: 'Today is !`date`. Start each report with that date.'
agent-demands:
  failing: { agents: [claude-ai], frontmatter: 'model: inherit' }
  passing: { agents: [claude-ai], frontmatter: 'license: MIT' }
value-form:
  failing: { frontmatter: 'user-invocable: "no"' }
  passing: { frontmatter: 'user-invocable: false' }
key-spelling:
  failing: { frontmatter: 'user_invocable: true' }
  passing: { frontmatter: 'user-invocable: true' }
key-unknown:
  failing: { frontmatter: 'team: accounts' }
  passing: { frontmatter: "metadata:\n  team: accounts" }
code-as-argument:
  failing: { body: "List the totals with `awk '{print $2}' invoice.txt`." }
  passing: { body: "List the totals with `cut -d ' ' -f 2 invoice.txt`." }
version-as-number:
  failing: { frontmatter: "metadata:\n  version: 1.10" }
  passing: { frontmatter: "metadata:\n  version: '1.10'" }
name-folder-scheme:
  failing:
    name: acme-totals
    path: skills/totals/SKILL.md
    files:
      ../rates/SKILL.md: "---\nname: acme-rates\n---"
      ../refunds/SKILL.md: "---\nname: acme-refunds\n---"
      ../reminders/SKILL.md: "---\nname: acme-reminders\n---"
      ../returns/SKILL.md: "---\nname: acme-returns\n---"
  passing:
    name: acme-totals
