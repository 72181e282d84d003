version: 1
name: English
script: '[a-z]'
spaced: true
lettersPerWord: 5
markers: >-
  the and with when this that from for of to is are it or use you your not be by if each into should
  must before after what how which any then than
foreignMarkers: >-
  der das und ist nicht mit wenn ein eine einen den dem von zu oder auf wird le la les des du et est
  une un pour dans avec quand que qui sur el los las para con una por cuando del de en y se um uma
  quando em da ao il di che della het een van voor wanneer niet och att som og til yang dan untuk
  dengan ini bir ve ile nie jest na ja kun
endings: ies ied ily ing ed es ly s e y
functionWords: >-
  a about above across after again against all almost along already also although always am among an
  and another any anyone anything anywhere are aren't around as at away back be because been before
  being below between beyond both but by can can't cannot could did didn't do does doesn't doing don't
  done down during e each eg either else enough etc even ever every everyone everything everywhere few
  for from further g had has have having he her here him his how however i i'll i'm ie if in
  including instead into is isn't it it's its itself just least less let let's like many may maybe me
  might more most much must my myself neither never no none nor not nothing now of off often on once
  one only onto or other others otherwise our out over own per perhaps please quite rather really same
  shall she should shouldn't since so some someone something sometimes still such than that that's the
  their them then there therefore these they this those though through throughout thus to together too
  toward towards under unless until up upon us usually very via was we well were what whatever when
  whenever where wherever whether which while who whole whose why will with within without won't would
  yet you you'll you're your yourself
genericWords: >-
  ability able accomplish accordingly accuracy accurate achieve act action actionable activity
  actual adapt add additional address adequate adequately adhere adjust advanced adventure advice
  agent ai aim align amazing ambition analyse analysis analyze answer anticipate anything applicable
  application apply approach appropriate area arise ask aspect assess assist assistance assistant
  assume assumption assurance assure attain attention attentive attitude audience available avoid
  aware awesome bad balance based basic begin believe beneficial benefit best better big break bring
  broad build capability capable care careful case cause caution cautious celebrate certain
  challenge change check choice choose circumstance clarify clarity claude clean clear close code
  collaborate collaboration colleague come commit commitment common communicate communication
  complete completeness completion complex complexity comprehend comprehensive concern concise
  conclusion confidence confident confirm consider consideration consistency consistent constant
  content context continue continuous convention core correct correctness courage cover create
  creative creativity critical crucial culture curiosity curious current customer cutting data day
  deal decide decision dedication deep deliver deliverable depend describe description design desire
  destination detail determine develop development different difficult diligence diligent discipline
  discretion diverse document documentation double dream drive due early easy edge effective
  effectiveness efficiency efficient effort elegant embrace empathy employ empower enable encompass
  encounter end energy engage enhance enjoy ensure enthusiasm entire environment error essential
  establish evaluate everyday exactly example exceed excel excellence excellent exceptional execute
  execution exercise expect expectation experience expert expertise explain explore extra facilitate
  factor fail failure fast favorable feature feedback feel field figure file final find fine finest
  finish first fit fix flexible flow focus follow foremost forget forward foster foundation
  framework friendly full functionality fundamental gather general generate generic genuine get give
  go goal going good gotcha graceful great grow growth guidance guide guideline habit hand handle
  happen happy hard harmony heart help helper helpful high higher highest holistic honest humble
  idea ideal identify impact impactful implement implementation importance important improve
  improvement include incorrect industry inform information innovation innovative input insight
  insightful inspire instruction integrity intend involve issue item iterate iteration job journey
  judgement judgment keep key kind know knowledge landscape last lead learn leave level leverage
  life listen little logical long look lot love made main maintain maintainability maintainable make
  manage manageable management manner matter maximize maximum mean meaningful meet method methodical
  methodology meticulous mind mindful mindset misc miscellaneous miss mission mistake modern
  momentum motivate motivation move multiple navigate necessary need new next nice note nuance
  nuanced numerous objective obvious occur offer ongoing open operation opportunity optimal optimize
  option order organise organize outcome output outstanding overall overlook overview paramount part
  particular passion patience patient pay people perfect perfection perform performance persevere
  perspective picture piece pitfall place plan point polished polite positive possible potential
  power powerful practical practice precise prepare present pride principle prioritize priority
  proactive problem procedure proceed process produce productive productivity professional
  professionalism progress project promptly proper provide purpose put quality question quick range
  read readable ready real realm reason reasonable recommend recommendation refine reflect regular
  related relevant reliability reliable rely remain remarkable remember request require requirement
  resolve resource respect respectful respond response responsible rest result review right rigor
  rigorous rigour risk robust run rush safe satisfaction satisfactory satisfy say scalable scenario
  seamless see seek seem sense sensible serve set several share significant simple simplicity
  sincere situation skill small smart smooth solid solution solve sort sound specific spirit
  stakeholder standard start state stay step straightforward strategic strategy streamline strength
  strive strong structure stuff subject succeed success successful suitable superior support sure
  synergy system systematic tailor take task team teamwork technique tell test thing think thorough
  thoroughness thought thoughtful thrive time timely tip today tool top topic transparency
  transparent treat true trust try type typical ultimate unclear understand unexpected unique unlock
  unnecessary use used useful user using utility utilize utmost valid validate valuable value
  variety various verification verify versatile vision vital want watch way wide wisdom wise
  wonderful work workflow world worth write wrong
