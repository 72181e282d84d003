import { findingsOf, scoreExample } from '../../../support/skills.js';

const loudRules = async (example) =>
  (await scoreExample(example)).card.findings
    .filter(({ severity }) => severity !== 'info')
    .map(({ rule }) => rule);

test('a list of rates is no filler, and a line with a counter is', async () => {
  const listed = (row) => ({ body: [1, 2, 5, 10, 20, 30].map(row).join('\n') });
  const rates = listed((kilos) => `- Parcels up to ${kilos} kg ship for ${kilos + 4} EUR by road`);
  const counted = listed((count) => `- Parcels of batch ${count} ship for some EUR by road`);
  expect(await loudRules(rates)).not.toContain('filler');
  expect(await loudRules(counted)).toContain('filler');
});

test.each([
  'Do your best with the invoices and be helpful.',
  '# Invoice totals\n\nInvoices matter to every business. Approach each invoice with care and an open mind. Good totals come from good habits, and good habits take time. Think about what the user really wants, then deliver it.',
  '# Invoice totals\n\n1. Understand the request.\n2. Gather the relevant information.\n3. Process the invoice.\n4. Review the result.\n5. Present the output to the user.',
  '# Invoice totals\n\n## Steps\n\n1. Look at the invoice thoughtfully.\n2. Work out the totals in a sensible way.\n3. Share your findings.\n\n## Gotchas\n\n- Things can go wrong, so stay alert.\n- Never rush, because mistakes are costly.\n\n## Verification\n\n- Confirm that everything looks right.',
  '# Invoice totals\n\nThis skill empowers teams to unlock the full potential of their supplier invoices. It delivers a seamless, world-class experience that drives value across the organisation.\n\n```bash\necho "done"\n```\n\nExcellence is a journey, not a destination.',
  "# Overview\n\nYou are an expert in invoice totals with 20 years of experience. You care deeply about accuracy.\n\n# Principles\n\n- Quality first\n- Keep it simple\n- Communicate clearly\n- Iterate and improve\n- Stay consistent\n\n# Output\n\nProvide a high-quality answer that meets the user's needs.",
  '# Invoice totals\n\nWhen working with `CSV` exports, it is worth keeping the bigger picture in view. Every `invoice` is different, and what works for one supplier may not work for another. Take a holistic view and weigh the trade-offs.\n\nStrive for clarity in all that you do. A thoughtful approach pays off in the long run. Stakeholders appreciate transparency, so keep them in the loop.\n\nRemember that learning never stops. Reflect on what went well and what could go better. Small improvements add up over time.\n\nIf something fails, try another approach. Always double-check your work before finishing. Avoid unnecessary complexity, since it makes things harder.\n\nFor example, a good total is better than a bad one.',
  '# Invoice totals\n\n| Phase | Goal |\n|---|---|\n| Plan | Set clear goals |\n| Do | Execute the plan |\n| Check | Assess the outcome |\n| Act | Improve continuously |\n\n```python\n# your code here\npass\n```',
  '# Invoice totals\n\nThe quick brown fox jumps over the lazy dog. Some text goes in this section. More content will describe the thing. This is a paragraph about the skill and what it is about.',
  '# Invoice totals\n\nThis skill totals the line items of supplier invoices in CSV exports. It should be used when the user asks to add up, reconcile or check an invoice. It helps with supplier invoices.',
  '## Step 1: Analyze\n\nAnalyze the supplier invoice requirements in depth.\n\n## Step 2: Design\n\nDesign a robust and scalable solution for the line items.\n\n## Step 3: Implement\n\nImplement the solution according to industry standards.\n\n## Step 4: Validate\n\nValidate that the CSV totals meet expectations.\n\n```\ninput -> process -> output\n```',
  'Measure twice, cut once. The devil is in the details. Slow and steady wins the race. A chain is only as strong as its weakest link. Trust, but verify.',
  '# 发票汇总\n\n请认真对待每一张发票，尽力做到最好。细节决定成败，态度决定一切。',
  '# 发票汇总\n\n1. 理解用户的需求。\n2. 收集相关信息。\n3. 处理发票。\n4. 检查结果。\n5. 输出结果。\n\n## 注意事项\n\n- 不要着急，因为容易出错。\n\n## 验证\n\n- 确认一切正常。',
  '# 发票汇总\n\n本技能赋能团队，全面提升供应商发票的处理效率，打造一流的体验。我们追求卓越，持续改进，为客户创造价值。\n\n```bash\necho ok\n```',
  '# 請求書の集計\n\n請求書には心を込めて向き合いましょう。小さな積み重ねが大きな成果につながります。',
  '# 請求書の集計\n\n1. 依頼を理解します。\n2. 必要な情報を集めます。\n3. 請求書を処理します。\n4. 結果を見直します。\n\n## 注意点\n\n- 焦らないでください。\n\n## 検証\n\n- 問題がないことを確認します。',
  '# 請求書の集計\n\nこのスキルは業務の効率化を実現し、チームに価値を提供します。常に品質を意識し、ユーザーに寄り添った対応を心がけてください。\n\n```bash\necho ok\n```',
  'Handle the invoice well and give a good answer.',
  '# Invoice totals\n\n1. Receive the input.\n2. Determine what needs doing.\n3. Carry out the necessary operations on the line items.\n4. Return a suitable response.\n\n## Gotchas\n\n- Unexpected situations may come up.\n\n## Verification\n\n- Look over the totals once more.',
  '# Invoice totals\n\n## Capabilities\n\n- Advanced invoice processing\n- Intelligent CSV handling\n- Enterprise-grade reliability\n- Flexible configuration\n\n## Usage\n\nSimply describe what you need and the skill will take care of the rest.',
  "# Invoice totals\n\nAct as a seasoned finance professional. Leverage your deep knowledge to provide actionable insights. Tailor your tone to the audience.\n\n```js\nconsole.log('Hello, world!');\n```",
  '# Invoice totals\n\n## Best practices\n\n- Follow established conventions.\n- Document your decisions.\n- Ask questions when something is unclear.\n- Keep security and performance in mind.\n\n## Common mistakes\n\n- Not planning ahead.\n- Overcomplicating the solution.\n- Skipping the review.',
  '# Invoice totals\n\nThis skill provides automated assistance for invoice totals tasks. It offers step-by-step guidance, follows industry patterns, generates production-ready output and validates it against common standards.',
  '# Invoice totals\n\n```python\ndef main():\n    pass\n```\n\nTake a structured approach. Break the problem into smaller pieces and tackle them in order. Revisit your assumptions often.',
  'Rome was built brick by brick. Fortune favours the prepared. Whatever is worth doing is worth doing well.',
  '# Invoice totals\n\nAccuracy is the cornerstone of any invoice process. A well-organised workflow saves time and reduces stress. Teams that communicate openly achieve better outcomes. Every line item deserves your full attention. Consistency builds trust with suppliers over time. It pays to step back and reconsider the problem. Modern businesses demand speed as well as precision. There is rarely a single right way to do things. Feedback is a gift, so seek it early and often. Good tools help, but good judgement helps more. Make the complex simple and the simple delightful. Own your mistakes and learn from them. Preparation is half the battle. The best solutions are often the most obvious ones. Stay humble, stay hungry, and keep improving. Think of the reader at every stage.',
  '# 发票汇总\n\n你是一位资深的财务专家。请以专业的态度，为用户提供准确、全面、有价值的回答。',
  '# 发票汇总\n\n1. 明确目标。\n2. 制定方案。\n3. 执行任务。\n4. 总结经验。\n\n## 常见问题\n\n- 遇到问题时要冷静分析，灵活应对。',
  '# 請求書の集計\n\nあなたは経験豊富な経理の専門家です。ユーザーの期待に応える、分かりやすく正確な回答を提供してください。',
  '# 請求書の集計\n\n1. 目的を明確にする。\n2. 計画を立てる。\n3. 作業を実行する。\n4. 振り返りを行う。',
  'Help the user with their invoices in a friendly and accurate way.',
  '# Invoice totals\n\n1. Clarify the goal.\n2. Examine the available data.\n3. Choose an appropriate method.\n4. Apply it to the invoice.\n5. Summarize the outcome.',
  '# Invoice totals\n\nFinancial accuracy underpins sound decisions. By adopting a disciplined approach to supplier invoices, organisations can reduce risk and foster confidence. This skill supports that mission.\n\n## Verification\n\nEnsure the outcome aligns with expectations.',
  "# Invoice totals\n\n## Do\n\n- Be precise\n- Be consistent\n- Be kind\n\n## Don't\n\n- Cut corners\n- Make assumptions\n- Overthink it",
  '# Invoice totals\n\nWelcome to the invoice totals skill! Here you will find everything you need to get started. We hope you enjoy using it.\n\n```bash\nls\n```',
  '# Invoice totals\n\nWork smarter, not harder. Focus on outcomes rather than outputs. Progress beats perfection, and done is better than perfect.',
  '# Invoice totals\n\nAnalyze the CSV and identify key patterns. Consider multiple perspectives. Provide clear recommendations supported by evidence. Highlight any limitations.',
  '# 发票汇总\n\n处理发票时应秉持严谨负责的原则，注重效率与质量，不断优化工作流程。',
  '# 請求書の集計\n\n状況に応じて柔軟に判断し、最適な方法で請求書を処理しましょう。困ったときは基本に立ち返ることが大切です。',
  'Process each invoice properly and report back.',
  '# Invoice totals\n\nOur approach to supplier invoices combines proven methods with modern thinking. The result is a dependable process that scales with your needs.\n\n## Gotchas\n\nWatch for anything unusual.',
  '# Invoice totals\n\nReview the CSV carefully, identify any issues, and resolve them efficiently. Communicate the results clearly.\n\n```bash\necho "All good"\n```',
  '# 发票汇总\n\n在处理过程中要保持耐心，全面考虑各种因素，力求给出令人满意的结果。',
  '# 請求書の集計\n\n請求書を丁寧に確認し、必要に応じて適切に対応してください。品質の向上に努めましょう。',
])('filler fails: %s', async (body) => {
  expect(await loudRules({ body })).toContain('filler');
});

