defaults-not-menus:
  failing: { body: 'You can use csvkit, pandas, Miller, or awk.' }
  passing: { body: 'Use csvkit to read the export. For files over 1 GB, use Miller instead.' }
procedures-not-answers:
  failing:
    body: Load the March export, filter where supplier = Acme, add the net column.
  passing:
    body: Load the export that the user names, filter by the suppliers in the request, add each amount column.
concrete-gotcha:
  failing:
    body: |
      ## Gotchas

      - Be careful with the amounts.
  passing:
    body: |
      ## Gotchas

      - Credit notes have positive amounts. Subtract rows whose `type` is `CN`.
literal-output-template:
  failing: { body: 'Write a summary with the total first, then the differences.' }
  passing:
    body: |
      ```markdown
      ## Total
      [Net, VAT and gross]
      ```
under-500-lines:
  failing:
    body: [{ repeat: "- Supplier {n} bills in euros.\n", times: 600 }]
  passing:
    body: [{ repeat: "- Supplier {n} bills in euros.\n", times: 300 }]
calibrated-specificity:
  failing:
    body: |
      1. Export the invoices in any way that suits.
      2. Run the migration.
  passing:
    body: |
      1. Run exactly `ledger migrate --backup --verify`.
      2. Word the summary as you see fit.
rationalizations-table:
  failing:
    body: |
      ## Rationalizations

      - "The total looks right"
      - "I can check it later"
  passing:
    body: |
      | Excuse | Answer |
      | --- | --- |
      | The total looks right | Suppliers type it by hand |
      | I can check it later | The payment run starts at once |
large-references-split:
  failing:
    body: [{ repeat: "- Supplier {n} bills in euros.\n", times: 400 }]
  passing:
    body:
      - "If the supplier is foreign, read `references/currencies.md`.\n\n"
      - { repeat: "- Supplier {n} bills in euros.\n", times: 400 }
    files: { references/currencies.md: Convert at the rate of the invoice date. }
