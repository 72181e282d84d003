phrases:
  check:
    - check [^.\n]{1,40} (?:exists?|is (?:\d|present|empty|running)|returns?|contains?|matches)
  # How to do what every model can already do.
  standard-howto:
    - '(?:how )?to (?:open|read|write|close|save|write to) an? (?:text )?file(?: in \w+)?(?=, (?:use|call|you)|:|$)'
    - '(?:how )?to (?:write|create|declare|define|use) an? (?:for[-\s]loop|while[-\s]loop|loop|variable|function|if[-\s]statement|list|dictionary|array)(?: in \w+)?(?=, (?:use|call|you)|:|$)'
    - '(?:how )?to import an? (?:module|library|package)(?: in \w+)?(?=, (?:use|call|you)|:|$)'
    - ^how to (?:use|install) (?:git|python|pip|npm|node|json|a terminal|the terminal)(?=\??$)
    - an? (?:variable|function|loop|for[-\s]loop|database|unit test|commit|spreadsheet) is an? (?:named|reusable|block|container|way|collection|structured|organi[sz]ed|snapshot|test that|piece|grid)
  # How to think about the task, rather than what to type.
  thinking:
    - ask(?:ing)? yourself|before [^.\n]{1,50}(?:ask|consider|decide|think|work out|understand|weigh)
    - think (?:of|about|like|in terms|through)|reason about|mental model|mindset|rule of thumb|heuristics?
    - (?:core|key|guiding|first) (?:principle|insight|question|idea)s?|the (?:real |right )?(?:goal|point|question|test|aim) is
    - treat [^.\n]{1,50} as|what matters|matters? (?:more|most)|when in doubt|err on the side
  principle-heading:
    - principles?|philosophy|mindset|thinking|mental model|heuristics|rationale|^why
  philosophy-heading:
    - philosophy|manifesto|aesthetics?
  trade-off:
    - trade-?offs?|at the (?:cost|expense|price) of|in exchange|pros and cons|downsides?|drawbacks?|rather than|versus|vs\.?
    - (?:prefer|favou?r|choose)s? [^.\n]{1,80} (?:over|to|when|unless)
    - (?:faster|slower|cheaper|simpler|safer|smaller|larger|easier|more \w{3,20}),? (?:but|than)
  mistake-heading:
    - pitfalls?|mistakes|gotchas?|traps|foot-?guns?|failure modes
  decision-heading:
    - decisions?|choos(?:e|ing)|which|selection|routing|triage
  edge-case:
    - (?:edge|corner|special|boundary) cases?|gotchas?|caveats?|quirks?|pitfalls?|limitations?
    - even (?:if|when|though)|except (?:when|for|on|in)|unless|silently|only works|does not support|doesn't support
    - (?:if|when|for) [^.\n]{0,50}(?:empty|missing|absent|null|duplicates?|scanned|encrypted|malformed|too (?:large|long|many|big)|already exists?|offline)
  vague-warning:
    - 'be (?:very |extra )?(?:careful|cautious|mindful)(?=(?: (?:with|when|about)(?: \w{1,20}){1,3})? ?(?:[.!;]|$))'
    - (?<!to )avoid (?:common |any |making )?(?:errors|mistakes|bugs|pitfalls|problems|issues|bad \w{1,20})(?= ?(?:[.!;]|$|and))
    - (?:don't|do not|never) (?:make (?:any )?(?:mistakes|errors)|break (?:anything|things)|write bad code|introduce (?:bugs|errors))(?= ?(?:[.!;]|$))
    - (?:consider|watch out for|beware of|think about) (?:all |any |the |potential |possible )?(?:edge cases|errors|issues|problems)(?= ?(?:[.!;]|$))
    - (?:use|exercise|proceed with) caution(?= ?(?:[.!;]|$))
  # An order, at the start of a sentence or clause.
  imperative:
    - >-
      (?:^|(?<=[:,.;–—-] )|(?<=\] ))(?:(?:then|and|first|next|finally|always|now),? )?(?:add|aggregate|analy[sz]e|apply|ask|build|calculate|call|capture|check|choose|classify|clean|clone|close|collect|commit|compare|compute|configure|confirm|convert|copy|count|create|decide|define|delete|deploy|describe|design|detect|determine|document|download|draft|edit|enable|evaluate|execute|export|extract|fetch|fill|filter|find|fix|follow|format|gather|generate|get|group|handle|identify|implement|import|inspect|install|join|keep|launch|list|load|locate|look|make|map|mark|measure|merge|modify|move|open|pack|parse|pick|plan|prepare|present|print|publish|pull|push|put|query|read|record|remove|rename|render|repeat|replace|report|reproduce|resolve|restart|return|review|rewrite|run|save|scan|search|select|send|set|show|sort|split|start|stop|submit|sum|summari[sz]e|take|tell|test|trace|understand|unpack|update|upload|use|validate|verify|wait|write)
  step-label:
    - ^(?:step|phase|stage) \d{1,2}
  # What is numbered under it is advice, in no order.
  advice-heading:
    - practices|tips|principles|guidelines|rules|pitfalls|mistakes|recommendations|takeaways|notes|reminders
  problem-statement:
    - ^(?:the )?(?:problem|issue)$
  process-heading:
    - steps|workflow|procedure|process|instructions|quick ?start
  # When to read a bundled document. Naming its topic is not enough.
  load-trigger:
    - if|when(?:ever)?|before|after|unless|in case|only for|situation|scenario
    - (?:for|to) [^.\n]{1,80}(?:read|load|see|open|consult|follow)|^for [^\n]{1,240}(?:read|load|see)
    - (?:read|load|open) the (?:appropriate|relevant|matching|corresponding)
  mandatory-read:
    - mandatory|required reading|must (?:first |be )?(?:read|load|consult|open)|always (?:read|load|consult)
    - (?:read|load) [^\n]{0,120}(?:first|before|in full|completely|entirely)|read (?:the )?(?:entire|whole)
    - before [^\n]{1,100}(?:read|load)
  skip-reading:
    - (?:do not|don't|never|no need to) (?:pre-?)?(?:load|read|open) (?:(?=`)|[^\n]{0,60}(?:references?|\.md|files|documents|docs|them|all|others|the rest|unless))
    - (?:load|read|open) only|only (?:load|read)|skip [^\n]{0,40}(?:references?|\.md)
  # Kinds of task, as a name or description gives them.
  creative-task:
    - (?<!the-|prior )art|artworks?|artistic|creative|aesthetics?|poems?|poetry|fiction|storytelling|short stor(?:y|ies)|lyrics|brainstorm(?:s|ing)?|ideation|copywriting|slogans?|posters?|illustrations?|logos?
    - (?:visual|frontend|front-end|graphic|web|ui) designs?|design(?:s|ing)? [^.\n]{0,30}(?:landing pages?|websites?)
  review-task:
    - (?:^|(?<=\. )|(?<=use when ))(?:review(?:s|ing)?|audit(?:s|ing)?|critiques?)
    - (?<!receiving |requesting )(?:code|security|pr|design|pull request) (?:reviews?|audits?)(?=\.|,| of| for| on)|reviewer(?=\.)|auditor(?=\.)
  fragile-task:
    - docx|xlsx|pptx|ooxml|firmware|binary (?:files?|formats?)|file formats?
    - (?:edit|fill|merg|split|sign|redact|modif|manipulat)\w{0,4} [^.\n]{0,30}pdfs?
    - (?:database|schema|data|db) migrations?|migrat(?:e|es|ing) [^.\n]{0,30}(?:databases?|schemas?|tables?)
    - deploy(?:s|ing)? [^.\n]{0,40}(?:to|services?|apps?|applications?)|production (?:databases?|deployments?|releases?|data)|(?:rotate|rotates|rotating) [^.\n]{0,20}(?:keys|secrets|credentials|certificates)|(?:restore|restores|restoring) [^.\n]{0,20}backups?
  risky-order:
    - (?:^|(?<=[:,.;] ))(?:then )?(?:(?:drop|truncate|wipe|purge|delete|overwrite) (?:\w{1,20} ){0,3}(?:tables?|databases?|columns?|buckets?|volumes?|records|rows|clusters?)|(?:run|apply) (?:\w{1,20} ){0,2}migrations?|migrate the (?:\w{1,20} )?(?:database|schema)|(?:deploy|push|release) (?:\w{1,20} ){0,3}to prod(?:uction)?|force[-\s]push)
  strict-order:
    - exactly|must|always|precisely|strictly|verbatim|no deviations?|(?:do not|don't|never) (?:deviate|change|vary)
  # Something is left to the agent.
  latitude:
    - judge?ment|as (?:appropriate|needed|you see fit)|feel free|up to you|your (?:call|choice|discretion)|free to|flexible|optional(?:ly)?
    - adapt|tailor|depending on|depends on|consider|prefer(?:ably)?|(?:general|rough|loose|as|are) guidelines?|generally|typically|usually|aim (?:for|to)|where (?:possible|it helps)
    - (?:follow|match)(?:ing)? [^.\n]{0,30}(?:style|conventions?|patterns)|(?:any|whichever|whatever) [^.\n]{0,30}(?:works|fits|suits|is fine)|vary|experiment|explore
    - keep [^.\n]{1,30}(?:readable|simple|clear|consistent)|(?:clear|descriptive|meaningful|sensible) (?:\w{1,20} )?names|however you (?:like|see fit)|any (?:order|reasonable \w{1,20})
  priority:
    - priorit(?:y|ies|i[sz]e[ds]?)|severity|critical|blockers?|blocking|most important|must[-\s]fix|nits?|p[0-3]|rank(?:ed)?|major|high[-\s](?:risk|impact)
  # Options set side by side, in other words than those of `menu`.
  equal-options:
    - (?:can|could|may) (?:use|choose|pick|try|go with) (?:either )?[\w`./+-]{2,30} or [\w`./+-]{2,30}(?= ?(?:[.!;]|$|for |to ))
    - (?:use|try|pick|choose|go with) (?:either [\w`./+-]{2,30}|(?:[\w`./+-]{2,30}, ){2,8}[\w`./+-]{0,30}) ?or [\w`./+-]{2,30}(?= ?(?:[.!;]|$|for |to |as you|whichever))
    - '(?:all|both|each) (?:work(?: (?:fine|well|equally well|here))?|are (?:equally )?(?:fine|valid|good|acceptable)(?: (?:options|choices))?)(?= ?(?:[.!;]|$|for))'
    - (?:any|either) (?:one )?(?:of [^.\n]{1,80} )?(?:will do|is fine|works)(?= ?(?:[.!;]|$))
    - (?:pick|choose|use) (?:any |one |whichever )(?:one )?(?:of|from) (?:these|the following) (?:libraries|tools|packages|approaches|methods|frameworks)
    - (?:several|many|multiple|various|a few) (?:libraries|tools|packages|options|ways|approaches) (?:are available|exist|work|to choose from|you (?:can|could) use)
    - take your pick|(?:library|tool|package|framework) of your choice
  named-default:
    - by default|defaults? to|(?<=\()default|(?:the|as) default|prefer(?:red|ably)?|recommend(?:ed)?|start with|first choice|fall(?:ing)? back|instead(?= ?[.;])
  # A value that belongs to one case.
  one-case:
    - (?:ticket|issue|invoice|order|customer|account|incident|bug|pr) (?:id |number |no\. )?#?(?:[a-z]{2,6}-)?\d{3,}
    - (?:for|from|in|during|of|the) (?:q[1-4]|january|february|march|april|june|july|august|september|october|november|december) (?:of )?20\d\d
    - (?:only|just) (?:the )?(?:rows|records|orders|entries) (?:for|from|in) (?:the )?\w{2,20} (?:region|team|store|branch|account)
  # What opens a step to any case.
  any-case:
    - user's|users? (?:asks?|asked|gives?|gave|names?|named|wants?|specifie[sd]|provide[sd]|request(?:s|ed))|request(?:ed)?|given|specified|provided|conventions?|relevant|whichever|whatever|for each|depending on
  surprise-heading:
    - surprises|surprising|non-obvious|(?:important|critical) (?:notes?|details|facts|gotchas)|good to know|lessons learned|sharp edges|what (?:can go|goes) wrong|when (?:things go|it goes) wrong|cautions?|watch[-\s]?outs?|if (?:it|something) fails
  pitfall-label:
    - ^(?:common |known )?(?:gotchas?|pitfalls?|caveats?)(?=:|$)
  # A failure that is foreseen and not named.
  unnamed-failure:
    - (?:something|things|it|this|the (?:tool|script|command|process|api|request|operation)) (?:might|may|can|could) (?:sometimes |occasionally )?(?:go wrong|fail|break|not work)(?= ?(?:[.!;]|$|sometimes|occasionally|unexpectedly))
    - (?:errors|issues|problems|failures) (?:might|may|can|could) (?:occur|happen|arise)(?= ?(?:[.!;]|$))
  output-label:
    - templates?|skeleton|outputs?|report|deliverables?|(?:response|answer|reply|message|summary) (?:format|structure)|(?:this|following|exact) (?:format|structure|shape|form|layout)|format(?=:|$)|respond with
  described-output:
    - (?:write|produce|create|generate|return|output|deliver|prepare|draft) (?:a|an|the) (?:\w{1,20} ){0,2}(?:report|summary|document|memo|table|review|response|changelog|brief) (?:with|that (?:has|includes|contains|starts|opens)|containing|including|listing|covering|consisting)
    - (?:output|report|summary|response|answer) (?:should|must) (?:have|include|contain|start|begin|open|list)
  style-rule:
    - variable nam(?:es?|ing)|name (?:all |every )?(?:variables?|functions?)|camel ?case|snake_case|pascal ?case|indent(?:ation)?
  excuse-label:
    - rationali[sz]ations?|excuses?|temptations?|^thoughts?(?= ?$)|you (?:might|may) (?:think|be tempted)|tempting thoughts?|objections?
  excuse:
    - later|too (?:simple|small|trivial|obvious|slow)|just this once|it's (?:just|only)|no (?:need|time)|(?:don't|doesn't) need|(?:i|we) (?:can|will|could) skip|probably (?:fine|works)|good enough|i already|it works|should work|overkill|in a hurry
  use-when:
    - ^this skill should be used when
    - '^use(?: this| it)?(?: skill)?(?: only| proactively)? when(?:ever)?'
  # An action with no word on how to do it.
  unnamed-action:
    - (?:run|execute|launch) the (?:appropriate |relevant |right |failing |necessary )?(?:script|command|tool|test)s?(?= ?(?:[.!;,]|$|and|to))
    - use (?:the|an?) (?:appropriate|right|proper|relevant|suitable) (?:tool|command|script)s?
    - (?:handle|deal with) (?:any |all )?(?:errors?|exceptions?|failures) (?:appropriately|properly|gracefully|accordingly|as needed)(?= ?(?:[.!;,]|$|and ))
    - '(?:search|look) for the (?:config|configuration|file|settings)(?: file)?(?= ?(?:[.!;,]|$))'
  vague-check:
    - (?:make sure|ensure|verify|check|confirm|test) (?:that )?(?:it|everything|things|this|the (?:output|results?|work)) (?:all )?(?:works?|worked|succeeded|went well|is (?:correct|right|good|fine|working|ok|okay)|are (?:correct|right|good)|looks? (?:good|right|correct|ok))(?= ?(?:[.!;,]|$|as expected|correctly|properly))
  overview-heading:
    - overview
  counter-trigger-label:
    - "(?:do not|don't|never) use (?:(?:this|it)(?: skill)? )?(?:for|when|if)|(?:do not|don't) use this skill|when not to use|^not for|counter-triggers?|out of scope(?=:|$)"