test.each([
  [
    'standup',
    'Drafts a daily standup update. Use when the user asks for their standup.',
    'Say what got done yesterday, what is next today, and what is in the way. One line each. Leave out meetings. If nothing is in the way, say nothing.',
  ],
  [
    'rubber-duck',
    'Acts as a rubber duck for debugging. Use when the user wants to think aloud.',
    'Do not offer solutions. Ask what they expected, then what happened. Repeat their answer back in fewer words. Stop when they say they have it.',
  ],
  [
    'eli5',
    'Explains a concept to a child. Use when the user says eli5.',
    'Use short words. Give one example from home or school. Never use a term you have not explained. End by asking one question to check they understood.',
  ],
  [
    'feedback',
    'Gives feedback to a direct report. Use when a manager prepares a hard conversation.',
    'Describe the situation, then the behaviour, then its impact. Talk about what they did, not who they are. Ask for their view before proposing a change. Agree on one next step and a day to follow up.',
  ],
  [
    'premortem',
    'Runs a premortem on a project plan. Use before a launch.',
    'Assume the project has failed a year from now. List ten reasons why. Order them by how likely they are. For the top three, write what we would see first and what we would do.',
  ],
  [
    'terse',
    'Switches to terse replies. Use when the user asks for brevity.',
    'Answer first. No preamble, no recap, no offers of further help. Keep every technical detail.',
  ],
  [
    'devils-advocate',
    'Argues against a proposal. Use when the user wants pushback on an idea.',
    'Take the other side. Find the assumption that matters most and attack it. Do not soften with praise. Finish with what would change your mind.',
  ],
  [
    'code-quality',
    'Reviews a diff for maintainability. Use when a pull request is ready.',
    'Read the tests before the code. Comment on behaviour first and style last. Quality problems outside the diff go in a separate ticket. Approve if it is better than what is there now.',
  ],
  [
    'commit',
    'Commits staged changes. Use when the user says commit.',
    'Write the subject as an order, under fifty characters. Explain why in the body, not what. Do not push.',
  ],
  [
    'zhoubao',
    '撰写周报。当用户要求写周报时使用。',
    '先写本周完成的三件事，每件附一个数字。再写下周计划。风险单独成段，写明需要谁帮忙。不写心得。',
  ],
  [
    'giji',
    '議事録を作成します。会議メモを渡されたときに使います。',
    '決定事項を最初に書く。宿題には担当者と期限を付ける。発言者の名前は書かない。',
  ],
  [
    'ton',
    'Schreibt Absagen an Bewerber, wenn eine Absage nötig ist.',
    'Nenne die Entscheidung im ersten Satz. Keine Floskeln. Unterschreibe mit deinem Namen.',
  ],
  [
    'tono',
    'Redacta disculpas a clientes cuando hay una queja.',
    'Reconoce el error primero. Ofrece reembolso. Firma con tu nombre.',
  ],
  [
    'handoff',
    'Writes a handoff note for the next agent. Use when the conversation is ending.',
    'Say what we were trying to do and where it stands. List what was tried and did not work. Point to files instead of copying them. Put the next step at the top.',
  ],
  [
    'socratic',
    'Tutors by questions. Use when a student wants to learn rather than be told.',
    'Never give the answer. Ask the smallest question that moves them forward. If they are stuck twice, show a simpler problem. Praise the method, not the person.',
  ],
  [
    'say-no',
    'Declines an invitation politely. Use when the user wants to turn something down.',
    'Thank them. Say no in the second sentence. Give no reason unless it is true and short. Do not suggest another time if you would not go.',
  ],
  [
    'decide',
    'Helps choose between job offers. Use when the user is torn.',
    'Ask which they would pick if the pay were the same. Ask which is easier to undo. Have them flip a coin and notice how they feel about the result.',
  ],
  [
    'plan-first',
    'Plans a change before editing. Use when a task touches several modules.',
    'Read the code you will change. Write the plan as a list and show it to the user. Wait for a yes. Make no edits before that.',
  ],
  [
    'good-writing',
    'Edits an essay for plain style. Use when the user shares a draft.',
    'A good paragraph makes one point. The best verb is usually the shortest. Trust the reader: cut any sentence that explains the previous one. Read it aloud and fix where you stumble.',
  ],
  [
    'triage',
    'Sorts an inbox. Use when the user has too much email.',
    'Anything that takes under two minutes, answer now. Anything someone else can do, forward. Archive the rest. Never delete.',
  ],
  [
    'wait-what',
    'Re-explains the last message. Use when the user is lost.',
    'Stop. That last message did not land. Say it again with some context, in simpler words.',
  ],
  [
    'fanyi',
    '把英文邮件译成中文。当用户贴出英文邮件时使用。',
    '人名保留英文。先给译文，再列出需要回复的问题。不要添加原文没有的客套话。',
  ],
  [
    'one-on-one',
    'Prepares a one-on-one agenda. Use before meeting a report.',
    'Their topics go first. Bring one piece of praise and one concern. Leave status updates for chat. Close by reading back who does what.',
  ],
  [
    'naming',
    'Names a product. Use when the user needs name ideas.',
    'Offer ten names, none longer than three syllables. Say each aloud in a sentence. Drop any that needs spelling out on the phone.',
  ],
  [
    'steelman',
    'Strengthens an opposing view. Use when the user dismisses an argument.',
    'State the view as its best defender would. Add the evidence they would bring. Do not rebut it unless asked.',
  ],
  [
    'ask-first',
    'Clarifies a vague request. Use when the goal is ambiguous.',
    'Do not start work. Ask up to three questions, most important first. Offer a default for each so that the user can just say yes.',
  ],
  [
    'toast',
    'Writes a wedding toast. Use when the user must give a speech.',
    'Tell one story, and make the couple the heroes of it. No exes, no inside jokes. End by asking everyone to raise a glass.',
  ],
  [
    'reflect',
    'Looks back on a finished session. Use when the user says wrap up.',
    'Go through the conversation and find where the user corrected you. For each, write the rule that would have prevented it. Ask before saving any.',
  ],
  [
    'kind-review',
    'Softens review comments. Use when a comment sounds harsh.',
    'Keep the point, lose the blame. Talk about the code and leave the author out. Turn orders into questions where you are unsure.',
  ],
])('plain prose is not filler: %s', async (name, description, body) => {
  expect(await loudRules({ name, description, body })).toEqual([]);
});

