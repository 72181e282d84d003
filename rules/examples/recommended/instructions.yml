filler:
  failing:
    body: |
      Invoices are important. Approach every task with care and follow best practices.
      Think about what the user needs, and deliver a high-quality result.
  passing:
    body: Add the net column, then the VAT column, and round only the grand total.
placeholder:
  failing:
    body: |
      Run `csvstat --sum invoice.csv`.

      TODO: explain how credit notes are subtracted.
  passing:
    body: Run `csvstat --sum invoice.csv`, and leave a `TODO` in the ledger for each mismatch.
boilerplate:
  failing:
    body: &shared Connect to the billing gateway, list its endpoints and call the matching one.
    files: &siblings
      ../a/SKILL.md: *shared
      ../b/SKILL.md: *shared
      ../c/SKILL.md: *shared
      ../d/SKILL.md: *shared
      ../e/SKILL.md: *shared
  passing:
    body: Add the net column, then the VAT column, and round only the grand total.
    files: *siblings
specifics:
  failing:
    body:
      - repeat: "Look over the invoice, and weigh each charge against what seems usual.\n\n"
        times: 12
  passing:
    body: Flag any row whose `vat` is not 21% of `net`, to within 0.01.
examples:
  failing:
    body: Add the net column, then the VAT column, and round only the grand total.
  passing:
    body: Add the net and VAT columns. For example, 10.00 net and 2.10 VAT make 12.10.
vague-instruction:
  failing:
    body: |
      Run `csvstat --sum invoice.csv`.

      Handle errors appropriately.
  passing:
    body: Run `csvstat --sum invoice.csv`. If it exits with 1, rerun it with `-e cp1252`.
menu-without-default:
  failing:
    body: You can use csvkit, pandas, Miller, or awk to add the columns.
  passing:
    body: Use csvkit to add the columns. For exports over 1 GB, use Miller.
common-knowledge:
  failing:
    body: CSV is a common text format for tables. Run `csvstat --sum invoice.csv`.
  passing:
    body: This supplier's CSV uses semicolons. Run `csvstat -d ';' --sum invoice.csv`.