triggerSentence: { template: 'Use when: {}.', separator: '; ', stop: . }
speakerOpening: >-
  ^(?:i|we)(?: can| will|'ll)? (?:(?:help|assist) (?:you|users) (?:to )?(?!with\b|in\b|by\b))?(?!am\b|are\b|have\b|was\b|can\b|will\b)
phrases:
  # A description says when the skill applies.
  trigger:
    - when(?:ever)?
    - any ?time
    - '(?:use|used|using|invoke|invoked|load|loaded|apply|call|run|activate|consult)(?: (?:this|it|me))?(?: skill)?(?: (?:only|proactively|first|automatically|always))?:? (?:for|to|if|on|in|with|before|after|during|while|once|at|as soon)'
    - (?:useful|ideal|best|suitable|suited|intended|designed|meant|good|great|perfect|helpful|appropriate|needed|required|relevant) (?:for|if|before|after|during)
    - triggers?(?::| (?:on|for|if|with|by|include|phrases?|words?|keywords?|terms?))
    - (?:triggered|activated|activates?|invoked|applies|fires|responds) (?:on|for|if|by|in|to|before|after|during)
    - to trigger
    - only activate
    - (?:if|once|after|before) (?:the |a |an )?(?:users?|you|someone|asked|they)
    - (?:the |a )?users? (?:asks?|says?|wants?|needs?|mentions?|requests?|types?|provides?|shares?)
    - for (?:any |all )?(?:requests?|questions?|tasks?|queries|prompts|situations|cases) (?:about|like|such|that|involving|on|to|where)
    - for (?:users|people|anyone|teams|developers) who
    - (?:before|after|while|during) \w+ing
    - in response to (?:a |the )?(?:users?|requests?|questions?)
    - reach for (?:this|it)
    - use cases?
  # A trigger in form only.
  empty-trigger:
    - (?:when(?:ever)?|as|if) (?:it is |it's |you )?(?:needed|necessary|appropriate|relevant|required|useful|applicable|asked|possible|need it|need help|want|like)(?= ?(?:[.!;,]|$))
    - 'use(?: this| it)?(?: skill)? for (?:anything|everything|any task|all tasks|various \w+)'
  # A sentence that is only about when, unless it also has a purpose.
  trigger-only:
    - '^(?:always |only )?(?:use|invoke|load|apply|activate|trigger|run)(?: this| it)?(?: skill)?(?: only| proactively)? (?:when(?:ever)?|if|before|after)'
    - ^this skill (?:should be|is) used when
  purpose:
    - to [a-z]{3,}|for [a-z]+ing|(?<=\w)(?= ?[–—]| - )|cover(?:s|ing)|[a-z]+-[a-z]+ing|(?:by|when|before|after|while) [a-z]+ing
  counter-trigger:
    - (?:do not|don't|never|not to|when not to) use|not for|skip (?:this|it|when)|not (?:suitable|intended|needed)
  template-heading:
    - templates?|formats?|examples?|output|skeleton|placeholders?
  # A word that makes a sentence of keywords.
  grammar:
    - and|or|the|an?|to|for|with|of|from|in|into|when|if|is|are|it|that|on|by|not|before|after
  vague-description:
    - (?:helps?|helping|assists?|assistance|deals?) with|various|general(?:-purpose)?|stuff|things|helper|utility|(?:helpful|useful) (?:skill|tool|assistant)
  trigger-heading:
    - when to (?:use|apply|invoke|activate|trigger|load)
    - use (?:this skill )?when
    - when this skill (?:applies|activates)
    - 'triggers?(?: phrases| conditions)?$'
  first-person-opening:
    - ^(?:i|we)(?:'ll|'m|'re)?(?= [a-z])
    - ^let me
  # A sentence that would fit any skill.
  platitude:
    - (?:follow|use|apply|adhere to|following) (?:all |the |established |relevant )?(?:industry |standard |general |good )?best practices(?= ?(?:[.!;,]|$|and|at all|when|where|throughout))
    - be (?:very |extra )?(?:careful|thorough|helpful|mindful|diligent|professional|smart)(?= ?(?:[.!;,]|$|and))
    - (?:handle|deal with) (?:any |all )?(?:errors?|exceptions?|edge cases|issues|problems|it|them|things) (?:appropriately|properly|gracefully|correctly|accordingly|as needed|as appropriate)(?= ?(?:[.!;,]|$|and))
    - (?:make sure|ensure|verify|check|confirm) (?:that )?(?:it|everything|things|all|the (?:output|result|results|work)) (?:all )?(?:works?|worked|is (?:correct|right|good|fine|working|ok)|are (?:correct|right|good)|looks? (?:good|right|correct))(?= ?(?:[.!;,]|$|as expected|correctly|properly|before))
    - (?:do|try|give) your best
    - do a (?:good|great) job
    - think (?:carefully|hard|it through)
    - use (?:your |good |best |sound ){1,2}judge?ment(?= ?(?:[.!;]|$))
    - use common sense
    - (?:write|produce|deliver|ensure|provide|maintain) (?:clean|good|high[-\s]quality|quality)(?:,? (?:and )?(?:clean|maintainable|readable|efficient))? (?:code|work|results?|output)(?= ?(?:[.!;]|$))
    - consider (?:all |any |the )?edge cases(?= ?(?:[.!;]|$))
    - (?<!to )avoid (?:common |any |making )?(?:errors|mistakes|bugs|pitfalls|problems)(?= ?(?:[.!;]|$))
    - use the (?:appropriate|right|proper) tools?(?= ?(?:[.!;]|$|for the job))
    - pay (?:close )?attention to details?
    - double[-\s]check (?:your work|everything)
    - (?:something|things) (?:might|may|can|could) go wrong
    - strive for (?:excellence|quality)
  placeholder:
    - ^(?:todo|tbd|fixme)(?=:|\.?$)
    - (?<=\[)(?:todo|tbd|fixme)(?=[:\]])
    - (?<=^\[)(?:insert|add|describe|fill in|replace with|your) [^\]\n]{1,60} here(?=\])
    - ^(?:insert|add|put|write) (?:your |the )?(?:instructions|content|description|steps|examples?) (?:here|below)(?=\.?$)
    - ^(?:your )?(?:instructions|content|description|steps) (?:go|goes) here
    - ^replace (?:this )?with (?:a |the |your )?description
    - ^(?:coming soon|to be (?:written|completed|added|filled in))(?=\.?$)
  menu:
    - '(?:you )?(?:can|could|may|might) (?:also |either )?(?:use|choose|pick|try) [^.\n,;:]{1,30},(?: [^.\n,;:]{1,30},){1,8} or'
    - '(?:options|choices|alternatives) (?:include|are) [^.\n,;:]{1,30},(?: [^.\n,;:]{1,30},){1,8} (?:or|and)'
    - (?:use|choose|pick) (?:any|whichever) (?:one )?of (?:these|the following)
    - whichever you (?:like|prefer|want)
  default:
    - defaults?
    - prefer(?:red|ably|s)?
    - recommend(?:ed|s)?
    - start with
    - first choice
    - otherwise
    - depending on
    - (?:if|when|unless)(?! you (?:like|prefer|want))
  tutorial:
    - '^what (?:is|are) (?:an? )?(?:pdf|json|csv|yaml|xml|html|css|markdown|git|github|python|javascript|typescript|sql|http|rest|api|rest api|docker|database|spreadsheet|excel|unit test|testing|version control|regex|regular expression|function|variable|machine learning)s?(?: files?)?(?=\??$)'
    - (?:pdf|json|csv|yaml|xml|html|css|sql|http|api|rest)s? (?:\([a-z\s'-]{8,50}\),? )?(?:files? )?(?:stands for|(?:is|are) an? (?:(?:very|common|popular|widely|used|widely-used|lightweight|simple|standard|plain|text|text-based|human-readable|data|file|markup|query|interchange|data-interchange|serialization),? ){1,5}(?:format|language|protocol))
    - (?:git|python|javascript|typescript|docker|markdown|excel) is an? (?:(?:very|free|popular|widely|used|widely-used|distributed|high-level|general-purpose|interpreted|lightweight|powerful|versatile),? ){0,4}(?:version control|programming language|markup language|spreadsheet (?:program|application)|containeri[sz]ation platform)
  # Something goes wrong.
  failure:
    - fail(?:s|ed|ing|ures?)?
    - errors?
    - exceptions?
    - (?:not|n't|never) (?:\w+ )?(?:found|exist|work|working|available|installed|match|load|respond|set|present|supported|authenticated|appear|run|start|open)
    - (?:doesn|isn|won|can|aren|didn)'t
    - missing|unavailable|invalid|broken|breaks?|crash(?:es|ed)?|hangs?|stuck|stale|corrupt(?:s|ed)?
    - times? out|timeouts?|denied|rejected|rejects|refuses|expired?s?|conflicts?|mismatch(?:es)?
    - silently|wrong|empty|garbled|truncated|too (?:large|long|many|slow|big|small)
    - returns? (?:http )?[45]\d\d|exits? (?:with )?(?:code |status )?[1-9]|non-zero
  condition:
    - if|when|unless|whenever|otherwise|in case|on (?:failure|error)|until|instead
    - fall(?:s|ing)? ?back|workaround|retry|rerun|re-run
    - (?:fix|solution|remedy|cause|symptom|resolution)(?=:)
    - (?<=\s)(?=→|->|=>)
  pitfall-heading:
    - gotchas?|pitfalls?|troubleshoot(?:ing)?|caveats?|limitations?|anti-?patterns?|foot-?guns?|traps?
    - common (?:\w+ )?(?:mistakes|errors|issues|problems|failures)
    - (?:error|failure) (?:handling|modes?|recovery|messages|cases)|handling (?:errors|failures)
    - known (?:issues|problems|bugs)|edge cases|red flags|watch out|things to (?:know|avoid)|quirks|recovery|fallbacks?
    - go(?:es)? wrong|(?:if|when) (?:\w+ ){1,3}(?:fails?|breaks?)
    - ^(?:errors?|warnings?|failures?|problems?|symptoms?|issues?|mistakes?)(?= ?(?:$|\||:))
  prohibition:
    - never|don't|do not|must not|mustn't|should not|shouldn't|avoid|forbidden|prohibited|not allowed|under no circumstances
  prohibition-heading:
    - never|don'ts?|do not|avoid|anti-?patterns?|what not to do|forbidden|red flags|guardrails
  reason:
    - because|since|otherwise|so that|as (?:it|this|that|they)|or (?:else|it|the|you)|which|to (?:avoid|prevent|keep)|due to|why|reason
    - (?:it|this|that|they|doing so)(?:'s|'ll)? (?:will|would|can|may|is|are|has|only|\w{3,}s)
    - causes?|breaks?|leads? to|results? in|fails?|risks?|corrupts?|leaks?|loses?|instead
  check:
    - verif(?:y|ies|ying|ied)|validat(?:e|es|ing)|confirm(?:s|ing)?|assert|double-check|re-?check|sanity[-\s]check
    - check (?:that|whether|if|the|for|each|every|it|its|all|your)
    - (?:run|re-?run) (?:the |all )?(?:\w+ )?(?:tests?|test suite|linter|checks?|validator)
    - should (?:see|show|print|return|output|report|exit|pass|match|equal|contain|read)
    - expected (?:output|result|response)|must (?:pass|match|equal|exit|succeed)
    - (?:make sure|ensure) (?:that )?[^.\n]{1,60} (?:pass(?:es)?|match(?:es)?|exists?|equals?|succeeds?|returns?|is \d)
    - compare [^.\n]{1,60} (?:with|against|to)
  check-heading:
    - verif(?:y|ication|ying)|validat(?:e|ion|ing)|checklist|checks?|self-review|testing|quality gates?
    - (?:success|acceptance|exit|completion) criteria|definition of done|done when
  example:
    - for example|for instance|e\.g\.?|examples?(?=:)
    - ^(?:input|output|before|after|good|bad|user|request|result)(?=:)
  example-heading:
    - examples?|samples?|walk-?through|usage
  # The path is only shown or ruled out, not used.
  illustration:
    - for example|for instance|e\.g\.?|examples?(?=:)|such as|something like|like(?= `)|hypothetical|imagine|suppose
    - would (?:be|have|go|live)|might (?:be|have)|could (?:be|have)|should link
    - never|do not (?:create|add|include)|don't (?:create|add|include)
  # The path is made by the agent, or may rightly be absent.
  not-shipped:
    - '(?:creat(?:e|es|ing)|generates?|scaffolds?|produces?|emits?|writes?|saves?|add)(?: [\w`/''-]{1,20}){0,4}(?=:? `+$| $|[^.\n]{0,80}:$)'
    - '(?:writes?|written|saves?|saved|stores?|outputs?|cop(?:y|ies|ied)|move|puts?|place|download(?:s|ed)?|add)(?: [^.\n]{0,60})? (?:to|into|in|as|at|under)(?= `+$| $)'
    - if(?= `+$)|if (?:it exists|present)|does not exist|optional
  # The path is in the project that the agent works on.
  users-project:
    - (?:your|their|target|user's|the|this|current|each|an?) (?:\w+ )?(?:project|repo|repository|codebase|workspace|app|site)(?:'s)?
    - (?:project|repo|repository|workspace|custom|existing) (?:root|scripts?)
  other-skill:
    - (?<!this |the )skill's|(?<=` )skill|(?<!skill)'s(?= `+$)|(?:other|another|sibling|companion|parent|master) skill|plugin(?:'s)? root
  # The agent is told to open or run the path.
  use-of-file:
    - see|read|load|open|consult|refer to|follow|review|check|use|using|run|execute|call|invoke|apply|fill in|start from
    - (?:described|documented|defined|listed|found|details|lives?|is|are) (?:in|at)
  load-condition:
    - if|when(?:ever)?|before|after|while|for|to \w+|only|first|during|once|unless|in case|as needed|needs?
  guard:
    - confirm(?:s|ed|ation)?|approv(?:e|es|ed|al)|permission|consent|asks?|explicit(?:ly)?|sign-?off
    - back(?:s|ed)? ?ups?|snapshot|dry[-\s]?run|preview|stash
    - only (?:if|when|after|once)|last resort|irreversible|destructive|dangerous|caution|careful(?:ly)?|warning|cannot be undone
    - never|do not|don't|avoid|must not|forbidden|blocks?|blocked|den(?:y|ied)|verify|make sure|check (?:that|first)
    - disposable|throwaway|scratch|temporary|rollback|roll back|down migration