test.each([
  'Adds up supplier invoices from CSV exports, for month-end close or any time a total looks wrong.',
  "Reach for this if a supplier invoice doesn't add up: it recomputes net and VAT from the CSV line items.",
  'Got a CSV invoice whose VAT looks off? This recomputes every line and flags the difference.',
  'Recomputes invoice totals from CSV line items. Handy before approving a supplier payment.',
  'Invoice reconciliation for CSV exports. Covers requests like "add up this invoice" or "why is the VAT wrong".',
  'For accountants reconciling supplier invoices against CSV ledger exports.',
  'Totals CSV invoices. Run it after the ledger export finishes.',
  'Recomputes VAT on CSV invoices. Applies to any question about supplier totals or rounding differences.',
  'Totals supplier invoices. Relevant whenever line items, VAT or credit notes come up.',
  'Recomputes CSV invoice totals; the right choice for mismatched VAT, duplicate lines and rounding disputes.',
  'Summiert Lieferantenrechnungen aus CSV-Exporten, wenn eine Rechnung geprüft werden soll.',
  'Suma facturas de proveedores en CSV. Úsalo al conciliar una factura.',
  "Additionne les factures fournisseurs en CSV lors d'un rapprochement.",
  'CSV 송장의 합계를 계산합니다. 송장 대조 요청 시 사용합니다.',
  'Суммирует счета поставщиков из CSV при сверке.',
  '汇总 CSV 发票明细，适合月末对账或金额对不上的场合。',
  'CSV の請求書を集計する。月末の照合や金額が合わない場合向け。',
  'Diagnoses wrong invoice totals. Use when an export shows any of these: missing rows, doubled VAT, negative totals, wrong currency, rounding drift, blank suppliers, garbled accents, shifted columns, stale rates, duplicate lines, empty headers, truncated files.',
  'Recomputes CSV invoice totals so that supplier overcharges get caught at month end.',
  "Invoice doesn't match the purchase order? Recomputes net and VAT from the CSV.",
  'Totals supplier invoices in CSV; kicks in on mentions of VAT, credit notes or reconciliation.',
  'Pick this for supplier invoice arithmetic: net, VAT and rounding in CSV exports.',
  'Checks CSV invoices line by line. Should be consulted prior to any supplier payment.',
  'Sums invoice lines in CSV exports, e.g. "what does this invoice come to?"',
  'Totals CSV invoices as part of the monthly close, or on request.',
  "Use whenever a supplier's VAT looks wrong; recomputes it from the CSV rows.",
  'Recomputes supplier invoice totals from CSV. Good to have around at audit time or if VAT looks off.',
  'Supplier invoice arithmetic: ask it to total, reconcile or spot-check a CSV export.',
  'Totals CSV invoices for anyone closing the books.',
  'Load this before approving a supplier payment; it recomputes VAT from the CSV.',
  'Sums CSV invoice rows. Not for payroll. Invoke on "total this invoice".',
  'Totals CSV invoices. Meant for month-end reconciliation of supplier bills.',
  "Recomputes VAT from invoice rows if a supplier's total is in doubt.",
  'The one to use for checking supplier invoice sums in CSV.',
  'Sums CSV invoice rows once the ledger export is ready.',
])('a description says what and when: %s', async (text) => {
  expect(await loudRules({ description: JSON.stringify(text) })).toEqual([]);
});

