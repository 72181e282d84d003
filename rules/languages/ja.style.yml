phrases:
  personal-pronoun: ['私(?:たち)?(?=[はがのにを])', あなた]
  reported-request: [と(?:言|依頼|頼ま|聞か)|キーワード|トリガー]
  does-everything: [万能|何でも|あらゆるタスク]
  time-bound:
    - '(?:20[1-4]\d|令和\d{1,2})年(?:\d{1,2}月)?(?:\d{1,2}日)?(?:以降|以前|以後|時点|現在)'
    - '[新旧]\s?api'
  self-praise: [言うまでもなく|ご存知の(?:通り|とおり)|この強力なスキル]
  abstract-step:
    [
      '^(?:データ|入力|ファイル)を(?:検証|処理)(?:する|します)?(?=。|$)',
      '^テストを実行(?:する|します)?(?=。|$)',
    ]
  empty-assurance: ['(?:正しく|適切に)(?:動作|処理)(?:する|される)ことを確認']
  two-way-choice: [どちらを使っても(?:よい|良い|構いません)]
  open-decision: [適宜(?:対応|判断|処理)|臨機応変に|よしなに]
  absolute-rule: ['絶対に[^。\n]{0,20}ない|厳禁|してはならない']
  numbered-step: ['^(?:ステップ|手順|フェーズ)\s?\d']
  step-gate: ['(?:してから|した後に?)(?:次に|次へ|先に)進|先に進まない']
  promised-document: ['(?:レポート|報告書|議事録|要約)を(?:生成|作成|出力)']
  exacting-task: ['を(?:移行|デプロイ|リファクタリング)(?:する|します)']
  repeat-until: [繰り返|再実行|再検証|再確認|通るまで]
  write-a-script: [スクリプトを書いて実行]
  load-everything: [(?:すべて|全て)の(?:参照|リファレンス)(?:ファイル)?を読]
  tool-call: ['`\s?(?:ツール)?を(?:呼び出|使)']
  guardrail-heading: [安全|制約|禁止|注意事項|ルール|ガードレール]
  notes-heading: [注意|留意]
  troubleshooting-heading: [トラブルシュー|よくある(?:問題|質問|エラー|間違い)|エラー(?:対応|処理)]
  routing-column: [とき|場合|場面|条件|タスク|相談|質問]
  purpose-heading: [概要|目的|はじめに|使う(?:とき|場面)]
  workflow-heading: [手順|ワークフロー|ステップ|流れ|プロセス]
  prerequisites-heading: [前提|依存|必要な|インストール|セットアップ]
  examples-only-heading: ['^(?:使用)?例(?=\s?(?:$|\d|：))']
  contents-label: ['^[#*\s]{0,8}目次']
