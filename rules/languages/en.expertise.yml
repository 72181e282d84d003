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
    - philosophy|manifesto|aesthetics?|vision
  trade-off:
    - trade-?offs?|at the (?:cost|expense|price) of|in exchange|pros and cons|downsides?|drawbacks?|rather than|versus|vs\.?
    - (?:prefer|favou?r|choose)s? [^.\n]{1,80} (?:over|to|when|unless)
    - (?:faster|slower|cheaper|simpler|safer|smaller|larger|easier|more \w{3,20}),? (?:but|than)
  decision-heading:
    - decisions?|choos(?:e|ing)|which|selection|routing|triage
  edge-case:
    - (?:edge|corner|special|boundary) cases?|gotchas?|caveats?|quirks?|pitfalls?|limitations?
    - even (?:if|when|though)|except (?:when|for|on|in)|unless|silently|only works|does not support|doesn't support
    - (?:if|when|for) [^.\n]{0,50}(?:empty|missing|absent|null|duplicates?|scanned|encrypted|malformed|too (?:large|long|many|big)|already exists?|offline)
  vague-warning:
    - 'be (?:very |extra )?(?:careful|cautious|mindful)(?=(?: (?:with|when|about|of|around)(?: \w{1,20}){1,3})? ?(?:[.!;]|$))'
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
  process-heading:
    - steps|workflow|procedure|process|instructions|quick ?start
  # When to read a bundled document. Naming its topic is not enough.
  load-trigger:
    - if|when(?:ever)?|before|after|unless|in case|only for|situation|scenario
    - (?:for|to) [^.\n]{1,80}(?:read|load|see|open|consult|follow)
  mandatory-read:
    - mandatory|required reading|must (?:first |be )?(?:read|load|consult|open)|always (?:read|load|consult)
    - (?:read|load) [^\n]{0,120}(?:first|before|in full|completely|entirely)|read (?:the )?(?:entire|whole)
    - before [^\n]{1,100}(?:read|load)
  skip-reading:
    - (?:do not|don't|never|no need to) (?:pre-?)?(?:load|read|open) (?:(?=`)|[^\n]{0,60}(?:references?|\.md|files|documents|docs|them|all|others|the rest|unless))
    - (?:load|read|open) only|only (?:load|read)|skip [^\n]{0,40}(?:references?|\.md)
  # Kinds of task, as a name or description gives them.
  creative-task:
    - art|artworks?|artistic|creative|aesthetics?|poems?|poetry|fiction|storytelling|short stor(?:y|ies)|lyrics|brainstorm(?:s|ing)?|ideation|copywriting|slogans?|posters?|illustrations?|logos?
    - (?:visual|frontend|front-end|graphic|web|ui|interface) designs?|design(?:s|ing)? [^.\n]{0,30}(?:landing pages?|interfaces?|websites?)
  review-task:
    - review(?:s|er|ing)?|audit(?:s|or|ing)?|critiques?
  fragile-task:
    - docx|xlsx|pptx|ooxml|firmware|binary (?:files?|formats?)|file formats?
    - (?:edit|fill|merg|split|sign|redact|modif|manipulat)\w{0,4} [^.\n]{0,30}pdfs?
    - (?:database|schema|data|db) migrations?|migrat(?:e|es|ing) [^.\n]{0,30}(?:databases?|schemas?|tables?)
    - deploy(?:s|ing)?|production (?:databases?|deployments?|releases?|data)|(?:rotate|rotates|rotating) [^.\n]{0,20}(?:keys|secrets|credentials|certificates)|(?:restore|restores|restoring) [^.\n]{0,20}backups?
  risky-order:
    - (?:^|(?<=[:,.;] ))(?:then )?(?:(?:drop|truncate|wipe|purge|delete|overwrite) (?:\w{1,20} ){0,3}(?:tables?|databases?|columns?|buckets?|volumes?|records|rows|clusters?)|(?:run|apply) (?:\w{1,20} ){0,2}migrations?|migrate the (?:\w{1,20} )?(?:database|schema)|(?:deploy|push|release) (?:\w{1,20} ){0,3}to prod(?:uction)?|force[-\s]push)
  strict-order:
    - exactly|must|always|precisely|strictly|verbatim|no deviations?|(?:do not|don't|never) (?:deviate|change|vary)
  # Something is left to the agent.
  latitude:
    - judge?ment|as (?:appropriate|needed|you see fit)|feel free|up to you|your (?:call|choice|discretion)|free to|flexible|optional(?:ly)?
    - adapt|tailor|depending on|depends on|consider|prefer(?:ably)?|guidelines?|generally|typically|usually|aim (?:for|to)|where (?:possible|it helps)
    - (?:follow|match)(?:ing)? [^.\n]{0,30}(?:style|conventions?|patterns)|(?:any|whichever|whatever) [^.\n]{0,30}(?:works|fits|suits|is fine)|vary|experiment|explore
  priority:
    - priorit(?:y|ies|i[sz]e[ds]?)|severity|critical|blockers?|blocking|most important|must[-\s]fix|nits?|p[0-3]|rank(?:ed)?|major|high[-\s](?:risk|impact)
