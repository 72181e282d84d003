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
  failing: { name: claude-invoices }
  passing: { name: claude-invoices, agents: [claude-code] }
description-tags:
  failing: { description: Totals the invoices of <supplier>. Use when the user asks to add one up. }
  passing: { description: Totals the invoices of a supplier. Use when one has > 20 lines. }