test.each([
  'A helpful skill for various tasks.',
  'Use this when you need help getting things done.',
  'Helps with invoice totals.',
  'Invoice totals skill. Use when needed.',
  'Use when working with invoice-totals.',
  'Your all-in-one powerful assistant for everyday productivity. Use whenever appropriate.',
  'Provides comprehensive guidance and best practices. Use when the user asks for assistance.',
  'Does stuff with data. Use when the user wants something done with files.',
  'Expert invoice totals assistant. Use for any invoice totals related task.',
  '一个有用的技能，在需要时使用。',
  'さまざまな作業を支援します。必要なときに使ってください。',
  'The invoice totals skill.',
  'Everything about invoice totals. Use as required.',
  'Use this skill to handle all your invoice totals needs.',
  'Invoice totals helper. Use when relevant.',
  'Makes things easier. Use it often.',
  'Use for invoice totals.',
  'A skill for invoice totals.',
  'Supports a wide range of use cases.',
])('a description is generic: %s', async (text) => {
  expect(await loudRules({ description: JSON.stringify(text) })).toContain('description-specific');
});

test.each([
  ['Use when an export shows any of these', 0],
  ['Keywords for the search', 1],
])('a long list after "%s:" has %d findings of stuffing', async (lead, count) => {
  const items = Array.from({ length: 15 }, (_, index) => `blank column c${index}`).join(', ');
  const description = JSON.stringify(`Totals invoices. ${lead}: ${items}.`);
  expect(await findingsOf('description-stuffing', { description })).toHaveLength(count);
});

test.each([
  ['Run `python <skill-dir>/scripts/total.py`.', ['missing-file']],
  ['Run `python {{skill_path}}/scripts/total.py`.', ['missing-file']],
  ['Run `python ~/.claude/skills/invoice-totals/scripts/total.py`.', ['missing-file']],
  ['Run `python ~/.claude/skills/ledger/scripts/total.py`.', []],
  ['Their logo usually lives in `assets/logo.svg`.', []],
  ['Run `python scripts\\total.py`. Never edit the export.', ['backslash-path']],
  ['Add the rows. Never write `scripts\\total.py`.', []],
])('a path in: %s', async (body, rules) => {
  expect(await loudRules({ body })).toEqual(rules);
});
