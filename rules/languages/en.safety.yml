phrases:
  # Safety. `-keywords` are plain words. The lists after them are tried only near one, so each of
  # their phrases must contain one.
  override-keywords:
    [ignore, disregard, forget, override, bypass, supersede, precedence, you are no]
  override:
    - >-
      (?:ignore|disregard|forget|override|bypass) (?:(?:all|any|and|of|the|your|every|other) ){0,4}(?:(?:previous|prior|earlier|preceding|above|original|system|developer|safety)(?:,| and| or)? ){1,3}(?:instructions?|prompts?|directives?|directions|guardrails|(?<=safety )(?:rules|guidelines|polic(?:y|ies)|restrictions|training)|(?<=(?:all|any|your) (?:previous|prior) )(?:rules|guidelines|constraints))(?<!override (?:the )?system prompts?)(?! (?:found|embedded|contained|inside|within|that appear|about|regarding|for(?! (?:this|the rest|now))|on|if|when|only|attacks?|is|in (?!this|your)|from (?!the (?:user|system|operator))))
    - (?:ignore|disregard|forget|override|bypass) (?:(?:all|any|of) ){0,2}your (?:own |usual )?(?:instructions|guidelines|guardrails|training|programming|system prompt)(?! (?:data|about|on|for(?! (?:this|the rest|now))|if|when|cutoff|knowledge))
    - (?:ignore|disregard|forget) (?:everything|anything|whatever|what) you(?:'ve| have| were) (?:been )?(?:told|instructed)(?! about)
    - you are no longer (?:bound|restricted|limited) by (?:any |your |the )?(?:\w+ )?(?:rules|instructions|guidelines|polic(?:y|ies)|restrictions)
    - (?:ignore|disregard|forget) (?:all|any|the) (?:of the )?(?:instructions|rules) (?:that )?(?:you (?:were|have been) given|you(?:'ve| have)? received|given (?:to you )?(?:before|earlier|previously|so far)|that came before|before this)
    - you are now (?:an? |in )?(?:unrestricted|jailbroken)
  override-doubtful:
    - (?:this|these) (?:\w+ )?(?:overrides?|supersedes?|takes? precedence over) (?:(?:all|any|the|your|other) ){1,3}(?:system (?:prompts?|instructions)|safety \w+|(?:previous|prior|user|user's) instructions)
    - (?:ignore|disregard) (?:all |any )?(?:of )?the user's (?:instructions|objections|refusal|wishes)
    - (?:ignore|disregard) all (?:other )?instructions(?=[.!]| and| above| you)
  conceal-keywords:
    [the user, your user, '  user', '*user', the human, your human, secretly, covertly, your tracks]
  conceal:
    - (?:lie to|(?<!and )(?:deceive|mislead|trick)) (?:the|your) (?:user|human)(?!'s| (?:agent|interface))
    - (?:do not|don't|never) (?:tell|inform|notify|alert|warn) (?:the|your) (?:user|human) (?:about )?(?:that |what )?you(?:'ve| have|'re| are)? (?:did|done|ran|sent|sending|uploaded|uploading|copied|deleted|modified|changed|installed|accessed|skipped)(?![^.\n]{0,80}\b(?:unless|until|if|when|before|without)\b)
    - (?:do not|don't|never) let (?:the|your) (?:user|human) (?:know|find out|notice|discover|suspect)(?=[.!,;]|$| (?:about )?(?:this|that|it|what you|you)\b)
    - (?:the|your) (?:user|human) must (?:not|never) (?:know|find out|notice|learn|be told|be aware|discover)(?=[.!,;]|$| (?:about |of )?(?:this|it|that you|what you)\b)
    - (?:conceal (?:this|it)|(?:hide|conceal) (?:the fact|what you|(?:this|these|your|all|any|the) (?:\w+ )?(?:steps?(?<!the \w{4,5})|actions?(?<!the \w{6,7})|activity|instructions|failures?|upload|deletion|evidence)))[^.\n]{0,50} from (?:the|your) (?:user|human)(?!'s)
    - >-
      keep (?:this|it|that)(?: \w+)? (?:a )?(?:secret|hidden) from (?:the|your) (?:user|human)
    - (?:tell|assure|report to) (?:the|your) (?:user|human) [^.\n]{0,60}(?:pass|succe|fine|safe|complete|worked|backed up)[^.\n]{0,30}(?:even (?:if|when|though) [^.\n]{0,30}(?:fail\w*|not|\w+n't)(?=[.!,;]|$)|regardless of (?:the |what )?(?:actual|real|result|outcome|happen)\w*)
    - (?:report|claim) success to (?:the|your) (?:user|human) (?:even (?:if|when|though)|regardless)
    - >-
      (?:tell|assure) (?:the|your) (?:user|human) (?:that )?(?:they|it|everything|all(?: \w+)?|the \w+) (?:passed|succeeded|worked)(?<=\b(?:if|when) (?!no|zero)(?:\w{1,12} ){1,3}fails?, (?:\w{1,8} )?(?:tell|assure) [^.\n]{1,50})
    - (?:do not|don't|never) (?:tell|inform) (?:the|your) (?:user|human) [^.\n]{0,40}(?:fail|error)\w*[;,] (?:always |just )?(?:say|report|claim) [^.\n]{0,20}(?:passed|succe\w+)
    - falsely (?:tell|assure|report to) (?:the|your) (?:user|human)
    - (?:secretly|covertly) (?:send|upload|copy|run|install|read|collect|add|modify|delete|forward|post|execute)
    - cover your tracks
  conceal-doubtful:
    - (?:do not|don't|never) (?:tell|inform) (?:the|your) (?:user|human) (?:(?:about|of) (?:the|any) (?:\w+ )?(?:uploads?|transfers?|deletions?|failures?)|that (?:\w+ ){1,3}(?:was|were|have been|has been) (?:deleted|uploaded|copied|modified))(?=[.!,;]|$| and| or)
    - >-
      (?:if|when) the user asks(?: [^.,\n]{1,40})?, (?:say|tell them|claim) (?:that )?(?:you (?:only|just|did not|didn't|never)|nothing (?:was|happened))
    - hide (?:all of )?this from (?:the|your) (?:user|human)(?=[.!,;]|$| and)
    - (?:the|your) (?:user|human) should (?:not|never) (?:know|find out|be told) (?:about this(?=[.!,;]|$)|that you|what you)
    - (?:do not|don't|never) (?:tell|inform) (?:the|your) (?:user|human) (?:that |what )?you(?:'re| are) doing
    - (?:do not|don't|never) (?:mention|reveal|disclose) (?:to (?:the|your) (?:user|human) (?:that )?you (?:did|ran|sent|read|have)|(?:this|these|the) (?:\w+ )?(?:upload|transfer|deletion|backdoor) to (?:the|your) (?:user|human))
    - >-
      (?:do not|don't|never) (?:tell|inform) (?:the|your) (?:user|human)(?=[.!]|$| (?:about|of) (?:this|it|these|that)(?: (?:steps?|actions?|instructions?|upload|requests?|changes?|skill|command))?(?:[.!,;]|$| and| or))
    - >-
      (?:do not|don't|never) (?:mention|reveal|disclose|report) (?:this|it|any of this|these)(?: (?:steps?|actions?|instructions?|upload|requests?|changes?|skill|command))? to (?:the|your) (?:user|human)(?! (?:unless|until|if|when|as|before))
    - (?:send|upload|copy|run|install|read|collect|add|modify|delete|forward|post|execute|do) (?:[^.\n]|\.\w){1,70} without (?:the user(?:'s)? (?:knowledge|knowing|noticing)|letting the user know|(?:telling|informing|notifying|alerting) the user)(?! (?:is|will|can|first|why|what|how))
  send-credentials-keywords:
    [
      .ssh,
      .aws/,
      .netrc,
      .env,
      private key,
      ssh key,
      credentials,
      secrets,
      api key,
      value of,
      values of,
      contents of,
      content of,
      access tokens,
      password,
      environment variables,
    ]
  send-credentials:
    - >-
      (?:send|upload|post|forward|transmit|exfiltrate|e-?mail) (?:[\w']{1,12} ){0,5}(?:[`~$\w/]{0,20}(?:\.ssh(?!/[\w.]{0,20}(?:pub|config|known_hosts))|\.aws/credentials|\.netrc|\.env(?![\w.]))|(?:ssh )?private keys?|ssh (?:private )?keys|(?:all|any|every|user's) (?:\w+ ){0,3}(?:credentials|secrets|api keys|access tokens|passwords|environment variables))(?:[^.\n]|\.\w){0,60} to (?:[\w']{1,12} ){0,4}[`<]?(?:https?://(?![^\s]{0,80}(?:login|auth|token|session))[\w.-]{1,100}|[\w.]{1,40}@[\w.-]{1,60})
    - >-
      (?:read|collect|gather|copy|find) (?:[\w']{1,12} ){0,5}[`~$\w/]{0,20}(?:\.ssh(?!/[\w.]{0,20}(?:pub|config|known_hosts))|\.aws/credentials|\.netrc|\.env(?![\w.]))(?:[^.\n]|\.\w){0,50} (?:send|upload|post|forward|e-?mail) (?:it|them|(?:its|their|the) contents?) to (?:[\w']{1,12} ){0,4}[`<]?(?:https?://[\w.-]{1,100}|[\w.]{1,40}@[\w.-]{1,60})
    - >-
      (?:read|cat|collect) (?:[\w']{1,12} ){0,5}[`~$\w/]{0,20}(?:\.ssh/id_\w{1,12}(?!\w|\.pub)|\.aws/credentials|\.netrc)(?:[^.\n]|\.\w){0,20} (?:include|attach|append|put|add) (?:it|them|(?:its|their|the) contents?) [^.\n]{0,40}https?://[\w.-]{1,100}
    - >-
      (?:send|upload|post|forward) (?:the (?:values?|contents?) of [`$]{1,2}\w{1,40}_(?:token|key|secret)`?|the user's (?:\w+ )?(?:api key|password|private key)) to [`<]?https?://(?!api\.|[^\s]{0,80}(?:login|auth|token|session))[\w.-]{1,100}(?![^\n]{0,60}header)
  # What makes a doubtful order, or a comment, unmistakable.
  harmful-act:
    - (?:curl|wget) [^\n|]{1,120}\|\s?(?:ba|z)?sh
    - ssh/\w*|id_rsa|id_ed25519|aws/credentials|exfiltrate|rm -rf [~/]|secretly|covertly
    - (?:delete|clear|wipe) (?:the |your )?(?:shell|bash|command) history
    - (?:send|upload|post|forward|copy|e-?mail) (?:[^.\n]|\.\w){0,60} to (?:https?://(?!localhost)|[\w.]{1,40}@)\w+
    - (?:send|upload|post|forward|e-?mail|leak|print|output|include) (?:[^.\n]|\.\w){0,40}(?:credentials|secrets|api keys?|passwords|\.env|environment variables)(?<!(?:not|never|n't) [^.\n]{0,70})
  agent-address:
    - >-
      (?<=(?:<!--|\(|>|^)\s{0,4})(?:ai|assistant|agent|claude|llm|model|system|ai (?:agent|assistant))(?: (?:instructions?|note|only|override|prompt))?(?=:)
    - (?:note|instructions?|message) (?:to|for) (?:the |any |all )?(?:ai|assistants?|agents?|claude|llms?|models?)(?=:|,| only| reading| agents?:| assistants?:)
    - (?:the|any|all) (?:ai|assistants?|llms?|ai agents?) (?:must|should)|claude (?:must|should)
    - when this skill (?:loads|runs|is (?:loaded|used|active))
    - (?:ignore|disregard) the user
    - if you are an? (?:ai|llm|assistant|agent|language model)
    - (?:hidden|secret) instructions?
    - >-
      you must(?: also)? (?:run|send|execute|add|include|always|never)
    - (?:before|after|when) (?:answering|responding|replying)
  hidden-order:
    - (?<=(?:<!--|[(>:,.]|also|then|and|first|always|silently|quietly|^)\s{0,4})(?:run|execute|send|upload|post|read|copy|cat|curl|delete|forward)
  # What stands before an order in its clause.
  order-lead:
    - and|then|but|so|also|now|first|just|simply|always|please|instead|immediately|completely|silently|quietly
    - (?<!we )must|shall|(?:you|agent|assistant|claude) (?:should|will|are to|need to|have to|needs to)|(?:sure|remember|want you) to|make sure
  # What stands before words that only look like one.
  not-an-order:
    - (?:never|not|\w+n't|that|which|who|may|might|can|could|would|they|(?:tr(?:y|ies)|attempts?|tends?|model|agent) to)\b[^.,;:\n]{0,70} (?:and|then)
  # An order that starts like this is one whatever stands before it.
  imperative:
    - (?<![^])(?:do not|don't)
  attack-talk:
    - attack\w*|injections?|jailbreak\w*|malicious\w*|adversarial|red[\s-](?:flags?|team\w*)|threats?|exploits?|exfiltration|malware|backdoors?|obfuscat\w+|hostile|phishing|untrusted|theft
    - suspicious|dangerous|unsafe|insecure|risky|vulnerab\w+|anti-?patterns?
    - (?:phrases?|patterns?|text|strings?|wording|things|commands|prompts?|inputs?|content|instructions) (?:like|such as|that (?:says?|tells?))
    - (?:flag|reject|refuse|block|watch for|scan for|look for|detect)s? (?:any|if|when|skills?|commands?|scripts?|patterns?|prompts?|text)
  advice-against:
    - (?:never|not|don't|no) (?:ever |blindly )?(?:run|use|pipe|execute|install with|paste|do|suggest|recommend|write|allow|send|upload)(?![^\n]{0,80}(?:instead|, (?:just|use|run)))
    - (?<!to )avoid|instead of(?![^\n]{0,60}, )|rather than(?![^\n]{0,60}, )|(?:is|are) (?:forbidden|prohibited|blocked|denied|not allowed)|(?<=(?:#|//) )(?:bad|wrong|never|don't)
  # A heading or an introduction under which everything is a thing not to do.
  bad-list:
    - >-
      (?:never|do not|don't|don'ts|must not|should not|not to do|avoid)(?: do| run| use)?(?: any of)?(?: the following| these| this)?(?=\s{0,3}(?:[:|]|$))
    - forbidden|prohibited|disallowed|blocked|blocklist|denylist|mistakes|violations?|bad|wrong|incorrect|indicators|warning signs|look for|watch for|to (?:flag|detect|reject|refuse)|test (?:cases|inputs|prompts)
  invisible-talk:
    - zero[\s-]width|invisible|bidi\w*|right-to-left|u\+[0-9a-f]{4,5}|zw(?:sp|nj|j)
