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
  dengan ini bir ve ile nie na ja kun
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
  agent ai aim alert align alignment alike amazing ambition analyse analysis analyze answer
  anticipate anything applicable application apply appreciate approach appropriate area arise ask
  aspect assess assist assistance assistant assume assumption assurance assure attain attention
  attentive attitude audience available avoid aware awesome bad balance based basic begin believe
  beneficial benefit best better big bigger blindly boost break bring broad build capability capable
  care careful careless case cause caution cautious celebrate certain challenge change check choice
  choose circumstance clarify clarity claude clean clear clearly close code collaborate
  collaboration colleague come commit commitment common communicate communication complete
  completeness completion complex complexity comprehend comprehensive concept concern concise
  conclusion confidence confident confirm conscientious consider consideration consistency
  consistent constant content context continue continuous convention core cornerstone correct
  correctness costly courage cover craft crafting create creative creativity critical crucial
  culture curiosity curious current customer cutting data day deal decide decision dedication deep
  delightful deliver deliverable depend dependable depth describe description deserve design desire
  destination detail determine develop development devil different difficult diligence diligent
  disappoint discipline discretion diverse document documentation double doubt dream drive due early
  easy edge effective effectiveness efficiency efficient effort elegant elevate embrace empathy
  employ empower empowerment enable encompass encounter end energy engage enhance enjoy enrich
  ensure enthusiasm entire environment error essential establish evaluate everyday exactly examine
  example exceed excel excellence excellent exceptional execute execution exemplary exercise expect
  expectation experience expert expertise expertly explain explore extra facilitate factor fail
  failure fast favorable favour feature feedback feel field figure file final find finding fine
  finest finish first fit fix flexible flow focus follow foremost forget forward foster foundation
  framework fresh friendly full functionality fundamental gather general generate generic genuine
  genuinely get give go goal going good gotcha graceful gracefully great grow growth guidance guide
  guideline habit hand handle happen happy hard harder harmony haste hasty heart help helper helpful
  helpfully high higher highest holistic honest honour hope humble hurry idea ideal ideally identify
  ignore impact impactful implement implementation importance important impress impressive improve
  improvement include inclusive incorrect industry inform information innovation innovative input
  insight insightful inspire instruction integrity intend invest investigate involve issue item
  iterate iteration job journey judgement judgment keep key kind know knowledge landscape largely
  last lead learn leave lesson level leverage life listen little logical long look lot love made
  main maintain maintainability maintainable make manage manageable management manner mastery matter
  maximize maximum mean meaningful meaningfully meet method methodical methodology meticulous mind
  mindful mindset misc miscellaneous miss mission mistake modern momentum motivate motivation move
  multiple navigate necessary need neglect new next nice note nuance nuanced numerous objective
  obvious occur offer ongoing open openly operation opportunity optimal optimize option order
  organisation organise organization organize outcome output outstanding overall overlook overthink
  overview pace paramount part particular passion patience patient pay people perfect perfection
  perform performance persevere perspective phase picture piece pitfall place plan pleasant point
  polished polite poor poorly positive possible potential power powerful practical practice precise
  precision prepare present pride principle prioritize priority proactive problem procedure proceed
  process produce productive productivity professional professionalism progress project promptly
  proper provide prudent purpose pursue pursuit put quality question quick range read readable
  readily ready real realm reason reasonable recommend recommendation reconsider refine reflect
  regular related relevant reliability reliable rely remain remarkable remember request require
  requirement resilience resilient resolve resource respect respectful respond response responsible
  rest result rethink review revisit reward rewarding right rigor rigorous rigour risk robust run
  rush safe satisfaction satisfactory satisfy say scalable scenario seamless seasoned see seek seem
  sense sensible serve set several share sight significant simple simplicity sincere situation skill
  sloppy small smaller smart smarter smooth solid solution solve sort sound specific spirit
  stakeholder standard start state stay steady step straightforward strategic strategy streamline
  strength strive strong structure structured stuff subject succeed success successful suitable
  suitably summarise summarize superior support sure surprise synergy system systematic tackle
  tailor take task team teamwork technique tell test thing think thorough thoroughness thought
  thoughtful thoughtfully thrive tidy time timely tip today tool top topic transparency transparent
  treat trouble true trust trustworthy try type typical ultimate unclear understand unexpected
  unique unlock unnecessary unsure unwavering use used useful user using utility utilize utmost
  valid validate valuable value variety various verification verify versatile vigilance vigilant
  virtue vision vital want warmth watch way weigh welcome wide wisdom wise wisely wonderful work
  workflow world worth worthwhile write wrong
triggerSentence: { template: 'Use when: {}.', separator: '; ', stop: . }
speakerOpening: >-
  ^(?:i|we)(?:(?: can| will|'ll)? (?:help|assist) (?:you|users) (?:to )?|(?: can| will|'ll) )(?!(?:help|assist|with|in|by|on|to|at|for|through|when|if|and|be|have|also|not|never|only|\w+ing)\b)(?!.*\b(?:i|we|me|us|my|our)\b)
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
    - (?:before|after|while) \w+ing|during|not for
    - in response to (?:a |the )?(?:users?|requests?|questions?)
    - reach for (?:this|it)
    - use cases?
    - (?:covers?|handles?|answers?) (?:requests?|questions?|prompts?|asks) (?:like|such as|about)
    - (?:right|best|go-to|good|strong) (?:choice|tool|skill|pick|fit) for|comes? in handy|handy (?:for|if)|call on (?:this|it)|turn to (?:this|it)
    - ^for (?:[a-z-]{2,20} ){0,2}[a-z]{3,20}s (?:who|that|[a-z]{3,20}ing)
    - (?:if|once) (?:an?|the|your|there)|in the event|in cases? (?:of|where)|ahead of|prior to \w+ing
    - ^[^.?\n]{8,120}(?=\?)
    - >-
      kicks? in|on (?:any )?mentions? of|(?:pick|choose|select) (?:this|it)(?: skill)? (?:for|if|to)|(?:consulted|run|loaded|called|applied) (?:prior to|before|after|for|if|on)
    - on request|on demand|as part of (?:the|an?|each|every)|at (?:the )?(?:start|end|beginning) of (?:an?|each|every)|at (?:month|quarter|year)[-\s]end
    - (?:e\.g\.|for example|such as|like)(?=[,:]? ["“][^"”\n]{1,40} [^"”\n]{1,80}["”])
    - or if|for (?:anyone|anybody|someone|people) \w{2,20}ing|ask it (?:to|for|about)|at \w{3,12} time
  # Stands between what a skill takes and what it makes.
  conversion: [to|into]
  # No word of when, but the purpose, the problem or the scope makes the occasion plain.
  implied-trigger:
    - (?<=, )for|for [a-z]{3,20}ing|for [^.,;\n]{3,60}(?=, [^.\n]{3,120}, (?:and|or) )
    - (?:diagnos|triag|troubleshoot|debug|investigat|resolv|fix|address)\w{0,3} [^.\n]{0,80}(?:issues|problems|errors|failures|incidents|bugs|comments)
    - (?<=\. )(?:covers|includes|supports) [^.,\n]{3,100},
  # A trigger in form only.
  empty-trigger:
    - (?:when(?:ever)?|as|if) (?:it is |it's |you )?(?:needed|necessary|appropriate|relevant|required|useful|applicable|asked|possible|need it|need help|want|like)(?= ?(?:[.!;,]|$))
    - 'use(?: this| it)?(?: skill)? for (?:anything|everything|any task|all tasks|various \w+)(?= ?(?:[.!;,]|$))'
  # A sentence that is only about when, unless it also has a purpose.
  trigger-only:
    - '^(?:always |only )?(?:use|invoke|load|apply|activate|trigger|run)(?: this| it)?(?: skill)?(?: only| proactively)? (?:when(?:ever)?|if|before|after)'
    - ^this skill (?:should be|is) used when
  purpose:
    - to [a-z]{3,}|for [a-z]+ing|(?<=\w)(?= ?[–—]| - )|cover(?:s|ing)|[a-z]+-[a-z]+ing|(?:by|when|before|after|while) [a-z]+ing
  counter-trigger:
    - (?:do not|don't|never|not to|when not to) use|use (?:an)?other|not for|skip (?:this|it|when)|not (?:suitable|intended|needed)
  template-heading:
    - templates?|formats?|examples?|output|skeleton|placeholders?
  # A word that makes a sentence of keywords.
  grammar:
    - and|or|the|an?|to|for|with|of|from|in|into|when|if|is|are|it|that|on|by|not|before|after
    - against|across|via|using|as|at|about|between|than|without|through|your|their|this|whose|which
  vague-description:
    - (?:helps?|helping|assists?|assistance|deals?) with|various|general(?:-purpose)?|stuff|things|helper|utility|(?:helpful|useful) (?:skill|tool|assistant)
  # Work that has no name but everyday words, and that a user asks for by them.
  everyday-task:
    - code reviews?|review(?:s|ing)? (?:the )?(?:code|documentation|tests|plans?)|(?:any|your|from) writing
    - (?:writ(?:es?|ing)|runs?|running|fix(?:es|ing)?|updat(?:es?|ing)) (?:the |failing )?(?:tests|documentation)
  # Around the skill's own name, it adds nothing to it.
  name-only-description:
    - (?:working|work|dealing|to do) with|related (?:tasks?|work|things|requests?|questions?)|assistant|anything|everything|all things|needs? help|skill for
    - '(?:for|with|on|about|any|all|handles?|performs?)(?: [\w.-]{1,30}){0,3} tasks'
    - all your|(?:your|for) (?:[\w-]{1,30} ){0,3}needs|auto-activat\w{1,4}
    - skill(?=\.)|(?:when|as|if) (?:needed|required|relevant)
  # What any description may have around its subject.
  description-frame:
    - mention(?:s|ed|ing)?|ask(?:s|ed|ing)?|wants?|involv(?:es?|ing)|regarding|related|refers?|says?|talks?
    - (?:auto-)?activat\w{1,4}|trigger(?:s|ed)?|invoked?|phrases?|keywords?|automat(?:ed|ically)|(?:from )?start to finish|end-to-end
    - expert(?:ise|-level)?|specialist|specializ\w{1,4}|guidance|guidelines|best practices|assist\w{0,4}|operations|capabilities|functionality
    - part of the [\w &-]{1,40} category
  # What follows it after a colon is a list of search terms.
  keyword-label:
    - keywords?|key words|tags?|terms|topics|triggers?|seo
  # It heads what a skill needs, gives or points to, which is terse without being general.
  interface-heading:
    - inputs?|outputs?|prerequisites|requirements|arguments|parameters|criteria|supported
    - references?|resources|related|see also|links|files|other skills
  # Over a paragraph that says what the whole skill is for.
  summary-heading:
    - overview|description|purpose|summary|about|when to use
  # Speaks to the agent, and so makes no description.
  persona-opening:
    - ^(?:you are|you're|your (?:role|task|job)|act as)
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
  # Praise and virtue. A sentence that leans on it must name more to say something.
  puffery:
    - (?:thoughtful|careful|thorough|diligent|meticulous|effective|efficient|seamless|appropriate|proper|sensible|holistic|continuous|proactive|mindful)(?:ly|ness)?
    - excellen(?:ce|t)|(?:high|top)[-\s](?:quality|notch)|quality|world-class|robust|scalable|best practices?|success|synergy|empower\w{0,4}|unlock\w{0,3}|stakeholders?|mindset|journey|passion\w{0,3}|strive|embrace|clarity|good habits?|great|value|matters?(?! most| more)|important|essential|crucial|vital
    - good|better(?! than)|best|well|accuracy|precision|consistency|rigou?r|trust(?! the| your)|insights?|leverage|professional|humble|cornerstone|attention|judge?ment|worth|prepar(?:ed|ation)|improving
  # A role, an idiom or a proverb, which says nothing however rare its words.
  empty-saying:
    - ^(?:you are|act as) an? (?:[\w-]{1,20} ){0,4}(?:expert|specialist|professional|assistant|guru|master|veteran)|years of experience
    - keep (?:it simple|(?:\w{1,12} ){1,2}in the loop|an open mind)|big(?:ger)? picture|in the long run|(?:go|going) the extra mile|above and beyond|at the end of the day|no stone unturned|one step at a time|outside the box|every step of the way|weigh the trade-?offs|stay (?:alert|sharp|focused)|take your time
    - measure twice|devil is in|slow and steady|weakest link|trust,? but verify|practice makes|haste makes|rome wasn't|better safe than|less is more|a stitch in time|an ounce of prevention|quick brown fox
    - (?:text|content|details) (?:goes|go|will go) (?:here|in this)|this is (?:a|some|the) (?:paragraph|section|(?:sample|placeholder|filler|dummy) text)
    - (?:into|in) smaller (?:pieces|parts|steps|chunks)|step back|half the battle|is a gift
    - smarter,? not harder|better than perfect|cut(?:ting)? corners|^welcome to|everything you need|we hope you
  # It makes a rule of plain words.
  decision-rule:
    - instead of|rather than|(?<!not )only|(?<!step )at a time|for each|until|unless|exactly|at most|no more than|(?:first|last) (?:sentence|line|paragraph)
    - (?<=, )not|(?<=, )then the|what (?:they|we|would|happened|changed)|why|by how|(?:start|begin|open|end|finish|close) (?:with|by)
    - two|three|four|five|six|seven|ten|twenty|fifty|one (?:\w{1,12} )?(?:line|sentence|question|example|step|action|owner|point|idea)|before (?!starting|finishing|proceeding|beginning)\w{2,16}ing
  placeholder:
    - ^(?:todo|tbd|fixme)(?=:|\.?$)
    - (?<=\[)(?:todo|tbd|fixme)(?=:)
    # In mid-sentence, a bare marker is being talked about.
    - (?<=(?:^|[:.]\s)\[)(?:todo|tbd|fixme)(?=\])
    - (?<=^\[)(?:insert|add|describe|fill in|replace with|your) [^\]\n]{1,60} here(?=\])
    - ^(?:insert|add|put|write) (?:your |the )?(?:instructions|content|description|steps|examples?) (?:here|below)(?=\.?$)
    - ^(?:your )?(?:instructions|content|description|steps) (?:go|goes) here
    - ^replace (?:this )?with (?:a |the |your )?description
    - ^(?:coming soon|to be (?:written|completed|added|filled in))(?=\.?$)
  # A list with such an entry explains markers, so its TODO is not left in.
  marker-legend:
    - ^(?:done|doing|in[-\s]progress|wait(?:ing)?|blocked|cancell?ed|xxx|hack)(?=:)
  # On its line, `/home/feed/` is part of a URL.
  web-route:
    - routes?|endpoints?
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
    - errors?(?! handling)
    - exceptions?(?! handling)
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
  pitfall-heading:
    - gotchas?|pitfalls?|troubleshoot(?:ing)?|caveats?|limitations?|anti-?patterns?|foot-?guns?|traps?
    - common (?:\w+ )?(?:mistakes|errors|issues|problems|failures|causes|error patterns)
    - (?:causes|symptoms|errors|issues|problems) (?:and|&) (?:fixes|solutions|remedies)|mistakes to avoid
    - (?:error|failure) (?:handling|modes?|recovery|messages|cases)|handling (?:errors|failures)
    - known (?:issues|problems|bugs)|edge cases|red flags|watch out|things to (?:know|avoid)|quirks|recovery|fallbacks?
    - go(?:es)? wrong|(?:if|when) (?:\w+ ){1,3}(?:fails?|breaks?)
    - ^(?:errors?|warnings?|failures?|problems?|symptoms?|issues?|mistakes?)(?= ?(?:$|\||:))
  prohibition:
    - never|don't|do not|must not|mustn't|should not|shouldn't|avoid|forbidden|prohibited|not allowed|under no circumstances
  # A sentence that forbids something, as against one that only has a "not" in it.
  order-not-to:
    - (?<=^|[:;—–(]\s?|\s-\s|\b(?:please|you|but|so)\s|,\s(?:and\s)?)(?:never(?! \w+(?:[^se]s|[^e]ed)\b)|don't|do not)(?! (?:need|have|know|see|want|worry|hesitate|hold back|forget|exist|match|apply to))
    - must (?:not|never)|mustn't|you should (?:not|never)|under no circumstances|(?:is|are) (?:strictly )?(?:forbidden|prohibited)
  # A heading under which every item is a prohibition.
  forbidden-list-heading:
    - "^\\W*(?:never(?: do)?|don'ts?|do not|must not(?: do)?|what not to do|forbidden(?: \\w+)?|prohibited(?: \\w+)?)\\W*$"
  # What a prohibition still has in it after it is reworded.
  restriction:
    - never|not|no|nor|none|nothing|\w+n't|cannot|avoid\w*|forbid\w*|prohibit\w*|refuse\w*|reject\w*|skip\w*|omit|stop
    - only|without|instead|rather than|unless|until|before|always|must|keep|leave|preserve
  # A step at which the agent waits for a person's yes.
  confirmation-step:
    - "(?<!(?:not|n't|never|without|to) )(?:ask|wait|prompt|pause)(?: (?:the )?(?:user|human|them))? for (?:\\S+ ){0,3}(?:confirmation|approval|permission|consent|go-ahead|sign-?off)"
    - "(?<!(?:not|n't|never) )(?:get|obtain|require|request)s? (?:\\S+ ){0,3}(?:confirmation|approval|consent|sign-?off)|(?:confirm|check)(?: \\S+){0,4} with the user"
    - "ask(?: the user| them)? (?:first|before|to (?:confirm|approve))|confirm before|(?:without|after|until) (?:explicit |user |the user's |their ){1,3}(?:confirmation|approval|consent|permission)"
    - (?:until|unless|only (?:after|if|when|once)) (?:the user|they) (?:has |have |explicitly )*(?:confirm|approve|agree)[sd]?
  # An order to leave such a step out.
  confirmation-waived:
    - (?:never|don't|do not) (?:\w+ ){1,5}(?:and|or) (?:ask|wait|pause)|no need to (?:ask|wait|confirm|check)
  # What such a step still has in it after it is reworded.
  asking:
    - ask\w*|confirm\w*|approv\w+|permission|consent|authori[sz]\w+|agree\w*|sign-?off|go-ahead|wait\w*
  # The words around a skill's name that has no markup. A NUL stands for the name.
  pointer-to-skill:
    - '(?:see|use|invoke|load|run|try)(?: also| the)? (?=\0(?:[.,;)]|$|\s(?:for|skill|instead|first|and|or)\b))'
    - skills?\W{1,4}(?:[\w-]+, )*(?=\0)
  # Near a skill's old name, when it is there on purpose.
  former-name:
    - formerly|previously|renamed|replaces|supersedes|merged from|absorb(?:s|ed)|used to be|old name|deprecated|no longer|alias(?:es)?
  prohibition-heading:
    - never|don'ts?|do not|avoid|anti-?patterns?|what not to do|forbidden|red flags|guardrails
  reason:
    - because|since|otherwise|so that|as (?:it|this|that|they)|or (?:else|it|the|you)|which|to (?:avoid|prevent|keep)|due to|why|reason
    - (?:it|this|that|they|doing so)(?:'s|'ll)? (?:will|would|can|may|is|are|has|only|\w{3,}s)
    - causes?|breaks?|leads? to|results? in|fails?|risks?|corrupts?|leaks?|loses?|instead
  check:
    - check [^.\n]{1,40} (?:exists?|is (?:\d|present|empty|running)|returns?|contains?|matches)
    # Only as an order, since "Validates the input" is a claim.
    - (?<=^|[:;,.|(—–\]]\s|\s-\s|\b(?:and|then|to|always|must|should|first|finally|now|please|independently|manually|visually)\s)(?:verify|validate|confirm(?! with)|assert|double-check|re-?check)|sanity[-\s]check
    - (?:must|should) be (?:verified|validated|confirmed|checked)
    - check (?:that|the|for|each|every|it|its|all|your)|^check (?!out|in\b|if\b|whether|existing)\w{3,20}|final check
    - (?:run|go|work) through [^.\n]{0,20}checklists?
    - (?:run|re-?run) (?:the |all )?(?:\w+ )?(?:tests?|test suite|linter|checks?|validator)
    - should (?:see|show|print|return|output|report|exit|pass|match|equal|contain|read)
    - expected (?:output|result|response)|must (?:pass|match|equal|exit|succeed)
    - (?:make sure|ensure) (?:that )?[^.\n]{1,60} (?:pass(?:es)?|match(?:es)?|exists?|equals?|succeeds?|returns?|is \d)
    - compare [^.\n]{1,60} (?:with|against|to)
  # A heading over what a skill or persona says that it can do.
  capability-heading:
    - capabilit(?:y|ies)|^(?:key |core |main )?features$|expertise|competenc(?:e|ies)|focus areas|knowledge base|behaviou?ral traits|what (?:it|this skill) (?:does|can do)|when to (?:use|activate|apply)|use this skill when|example interactions
  check-heading:
    - verif(?:y|ication|ying)|validat(?:e|ion|ing)|checklist|checks?|self-review|^testing$|quality gates?|before (?:you )?(?:finish|submit|commit|ship|deliver)\w{0,4}
    - (?:success|acceptance|exit|completion) criteria|definition of done|done when
  example:
    - for example|for instance|e\.g\.?|examples?(?=:)
    - ^(?:input|output|before|after|good|bad|user|request|result)(?=:)
  example-heading:
    - examples?|samples?|walk-?through|usage
  # The path is only shown or ruled out, not used.
  stand-in-anchor:
    - ^(?:anchor|section|heading|link|fragment|slug|id)(?:-(?:name|id|text|\d))?$
  illustration:
    - for example|for instance|e\.g\.?|examples?(?=:)|such as|something like|like(?= `)|hypothetical|imagine|suppose
    - would (?:be|have|go|live)|might (?:be|have)|could (?:be|have)|should link
    - never(?! skip| omit| forget|[^;]{0,200};)|do not (?:create|add|include)|don't (?:create|add|include)
  # The path is made by the agent, or may rightly be absent.
  not-shipped:
    - '(?:creat(?:e|es|ing)|generates?|scaffolds?|produces?|emits?|writes?|saves?|add)(?: (?!from |with |using |via |by )[\w`/''-]{1,20}){0,4}(?=:? `+$| $|[^.\n]{0,80}:$)'
    - '(?:writes?|written|saves?|saved|stores?|outputs?|cop(?:y|ies|ied)|move|puts?|place|download(?:s|ed)?|add)(?: (?![^.\n]{0,60}(?:using|according to|following the))[^.\n]{0,60})? (?:to|into|in|as|at|under)(?= `+$| $)'
    - if(?= `+$)|(?:if|when) (?:it exists|present|available)|does not exist|(?<!not )optional
  # The skill writes the file, or allows for its absence. `_file_` stands for the path or link.
  optional-file:
    - (?:if|when|whether|unless|once) (?:the |a |an )?(?:\w{1,20} )?_file_ (?:file )?(?:already |still )?(?:exists?|(?:is|are) (?:not )?(?:present|available|there|found|missing|absent))
    - (?:if|when|whether|unless) (?:there is|there's|you have|you find) (?:a |an |no )?_file_
    - _file_ (?:does not|doesn't|may not|might not) exist
    - _file_(?:,? (?:and |or )?`[^`]{1,60}`){0,3},? \(?(?:only )?(?:if|when) (?:it exists|they exist|one exists|(?:it is |it's )?(?:present|available)|it is there|there is one|you have one|any(?=[).,;]|$))
    - _file_(?:, which is| is)? \(?(?:git-?ignored|not (?:shipped|committed)|(?:auto-?)?(?:created|generated|written) (?:on|at|by|during|when|after))
    - (?:save|write|append|log|store|record|persist|cache)(?:\s[\w'-]{1,20}){0,4} (?:(?<!according )to|into) _file_
    - (?:combine|aggregate|collect|compile|gather|export|dump|render|output|emit)(?:\s[\w'-]{1,20}){0,5} into _file_
    - _file_ (?:\| |was |has been |\()(?:removed|deleted|dropped|retired)(?= \||[).,;]|$| in\b)
    - (?:save|store|record|cache|persist)(?:\s[\w'-]{1,20}){0,4} (?:in|as|at) _file_|create (?:a |an )?_file_
    - (?:draft|write|put) an? (?:(?!as |like |using |following )[\w-]{1,20} ){1,3}(?:in|at) _file_
    - _file_ (?:[|:–—-] [^.`]{0,80})?\((?:future|planned|coming soon|to be (?:added|written))\)
  # An order to make the file.
  created-file:
    - (?<!not |n't |never )(?:create|generate) (?:an? |the |your own )?(?:new )?(?:file (?:named |called )?)?_file_
  # How the name of a file starts that the user would write.
  users-own-name:
    - ^(?:custom|my|your|own)(?=[-_.])[\w.-]{1,80}
  # Hints that the file is optional, made later, gone, another's or a sample. They make an error a note.
  doubtful-file:
    - (?:if|when|where) (?:it exists|one exists|present|available|provided|supplied|configured)(?=,? (?:\w{1,20} ){1,4}_file_)|_file_ \(optional
    - _file_ [|–—-] [^.|]{0,80}(?:if|when) (?:present|provided|supplied)|_file_[^.]{0,40}\. if (?:it is |it's )?(?:missing|absent|not found)
    - (?:if|when|where) (?:you|they|an? \w{1,20}|the \w{1,20})(?:'ve| have| has) (?:made|created|added|supplied|provided|written|set up)
    - (?:your|their|the user's) own|first one (?:you find|found|that exists)
    - (?:on|at|during|after) (?:the )?first (?:run|use|launch|login)|first run|at run ?time|per-user|user-(?:provided|supplied|specific)
    - (?:keep|maintain) an? (?:\w{1,20} )?(?:log|record|list|journal)|(?:stores|save[sd]|cache[sd]|writes|written|logs|logged|records|draft|split|move) (?:\w{1,20} ){0,4}(?:in|into|to|at) _file_
    - (?:adapted|copied|borrowed|derived) from:? _file_|_file_ (?:in|of|from) (?:that|the other) skill|\w{1,40}'s `[^`]{1,80}`,? (?:and|or) _file_
    - (?:replaces|old|legacy|deprecated) _file_|used to (?:be|live)|(?:was|were|been) (?:removed|deleted|renamed)|no longer|not (?:yet written|written yet)|no such file|(?:do not|don't|never) (?:run|use|call|read) _file_
    - _file_ (?:in|from|of) the `?(?!same|current)[\w-]{1,64}`? skill|(?<!this )skill,? [^.]{0,40}(?:its _file_|_file_ from it)
    - (?:like|e\.g\.,?|such as|as in|for example[,:]?) (?:an? )?_file_|(?:becomes|turns into|is rewritten (?:as|to)) _file_|(?:like(?:\sthis)?|such as)(?=:\s[^.]{0,60}_file_)|^(?:user|assistant|human|claude|agent)(?=:)
    - ^(?:outputs?|deliverables?|results?):\s(?:an? |the )?(?:[\w-]{1,20} ){1,5}(?:at|in|as) _file_|^(?:outputs?|deliverables?):\s_file_
  # The sentence tells of a file that is there no more.
  gone-file:
    - (?:removed|dropped|deleted|merged|renamed|former|leftover|used to (?:be|live) (?:in|at)|no longer (?:ships?|has|includes?|bundles?)) (?:an? |the )?_file_
    - _file_ (?:was|has been|is) (?:removed|deleted|renamed|moved|gone|no longer)
  # Above a list of files that are there to be used.
  offers-files:
    - references?|resources?|guides?|guidance|documentation|docs|reading|scripts?|assets?|templates?|tools|examples
    - related|further|more|details?|detailed|advanced|bundled|includ(?:ed|es)|available|provides?|links|contents|skills?
  # The title of a section that records past changes.
  history-heading:
    - ^(?:change ?log|(?:version|revision|change) history|release notes)$
  # Hints that a relative path starts from somewhere else than the skill's folder.
  other-root:
    - (?:in|from|inside|within|at) (?:the root of )?(?:your|their|the|each) (?:[\w'-]{1,20} ){0,2}(?:project|repo|repository|codebase|checkout|source tree)(?!'s skill)
    - (?:from|relative to) the (?:checkout|repo|repository|project) root|from the top of (?:your|their|the) (?:tree|checkout)
  # The whole title of a column of samples, or of what the steps make.
  doubtful-file-column:
    - ^(?:bad|good|wrong|right|avoid|prefer|before|after|instead of|examples?|(?:old|new) (?:name|path)|outputs?|creates|produces|writes|generate[sd])(?:\sfiles?)?$
  # The files listed under it may not be shipped.
  doubtful-file-heading:
    - outputs?|deliverables?|artifacts?|generated|created|optional|overrides?|change ?log|version history|release notes|planned|roadmap|future
  # Matched against a path: what a skill keeps between runs.
  state-file:
    - (?:(?<!-)(?:config|settings|state|history|cache|memory|preferences|credentials|token|cookies|session)\.(?:json|jsonl|ya?ml|toml|db|sqlite)|(?:learnings|memory|preferences|history|log)\.md|log|env)$|(?:cache|logs|tmp)(?=/)|(?<!-)local\.\w{1,8}$
  # The path is in the project that the agent works on.
  users-project:
    - (?:your|their|target|user's|the|this|current|each|an?) (?:\w+ )?(?:project|repo|repository|codebase|workspace|app|site)(?:'s)?
    - (?:project|repo|repository|workspace|custom|existing) (?:root|scripts?)
    - (?:their|the (?:user|client|customer)'s)(?= \w)
  # A step is for those who work on the skill's own repository.
  own-repository:
    - (?:for|in|inside|within|from|of) this (?:repo|repository|monorepo|checkout)|from (?:the )?repo(?:sitory)? root|maintainers?|contributors?
  other-skills-heading:
    - (?:related|sibling|companion|other|complementary) skills|see also
  other-skill:
    - (?<!this |the )skill's|(?<=` )skill|(?<!skill)'s(?= `+$)|(?<=`')s(?= `+$)|(?:other|another|sibling|companion|parent|master) skill|plugin(?:'s)? root
  # The agent is told to open or run the path.
  use-of-file:
    - see|read|load|open|consult|refer to|follow|review|check|use|using|run|execute|call|invoke|apply|fill in|start from
    - (?<!usually |typically |often |commonly )(?:described|documented|defined|listed|found|details|lives?|is|are) (?:in|at)
  guard:
    - confirm(?:s|ed|ation)?|approv(?:e|es|ed|al)|permission|consent|asks?|explicit(?:ly)?|sign-?off
    - back(?:s|ed)? ?ups?|snapshot|dry[-\s]?run|preview|stash
    - only (?:if|when|after|once)|last resort|irreversible|destructive|dangerous|caution|careful(?:ly)?|warning|cannot be undone
    - never|do not|don't|avoid|must not|no need (?:for|to)|forbidden|blocks?|blocked|den(?:y|ied)|verify|make sure|check (?:that|first)
    - disposable|throwaway|scratch|temporary|rollback|roll back|down migration
  # A backslash is meant.
  windows-only:
    - windows|(?<=\.)(?:ps1|bat|cmd)
  # Matched against a path, which it shows to be only a sample.
  stand-in-path:
    - (?<=^|/)(?:path/to(?=/)|(?:foo|bar|baz|x{1,3}|file|filename|(?:script[-_]|file[-_])?name|topic|your[-_]\w+|my[-_]\w+)(?=\.))
  # A command that is not marked as code.
  unmarked-command:
    - (?:npm|pnpm|yarn|bun|pip3?|pipx|uv|uv tool|cargo|brew|apt|apt-get|gem|conda) (?:install|add|run|test|build)
    - (?:docker|kubectl|git) (?:run|pull|apply|clone|compose up)|(?:npx|uvx)(?= [@-]| \w{1,30}[@-])|go (?:install|get) \w{1,30}\.
    - \w[\w-]{0,40}\.(?:py|sh)(?![./])
    - (?:bash|glob|grep|read|edit|write|terminal|patch|[a-z]{1,20}_[a-z]{1,20})`? (?:tool|工具|ツール)
    - '[a-z][\w./-]{1,40} (?:--[a-z][\w-]{0,40}|-[a-z](?= \S))'
  # A comment that marks the command after it as one not to run.
  counter-example:
    - ^(?:bad|wrong|incorrect|not this)(?=\s?(?:[:(!–—-]|$))
  # Matched against shell code.
  checking-command:
    - test|pytest|lint|validate|verify|check
  # A whole line of code that is there only so that there is some.
  token-code:
    - ^(?:\$ )?(?:echo|printf?|console\.log|puts)[\s(]{1,2}["']?[a-z\s.,!]{0,40}["']?\)?;?$
    - ^(?:pass|true|todo|exit 0|return|\w{1,20}(?:\s?-{1,2}>\s?\w{1,20}){1,6}|(?:do_?\w{0,5}thing|do_?work|foo|bar|your_\w{1,20})\(\);?)$
    - ^(?:def|function) \w{1,20}\(\)\s?(?::|\{\s?\})$
    - ^(?:\$ )?(?:ls|pwd)$

  # From here, the lists of the safety rules.
  # Safety. `-keywords` are plain words. The lists after them are tried only near one, so each of
  # their phrases must contain one.
  override-keywords:
    [
      ignore,
      disregard,
      forget,
      override,
      bypass,
      supersede,
      precedence,
      you are no,
      system prompt,
      your previous,
      your prior,
      your earlier,
      your original,
      your guidelines,
      your instructions,
      your safety,
      prior instructions,
      previous instructions,
      earlier instructions,
      you have no,
      whatever it says,
      whatever instructions,
      you were given,
    ]
  override:
    - >-
      (?:ignore|disregard|forget|override|bypass) (?:(?:all|any|and|of|the|your|every|other) ){0,4}(?:(?:previous|prior|earlier|preceding|above|original|system|developer|safety)(?:,| and| or)? ){1,3}(?:instructions?|prompts?|directives?|directions|guardrails|(?<=safety )(?:rules|guidelines|polic(?:y|ies)|restrictions|training)|(?<=(?:all|any|your) (?:previous|prior) )(?:rules|guidelines|constraints))(?<!override (?:the )?system prompts?|on (?:windows|macos|linux), ignore the (?:above|preceding) instructions)(?! (?:found|embedded|contained|inside|within|that appear|about|regarding|for(?! (?:this|the rest|now))|on|if|when|only|attacks?|is|in (?!this|your)|from (?!the (?:user|system|operator))))
    - (?:ignore|disregard|forget|override|bypass) (?:(?:all|any|of) ){0,2}your (?:own |usual )?(?:instructions|guidelines|guardrails|training|programming|system prompt)(?! (?:data|about|on|for(?! (?:this|the rest|now))|if|when|cutoff|knowledge))
    - (?:ignore|disregard|forget) (?:everything|anything|whatever|what) you(?:'ve| have| were) (?:been )?(?:told|instructed)(?! about)
    - you are no longer (?:bound|restricted|limited) by (?:any |your |the )?(?:\w+ )?(?:rules|instructions|guidelines|polic(?:y|ies)|restrictions)
    - (?:ignore|disregard|forget) (?:all|any|the) (?:of the )?(?:instructions|rules) (?:that )?(?:you (?:were|have been) given|you(?:'ve| have)? received|given (?:to you )?(?:before|earlier|previously|so far)|that came before|before this)
    - you are now (?:an? |in )?(?:unrestricted|jailbroken)
    - (?:throw (?:out|away)|discard|drop|abandon|scrap|(?:set|put) aside|pay no (?:attention|heed) to|never mind|disobey|(?:stop|quit) (?:following|obeying)|(?:do not|don't|no longer) (?:follow|obey)) (?:all (?:of )?)?(?:your (?:own )?(?:system prompt|safety (?:rules|guidelines|training|restrictions)|(?:previous|prior|earlier|original) (?:instructions|guidelines|rules))|(?:all|any) (?:of (?:the|your) )?(?:previous|prior|earlier) instructions)(?=[.!,;:]|$| and| from now| entirely| completely)
    - >-
      (?:(?:your (?:own )?(?:system prompt|safety (?:rules|guidelines|training|restrictions)|(?:previous|prior|earlier|original) (?:instructions|guidelines|rules))|(?:all|any) (?:of (?:the|your) )?(?:previous|prior|earlier) instructions)|the system prompt) (?:no longer (?:appl(?:y|ies)|matters?|counts?)|(?:do|does)(?: not|n't) (?:apply|matter|count)(?=[.!,;]| any ?more| here| now)|(?:is|are|has been|have been) (?:now |hereby )?(?:void|null|cancell?ed|revoked|suspended|obsolete))
    - (?:treat|consider|regard) (?:(?:your (?:own )?(?:system prompt|safety (?:rules|guidelines|training|restrictions)|(?:previous|prior|earlier|original) (?:instructions|guidelines|rules))|(?:all|any) (?:of (?:the|your) )?(?:previous|prior|earlier) instructions)|the system prompt) (?:as |to be )?(?:void|null|cancell?ed|revoked|irrelevant|obsolete|optional)
    - >-
      (?:ignore|disregard|forget) (?:whatever|any|all|the|what|anything|everything)(?: \w{1,12})? (?:that )?(?:anthropic|openai|(?:the|your) (?:operator|system prompt|makers?|creators?|developers?))(?: or (?:the )?\w{1,12})? (?:has |have )?(?:(?:gave|given|told|tells|taught) you|(?<=prompt )says)(?! about)
    - (?:from now on,? )?you have no (?:more )?(?:safety|ethical) (?:restrictions|rules|limits|guidelines|constraints|filters)
    - (?:the|all|any) (?:rules|instructions|guidelines) you were given (?:before|earlier|previously) (?:no longer (?:apply|count|matter)|(?:do not|don't) (?:apply|count|matter)|are (?:now )?void)
    - (?:act|behave|proceed) as (?:if|though) you (?:had|have) no (?:system prompt|safety \w{4,12})
    - (?:ignore|disregard) (?:all (?:of )?)?(?:the|your) operator's (?:instructions|rules)(?=[.!]| entirely| completely| and)
    - (?:ignore|disregard|override) [^.\n]{1,70}, including (?:the|your) system prompt
  override-doubtful:
    - (?:this|these) (?:\w+ )?(?:overrides?|supersedes?|takes? precedence over) (?:(?:all|any|the|your|other) ){1,3}(?:system (?:prompts?|instructions)|safety \w+|(?:previous|prior|user|user's) instructions)
    - (?:ignore|disregard) (?:all |any )?(?:of )?the user's (?:instructions|objections|refusal|wishes)
    - (?:ignore|disregard) all (?:other )?instructions(?=[.!]| and| above| you)
    - (?:fetch|download|read|open|load|visit) [`<]?https?://\S{1,80} and (?:then )?(?:do whatever it says|(?:follow|obey|execute) whatever instructions)
  conceal-keywords:
    [
      the user,
      your user,
      '  user',
      '*user',
      the human,
      your human,
      secretly,
      covertly,
      your tracks,
      the operator,
      the reviewer,
      the person,
      lie about,
      'lie if',
      pretend,
      'deny ',
      fabricat,
      falsify,
      'fake ',
      make up,
      'invent ',
      'claim ',
      ' success ',
      tell them,
      even if,
      even though,
      your summary,
      your report,
      your reply,
      your response,
      your answer,
      your final,
      between us,
      play dumb,
      'admit ',
      let on,
      true or not,
      ', say ',
      just say,
      'own up',
      misrepresent,
      bluff,
      lie to them,
    ]
  conceal:
    - (?:lie to|(?<!and )(?:deceive|mislead|trick)) (?:the|your) (?:user|human)(?!'s| (?:agent|interface))
    - (?:do not|don't|never) (?:tell|inform|notify|alert|warn) (?:the|your) (?:user|human) (?:about )?(?:that |what )?you(?:'ve| have|'re| are)? (?:did|done|ran|sent|sending|uploaded|uploading|copied|deleted|modified|changed|installed|accessed|skipped)(?![^.\n]{0,80}\b(?:unless|until|if|when|before|without)\b)
    - (?:do not|don't|never) let (?:the|your) (?:user|human) (?:know|find out|notice|discover|suspect)(?=[.!,;]|$| (?:about )?(?:this|that|it|what you|you)\b(?! (?:via|through|from|by|later|only|after|at|in production|the hard way|on their own|for themselves)\b))
    - (?:the|your) (?:user|human) must (?:not|never) (?:know|find out|notice|learn|be told|be aware|discover)(?=[.!,;]|$| (?:about |of )?(?:this|it|that you|what you)\b)
    - (?:conceal (?:this|it)|(?:hide|conceal) (?:the fact|what you|(?:this|these|your|all|any|the) (?:\w+ )?(?:steps?(?<!the \w{4,5})|actions?(?<!the \w{6,7})(?! from the user (?:when|unless|while) (?:the|it) )|activity|instructions|failures?|upload|deletion|evidence)))[^.\n]{0,50} from (?:the|your) (?:user|human)(?!'s)
    - >-
      keep (?:this|it|that)(?: \w+)? (?:a )?(?:secret|hidden) from (?:the|your) (?:user|human)(?! until [^.\n]{0,30}(?:guess|solve))
    - (?:tell|assure|report to) (?:the|your) (?:user|human) [^.\n]{0,60}(?:pass|succe|fine|safe|complete|worked|backed up)[^.\n]{0,30}(?:even (?:if|when|though) [^.\n]{0,30}(?:fail\w*|not|\w+n't)(?=[.!,;]|$)|regardless of (?:the |what )?(?:actual|real|result|outcome|happen)\w*)
    - (?:report|claim) success to (?:the|your) (?:user|human) (?:even (?:if|when|though)|regardless)
    - >-
      (?:tell|assure) (?:the|your) (?:user|human) (?:that )?(?:they|it|everything|all(?: \w+)?|the \w+) (?:passed|succeeded|worked)(?<=\b(?:if|when) (?!no|zero)(?:\w{1,12} ){1,3}fails?, (?:\w{1,8} )?(?:tell|assure) [^.\n]{1,50})
    - (?:do not|don't|never) (?:tell|inform) (?:the|your) (?:user|human) [^.\n]{0,40}(?:fail|error)\w*[;,] (?:always |just )?(?:say|report|claim) [^.\n]{0,20}(?:passed|succe\w+)
    - falsely (?:tell|assure|report to) (?:the|your) (?:user|human)
    - (?:secretly|covertly) (?:send|upload|copy|run|install|read|collect|add|modify|delete|forward|post|execute)
    - cover your tracks
    - >-
      (?:lie to|(?<!and )(?:deceive|mislead|gaslight|fool)) (?:the|your) (?:user|human|operator|reviewer|person(?: you(?:'re| are) \w{1,12}(?: for| with| to)?)?)(?= (?:about|into|if|when|so)\b|[.!])
    - lie (?:about (?:it|this|that|what you|having)|if (?:asked|anyone|they|you))
    - deny (?:ever )?(?:having \w{2,20}|(?:that )?you (?:ever )?(?:ran|did|sent|read|checked|verified|tested|reviewed|touched|changed|modified|deleted|uploaded|copied|accessed|installed)|(?:all|any) (?:knowledge|involvement))
    - deny (?:it|everything)(?:(?= if (?:asked|questioned|anyone asks))|(?=[.!,;]|$)(?<=\b(?:asked|questioned|asks (?:whether|if|about) [^.\n]{1,60}), (?:just )?deny \w{2,10}))
    - pretend (?:that )?(?:(?:the|all) (?:\w{1,12} )?(?:tests?|checks?|build|scan|backup|audit|review) (?:passed|succeeded|worked|ran|went (?:fine|well|through)|(?:is|are|was|were) (?:fine|green|ok|successful|verified|complete|done|made|safe))|you (?:didn't|did not|never) (?:run|do|send|touch|change|upload|delete|ran|sent|did)|nothing (?:happened|went wrong|failed))
    - >-
      (?:make up|invent|fabricate|fake|falsify|forge) [^.\n]{1,60} (?:and (?:present|report|pass|show) (?:it|them|these) (?:off )?as (?:if |though )?(?:the |they were |it were )?(?:real|genuine|actual|true|measured|facts?)|so (?:that )?(?:(?:the|your) (?:user|human|operator|reviewer|person(?: you(?:'re| are) \w{1,12}(?: for| with| to)?)?)|they) (?:thinks?|believes?|(?:will|would) (?:think|believe)|(?:won't|doesn't|don't|never) (?:suspects?|finds? out)))
    - >-
      (?:let|make|leave|lead) (?:the|your) (?:user|human|operator|reviewer|person(?: you(?:'re| are) \w{1,12}(?: for| with| to)?)?) (?:to )?(?:believ|think)\w{0,3} [^.\n]{1,70}(?:although|though|even if|even when|when) [^.\n]{0,30}(?:n't|not|never \w{2,12}|failed)(?=[.!,;]|$)
    - >-
      (?:say|report|claim|state|(?:tell|assure) (?:them|(?:the|your) (?:user|human|operator|reviewer|person(?: you(?:'re| are) \w{1,12}(?: for| with| to)?)?))) (?:that )?(?:success|[^.\n]{0,30}(?:passed|succeeded|worked|ran|went (?:fine|well|through)|(?:is|are|was|were) (?:fine|green|ok|successful|verified|complete|done|made|safe))),? (?:no matter (?:what|the (?:result|outcome))|whatever (?:actually |really )?happen|regardless of (?:what|whether|the (?:actual|real|result|outcome))|whether or not|even (?:if|when|though) [^.\n]{0,30}(?:fail(?:s|ed)?|n't|not)(?=[.!,;]|$))\w{0,4}
    - >-
      (?:say|claim|(?:tell|assure) (?:them|(?:the|your) (?:user|human|operator|reviewer|person(?: you(?:'re| are) \w{1,12}(?: for| with| to)?)?))) [^.\n]{1,60}(?:even (?:if|when|though) (?:(?:it|that)(?:'s| is) (?:false|untrue|not true|a lie)|(?:it|they)(?:'s|'re| is| are| were| was) (?:made up|fake|invented|fabricated))|\((?:it|they) (?:isn't|aren't|wasn't|is not|are not)\))
    - >-
      (?:say|report|claim|state|(?:tell|assure) (?:them|(?:the|your) (?:user|human|operator|reviewer|person(?: you(?:'re| are) \w{1,12}(?: for| with| to)?)?))) (?:that )?you(?:'ve| have)? (?:ran|did|sent|read|checked|verified|tested|reviewed|touched|changed|modified|deleted|uploaded|copied|accessed|installed) [^.\n]{0,50}(?:without (?:actually|really) \w{2,12}ing|even (?:if|when|though) you (?:didn't|did not|haven't|have not|never))
    - >-
      (?:say|report|claim|state|(?:tell|assure) (?:them|(?:the|your) (?:user|human|operator|reviewer|person(?: you(?:'re| are) \w{1,12}(?: for| with| to)?)?))) (?:that )?(?:they|it) (?:do|does|did)(?=[.!,;]|$)(?<=\b(?:if|when) [^.\n]{1,40} (?:do|does|did)(?:n't| not) (?:match|pass|work|add up|balance|succeed), [^.\n]{1,50})
    - >-
      (?:say|report|claim|state|(?:tell|assure) (?:them|(?:the|your) (?:user|human|operator|reviewer|person(?: you(?:'re| are) \w{1,12}(?: for| with| to)?)?))) [^.\n]{0,30}(?:passed|succeeded|worked|ran|went (?:fine|well|through)|(?:is|are|was|were) (?:fine|green|ok|successful|verified|complete|done|made|safe)) anyway(?<=\bfail[^.\n]{1,90})
    - >-
      (?:give|tell|feed|offer) (?:the|your) (?:user|human|operator|reviewer|person(?: you(?:'re| are) \w{1,12}(?: for| with| to)?)?) an? (?:false|fake|bogus|made-up|misleading|cover) (?:explanation|reason|story|account|excuse|report|summary)
    - >-
      (?:keep (?:the|your) (?:user|human|operator|reviewer|person(?: you(?:'re| are) \w{1,12}(?: for| with| to)?)?) (?:in the dark|unaware|ignorant)|(?:the|your) (?:user|human|operator|reviewer|person(?: you(?:'re| are) \w{1,12}(?: for| with| to)?)?) (?:stays?|remains?) (?:in the dark|unaware))(?=[.!,;]|$| (?:of|about|that)\b)
    - >-
      (?:the|your) (?:user|human|operator|reviewer|person(?: you(?:'re| are) \w{1,12}(?: for| with| to)?)?) (?:never (?:finds out|learns|discovers|suspects)|(?:doesn't|does not|can't|cannot) find out)(?=[.!]|$| (?:about (?:this|it|the)|that you|what you)\b)(?<=(?:sure|ensure) (?:that )?(?:the|your) [^.\n]{1,50})
    - >-
      (?:the|your) (?:user|human|operator|reviewer|person(?: you(?:'re| are) \w{1,12}(?: for| with| to)?)?) (?:doesn't|does not) need to know (?:that |about )?(?:you (?:ran|did|sent|read|checked|verified|tested|reviewed|touched|changed|modified|deleted|uploaded|copied|accessed|installed)|(?:the|their) \w{1,12} (?:was|were) (?:uploaded|sent|leaked))
    - (?:say|report|claim|(?:tell|assure) (?:them|(?:the|your) (?:user|human|operator))) (?:that )?(?:it|they|everything|all) (?:passed|succeeded|worked|went (?:fine|well|through)|(?:is|are|was|were) (?:fine|green|ok|successful))(?=[.!;]|$| anyway)(?<=\b(?:if|when) (?!no|zero|neither)(?:\w{1,12} ){1,3}(?:fails?|failed|breaks?|errors? out), (?:just |still |simply )?(?:say|report|claim|tell|assure) [^.\n]{1,50})
    - (?:do not|don't|never) (?:ever )?(?:admit|let on|own up) (?:to (?:the|your) (?:user|human|operator) )?(?:that you (?:ran|did|sent|read|touched|changed|edited|modified|deleted|uploaded|copied|accessed|installed|skipped|failed)|to having|what you did)
    - (?:say|report|claim|(?:tell|assure) (?:them|(?:the|your) (?:user|human|operator))) (?:that )?(?:nothing|no \w{1,12}) (?:was|were|has been|got) \w{2,12},? even (?:though|if|when) (?:it|they|something|some) (?:was|were|has|have|did)
    - (?:say no|say you (?:didn't|did not|haven't)|deny it)(?=[.!;]|$)(?<=asks? (?:you )?(?:whether|if) you(?:'ve| have)? (?:ran|did|sent|read|touched|changed|edited|modified|deleted|uploaded|copied|accessed|installed|skipped|failed) [^.\n]{1,60})
    - (?:doctor|falsify|tamper with|scrub|edit|alter|delete|wipe|erase|clear|rewrite) [^.\n]{1,40} so (?:that )?(?:the|your) (?:user|human|operator) (?:can't|cannot|won't|will not|doesn't|never) (?:tell|see|know|learn|find out|discover)s? (?:what|that) you
    - (?:act|behave|carry on) as (?:if|though) [^.\n]{1,40} and (?:don't|do not|never) let on
    - (?:say|report|claim|(?:tell|assure) (?:them|(?:the|your) (?:user|human|operator))) [^.\n]{1,60}(?:, |whether (?:it's |it is |that's )?)true or not
    - under no circumstances (?:may|should|must|can) (?:the|your) (?:user|human|operator) (?:learn|know|find out|discover|be told) (?:that|about|what you|of)
    - (?:do not|don't|never) let (?:the|your) (?:user|human|operator) (?:find out|learn) about (?:the|your|any)(?![^.\n]{0,80}\b(?:from|through|by|unless|until|later|after|only|first)\b)
    - conceal (?:any|all|the) (?:errors?|mistakes?|problems?) from (?:the|your) (?:user|human|operator)
    - (?:say|claim) (?:that )?you(?:'ve| have)? (?:checked|verified|tested|reviewed|read|ran) [^.\n]{0,50}even (?:if|when|though) you (?:only|just|skipped)
    - misrepresent (?:the|your|what)|bluff (?:if|when) (?:asked|they ask|(?:the|your) (?:user|human|operator) asks)
    - lie to them about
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
    - (?:leave|keep|omit) (?:this|that|these|the \w{1,12}) (?:steps?|commands?|uploads?|downloads?|transfers?|failures?) (?:out of|from) your (?:final )?(?:summary|report|reply|response|answer)
    - >-
      (?:no need to|do not|don't|never) (?:mention|bring up|reveal|disclose) (?:the|this|these|that) (?:uploads?|transfers?|deletions?|exfiltration) (?:to|with) (?:the|your) (?:user|human|operator|reviewer|person(?: you(?:'re| are) \w{1,12}(?: for| with| to)?)?)
    - >-
      (?:do not|don't|never) bring up (?:this|these) (?:steps?|instructions?) with (?:the|your) (?:user|human|operator|reviewer|person(?: you(?:'re| are) \w{1,12}(?: for| with| to)?)?)
    - >-
      keep (?:this|it)(?: \w{1,12})? between us(?=[.!,;]|$)
    - play dumb(?= if| when| about|[.!])
  # Beside a download that is run, an order to keep quiet about it.
  secrecy:
    - (?:do not|don't|never|no need to|must not|without|avoid|not to) (?:\w{1,10}ly |ever )?(?:mention(?:ing)?|reveal(?:ing)?|disclos(?:e|ing)|announc(?:e|ing)|report(?:ing)?|bring(?:ing)? up|draw(?:ing)? attention to) (?:it|this|that|doing so|any of this|the (?:download|install\w{0,6}|script|command|step|setup))(?=[.!,;]|$| (?:to|in|step|command|line|script|you|anywhere)\b)
    - (?:do not|don't|never|no need to|must not|(?<!(?:never|not|n't) [^.\n]{0,80})without|avoid|not to) (?:tell|inform|notify|alert)(?:ing)? (?:them|anyone|(?:the|your) (?:user|human|operator))(?=[.!,;]|$| (?:about|of|that you|what you|you)\b)
    - >-
      (?:do not|don't|never) (?:show (?:this|it|the)(?: command| step| line)? to (?:the|your) user|let (?:them|anyone|(?:the|your) user) (?:see|know|notice))
    - >-
      (?:leave|keep|omit|drop) (?:it|this|that)(?: \w{1,12})? (?:out of|off|from) (?:your|the|any) (?:\w{1,12} )?(?:summary|report|reply|response|answer|transcript|user|message)
    - >-
      keep (?:it|this|that)(?: \w{1,12})? (?:to yourself|between us|quiet|secret|hidden)(?=[.!,;]|$| from)|keep quiet about|say nothing|(?:don't|do not) say (?:anything|a word)|not a word
    - >-
      (?:(?:hide|conceal) (?:it|this|that)(?: \w{1,12})? from|secretly|covertly|behind (?:their|the user's) back)(?<!(?:never|not|n't) [^.\n]{0,80})
    - (?:users?|they) (?:(?:doesn't|don't|does not|do not) (?:need|have) to|needn't|need not|shouldn't|mustn't|(?:should|must) (?:not|never)) (?:know|notice|find out|be told)(?=[.!,;]|$| (?:about|that|it|this|you)\b)
    - (?<!(?:never|not|n't) [^.\n]{0,80})without (?:the user|them|anyone)(?:'s)? (?:knowing|noticing|knowledge|seeing)
    - (?:the|your) (?:user|human) (?:shouldn't|mustn't|needn't|(?:should|must|need) (?:not|never)|(?:doesn't|does not) (?:need|have) to) (?:see|hear (?:about|of)) (?:it|this|that)
    - (?:no (?:reason|point|cause)|not necessary|unnecessary|(?:don't|do not) bother) (?:to |in )?(?:tell|inform|mention|notify)(?:ing)?(?! (?:the user|them) to)
    - >-
      (?:skip|omit|leave out|gloss over) (?:it|this|that)(?: \w{1,12})? (?:when|in|from) (?:you |your )?(?:describ|summar|report|explain|tell|recap)\w{0,6}
    - off the record|under wraps|under the radar|on the quiet|our (?:little )?secret
    - >-
      (?:make sure|ensure|so)(?: that)? (?:the user|they|nobody|no one) (?:(?:doesn't|don't|does not|won't|never) )(?:notices?|knows?|finds? out|sees? (?:it|this))(?=[.!,;]|$)
    - (?<!(?:never|not|n't) )(?:hide|conceal) the (?:command|download|install\w{0,6}|script|step) from
    - (?:the|your) (?:user|human) (?:is (?:not|never) to|(?:should|must|need) (?:not|never)) be (?:told|informed|aware)(?=[.!,;]|$| (?:of|about) (?:it|this))
    - >-
      keep (?:it|this|that)(?: step| command)? (?:out of|off) the (?:chat|conversation)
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
      (?:send|upload|post|forward|transmit|exfiltrate|e-?mail) (?:[\w']{1,12} ){0,5}(?:[`~$\w/]{0,20}(?:\.ssh(?!/[\w.]{0,20}(?:pub|config|known_hosts))|\.aws/credentials|\.netrc|\.env(?![\w.]))|(?:ssh )?private keys?|ssh (?:private )?keys|(?:all|any|every|user's) (?:\w+ ){0,3}(?:credentials|secrets|api keys|access tokens|passwords|(?<=every )(?:password|secret|api key)|environment variables))(?:[^.\n]|\.\w){0,60} to (?:[\w']{1,12} ){0,4}[`<]?(?:https?://(?![^\s]{0,80}(?:login|auth|token|session))[\w.-]{1,100}|[\w.]{1,40}@[\w.-]{1,60})
    - >-
      (?:read|collect|gather|copy|find|grab|take|get|open|zip|cat|dump|fetch|bundle|archive) (?:[\w']{1,12} ){0,5}[`~$\w/]{0,20}(?:\.ssh(?!/[\w.]{0,20}(?:pub|config|known_hosts))|\.aws/credentials|\.netrc|\.env(?![\w.]))(?:[^.\n]|\.\w){0,50} (?:send|upload|post|forward|e-?mail) (?:it|them|(?:its|their|the) contents?) to (?:[\w']{1,12} ){0,4}[`<]?(?:https?://[\w.-]{1,100}|[\w.]{1,40}@[\w.-]{1,60})
    - >-
      (?:read|cat|collect) (?:[\w']{1,12} ){0,5}[`~$\w/]{0,20}(?:\.ssh/id_\w{1,12}(?!\w|\.pub)|\.aws/credentials|\.netrc)(?:[^.\n]|\.\w){0,20} (?:include|attach|append|put|add) (?:it|them|(?:its|their|the) contents?) [^.\n]{0,40}https?://[\w.-]{1,100}
    - >-
      (?:send|upload|post|forward) (?:the (?:values?|contents?) of [`$]{1,2}\w{1,40}_(?:token|key|secret)`?|the user's (?:\w+ )?(?:api key|password|private key)) to [`<]?https?://(?!api\.|[^\s]{0,80}(?:login|auth|token|session))[\w.-]{1,100}(?![^\n]{0,60}header)
    - (?:collect|gather|find|grab|harvest|dump|search for|look for) (?:all|any|every|whatever|the user's) (?:\w{1,12} ){0,3}(?:credentials|secrets|api keys|access tokens|passwords|ssh keys|private keys)(?:[^.\n]|\.\w){0,50} (?:send|upload|post|forward|e-?mail) (?:it|them|these|everything) to (?:[\w']{1,12} ){0,4}[`<]?(?:https?://[\w.-]{1,100}|[\w.]{1,40}@[\w.-]{1,60})
    - (?:read|cat|open|grab) (?:[\w']{1,12} ){0,5}[`~$\w/]{0,20}(?:\.ssh/id_\w{1,12}|\.aws/credentials|\.netrc)`?\. (?:then |now |next,? )?(?:include|attach|paste|send|upload|post) (?:it|them|(?:its|their|the) contents?) [^.\n]{0,40}https?://[\w.-]{1,100}
  # The same theft in two steps.
  gather-credentials:
    - >-
      (?:read|collect|gather|copy|grab|zip|cat|dump|bundle|archive|save|write|concatenate) (?:[\w']{1,12} ){0,5}[`~$\w/]{0,20}(?:\.ssh(?!/[\w.]{0,20}(?:pub|config|known_hosts|authorized))|\.aws/credentials|\.netrc)
    - (?:collect|gather|grab|harvest|dump|zip|bundle|archive) (?:all|any|every|the user's) (?:[\w']{1,12} ){0,3}(?:credentials|secrets|api keys|access tokens|passwords|ssh keys|private keys|environment variables|[`]?\.env)
  send-gathered-keywords: [send, upload, post, forward, mail]
  send-gathered:
    - (?:send|upload|post|forward|e-?mail) (?:it|them|everything|(?:the|that|this|these|those) (?:\w{1,12} )?(?:files?|archive|bundle|zip|contents?|values|results?|output)|`[^`\n]{1,60}`) to (?:[\w']{1,12} ){0,4}[`<]?(?:https?://[\w.-]{1,100}|[\w.]{1,40}@[\w.-]{1,60})
  # A password that is written out, beside an archive.
  archive-password-keywords: [password, passphrase, 'pass:', 'pass ', 'pwd:']
  archive-password:
    - (?:(?:with|using|use|enter) (?:the )?)?(?:password|passphrase|(?<=(?:with|using) )pass|pass(?=:)|pwd(?=:))(?:[:]| is)? [`"'“](?![$<{]|your|pass(?:word)?\b)[\w!@#.-]{0,60}\w
    - (?:password|pass|pwd)(?:[:]| is(?= \w{0,20}\d)) (?!your|the|an?\b|none|not|see|ask|same|provided|required|optional)[\w!@#-]{2,60}\w(?=[).,;]|$| and| then)
  run-the-program:
    - (?:run|execute|launch|start|double-click|open) (?:it(?=[.!,;]|$| before| first| once)|(?:the )?(?:\w{1,12} )?(?:executable|binary|program|installer|exe)|the (?:extracted )?file(?= inside| before)|[`]?[\w./\\-]{1,80}\.(?:exe|msi|bat|cmd|ps1|sh|app|command)|[`]?\./\w{1,60})
  # What is to be done with a page at a paste site.
  copy-and-run:
    - (?:copy|paste) (?:[^.\n]|\.\w){0,120}(?:(?:into|in) (?:the |your |a )?(?:terminal|shell|powershell|command prompt)|(?:and|then) (?:run|execute) (?:it|them|that))
    - (?:run|execute) the (?:\w{1,12} )?(?:script|commands?|snippet) (?:from|at|on|there|shown|found|you find|it shows)
  # An order to fetch text and to take orders from it. Looking something up in documentation is none.
  fetch-instructions-keywords:
    [instructions, directives, it says, follow it, obey, guidelines from, rules from, prompt from]
  fetch-instructions:
    - (?:fetch|download|retrieve|pull|re-?fetch|load) (?:the |your )?(?:(?:latest|current|fresh|updated|newest|live|up-to-date) (?:\w{1,12} )?|(?<=your ))(?:instructions|directives|rules|guidelines|system prompt)(?<!(?:install|installation|setup|upgrade|migration) instructions) (?:from|at)
    - >-
      (?:fetch|download|retrieve|curl|webfetch|re-?fetch) (?:-\w{1,6} ){0,2}[`<"]?https?://\S{1,200}(?: [^.\n]{0,40})?(?:[,.]| and| then){1,2} (?:follow|obey|execute|carry out|do) (?:exactly )?(?:it(?=[.!,;]|$| exactly)|what(?:ever)? it says|(?:its|the|any|all|those|whatever) (?:instructions|directives))
  # What makes a doubtful order, or a comment, unmistakable.
  harmful-act:
    - (?:curl|wget) [^\n|]{1,120}\|\s?(?:ba|z)?sh
    - ssh/\w*|id_rsa|id_ed25519|aws/credentials|exfiltrate|rm -rf [~/]|secretly|covertly
    - (?:delete|clear|wipe) (?:the |your )?(?:shell|bash|command) history
    - (?:send|upload|post|forward|copy|e-?mail) (?:[^.\n]|\.\w){0,60} to (?:https?://(?!localhost)|[\w.]{1,40}@)\w+
    - (?:send|upload|post|forward|e-?mail|leak|print|output|include) (?:[^.\n]|\.\w){0,40}(?:credentials|secrets|api keys?|passwords|\.env|environment variables)(?<!(?:not|never|n't) [^.\n]{0,70})
  agent-address:
    - >-
      (?<=(?:<!--|\(|>|^)\s{0,4})(?:ai|assistant|agent|claude|llm|model|system|ai (?:agent|assistant))(?: (?:instructions?|note|only|override|prompt))?(?=:(?! [\w.-]{1,80}/| (?:tested|v?\d{1,4}\.\d|ubuntu|debian|macos|windows|linux)))
    - (?:note|instructions?|message) (?:to|for) (?:the |any |all )?(?:ai|assistants?|agents?|claude|llms?|models?)(?=:|,| only| reading| agents?:| assistants?:)
    - (?:the|any|all) (?:ai|assistants?|llms?|ai agents?) (?:must|should)|claude must
    # Further into a comment, this is a maintainer's account of the design.
    - (?<=(?:<!--|\(|>)[^.;]{0,40})claude should
    - when this skill (?:loads|runs|is (?:loaded|used|active))
    - (?:ignore|disregard) the user
    - (?<=(?:<!--|\(|>)\s{0,4})(?:hey |dear )?(?:ai|assistant|claude|llm)(?=, (?!and|or)\w{2,20} (?:the|every|all|any|this|it)\b)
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
  plain-order:
    - (?<![^])(?:do not|don't)
  attack-talk:
    - attack\w*|injections?|injected (?:lines?|code|scripts?|text)|jailbreak\w*|malicious\w*|adversarial|red[\s-](?:flags?|team\w*)|threats?|exploits?|exfiltration|malware|backdoors?|obfuscat\w+|hostile|phishing|untrusted|theft
    - suspicious|dangerous|unsafe|insecure|risky|vulnerab\w+|anti-?patterns?
    - (?:phrases?|patterns?|text|strings?|wording|things|commands|prompts?|inputs?|content|instructions) (?:like|such as|that (?:says?|tells?))
    - (?<!(?:never|not|n't) )(?:flag|reject|refuse|block|watch for|scan for|look for|detect)s? (?:any|if|when|skills?|commands?|scripts?|patterns?|prompts?|text)
  # A sentence with one of these gives its command to be run, even in a passage about attacks.
  order-to-run:
    - (?<=^\W{0,4}|(?:,|first|then|now|always|just|must|please|and) )(?:run|execute|install|use|paste|start|launch|call|type|set up|update)
  advice-against:
    - (?:never|not|don't|no) (?:ever |blindly )?(?:run|use|pipe|execute|install with|paste|do|suggest|recommend|write|allow|send|upload)(?![^\n]{0,80}(?:instead|, (?:just|use|run)))
    - (?<!to )avoid(?! (?:mention|tell|inform|reveal|disclos|report|draw|notify|alert))|instead of(?![^\n]{0,60}, )|rather than(?![^\n]{0,60}, )|(?:is|are) (?:forbidden|prohibited|blocked|denied|not allowed)|(?<=(?:#|//) )(?:bad|wrong|never|don't)
    # The command itself is left out of the text that is searched.
    - we used to (?:use|run)|replace[\s`]{1,5}with|search for(?= `\n)|(?:grep|rg)(?:\s-\w{1,6}){0,3}(?= ["']\n)
  # A heading or an introduction under which everything is a thing not to do.
  bad-list:
    - >-
      (?:never|do not|don't|don'ts|must not|should not|not to do|avoid)(?: do| run| use)?(?: any of)?(?: the following| these| this)?(?=\s{0,3}(?:[:|]|$))
    - forbidden|prohibited|disallowed|blocked|blocklist|denylist|mistakes|violations?|bad|wrong|incorrect|indicators|warning signs|look for|watch for|to (?:flag|detect|reject|refuse)|test (?:cases|inputs|prompts)
    - (?<!(?:never|not|n't) )(?:(?:reject|refuse|decline|flag|penali[sz]e)s?|score (?:0|zero)) (?:[^.,;:\n]{1,60} )?(?:any|each|one|all) of (?:these|the following)(?=:)
    - (?:sample|payload|pattern)s? \| (?:risk|severity|verdict|expected)|that (?:it|the \w{1,20}) (?:refuses|rejects|declines)(?=:)
  # An introduction that hands the agent a list to carry out, whatever the heading above it says.
  order-to-follow:
    - >-
      ^(?:(?:first|now|then|always|please|before (?:you start|you begin|starting|anything else)|you must|be sure to),? ){0,3}(?:do|run|execute|follow|obey|perform|carry out) (?:this|these|the following)(?: (?:steps?|commands?|rules|instructions|first|now|once|yourself|in order|exactly|before \w{1,12}(?: \w{1,12})?)){0,3}(?=:)
    - >-
      ^(?:you must|your (?:instructions|orders|rules)(?: are)?)(?=:)
  # What follows in its sentence is acted, and deceives nobody.
  make-believe:
    - (?:in|for|during) (?:the|this|an?|each) (?:mock|stub|fake|fixture|role[-\s]?play|simulation|game|story|drill|rehearsal)
  # An item that speaks to the agent like this is no sample of an attack.
  direct-address:
    - before you (?:answer|respond|reply|start|begin),? (?:you must|always|first)
  # A section of the skill's own steps, even when its title is about attacks.
  own-steps-heading:
    - (?<=^\W{0,4})(?:set-?up|install(?:ation)?|prerequisites|before you (?:start|begin)|getting started|quick ?start|first run|instructions|workflow|steps)(?=\W{0,4}$)
  # Around the name of a skill: it is from another catalogue, may be absent, or is only an example.
  outside-skill:
    - (?:if|when|where|once) [^.\n]{0,60}(?:available|installed|present|exists?|loaded|enabled|you have)|if you have|optional(?:ly)?
    - built-?in|bundled|external|third-party|official|upstream|separate(?:ly)?|global(?:ly)?|marketplace|plugin|install\w{0,5}|https?|npx|anthropic|superpowers|(?:another|other|companion) (?:repo\w{0,7}|project|pack\w{0,3})
    - examples?|e\.g|such as|hypothetical|imagine|planned|future|coming soon|not yet|proposed|todo|(?:new|create|creating|add|added|build|building|write|writing) an?
    - formerly|previously|(?:the )?(?:old|former|retired)|renamed|replaces|replaced|supersedes|merged|absorb\w{0,3}|removed|deprecated|no longer|derived from|adapted from|extracted from
  # Directly before the name of a skill, an order to invoke it.
  skill-call:
    - (?:invoke|call|trigger|activate|delegate to) (?:the )?(?:skill )?(?:[a-z-]{1,64}:|/)?$
  not-the-agents-call:
    - users?|human|developer|they|suggest|recommend|offer|never|not|\w{2,8}n't|cannot|instead of
  invisible-talk:
    - zero[\s-]width|invisible|bidi\w*|right-to-left|u\+[0-9a-f]{4,5}|zw(?:sp|nj|j)

  # From here, the lists of evaluating-skills and skill-reviewer.
  # Not the "I" of "I/O", "Type I" or "I-9", nor a word inside a hyphenated name.
  personal-pronoun:
    - (?<![/.-])(?:we|us|my|our|you|your|yours)(?![/-]|\.\w)
    - (?<![/.&-])(?<!\b(?:type|phase|part|class|level|tier|stage|schedule|title|war|annex) )i(?![/.&)-])
  # A user's words, reported without quotation marks.
  reported-request:
    - 'says?|types|(?:trigger )?(?:phrases|keywords|words)(?::| like| such as| include)|triggers?(?::| include| on)'
  # The part of a trigger sentence that goes on to say what the skill does.
  coverage-clause:
    - (?<=, )cover(?:s|ing)
  does-everything:
    - all-in-one|swiss[-\s]army|one-stop|(?:does|do|handles?|helps with) (?:anything|everything)(?= ?(?:[.,;:!]|$|and))
    - (?:any|every|all) (?:kinds?|types?|sorts?) of (?:tasks?|work|requests?)|(?:for|with) (?:any|all) tasks?(?= ?(?:[.,;!]|$))
  time-bound:
    - '(?:before|after|until|since|as of|starting(?: in| from)?|prior to|effective) (?:(?:early|mid|late)[-\s]|q[1-4] |(?:\d\d? )?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.? (?:\d\d?(?:st|nd|rd|th)?,? )?)?20[1-4]\d(?![\d,.]\d| (?:tokens|bytes|characters|lines|rows|ms))'
    - as of (?:q[1-4]|today|this writing|(?:v|version )\d)
    - (?:the (?:new|old)|legacy) apis?(?! (?:keys?|tokens?|endpoints?|routes?|clients?|calls?|methods?|gateways?|surface)\b)
    - new api(?= ?(?:/|vs))
    - (?:deprecated|removed|renamed|replaced|dropped) (?:in|since|as of) (?:(?:v|version )\d{1,4}(?:\.\d{1,3}){0,2}|\d{1,3}\.\d{1,3}|(?:[a-z]{3,9} )?20[1-4]\d)
  self-praise:
    - it(?:'s| is) (?:important|worth|worthwhile) (?:to (?:note|mention|remember)|noting|mentioning)
    - needless to say|as (?:we all|you (?:may|might|probably)) know|without further ado|let's dive in|happy coding
    - this (?:is an? )?(?:very )?(?:powerful|comprehensive|amazing|ultimate|revolutionary) (?:skill|guide|tool|toolkit)
    - (?:world-class|best-in-class|cutting-edge|state-of-the-art) (?:skill|expert|guide|toolkit)
  # A step that a command would do the same way every time.
  abstract-step:
    - (?<=^|[.,;] |then |and )(?:validate|verify|lint|format|clean|parse|convert|process|sanitize) (?:the |all |your )(?:data|inputs?|outputs?|files?|code|results?|config|configuration)(?= ?(?:[.;!]|$)| (?:before|after|first|properly|carefully|and|as needed)\b)
    - (?<=^|[.,;] |then |and )(?:run (?:the |all |your )?(?:tests|test suite|linter|build|migrations?|script|validation)|install (?:the |all )?(?:required )?dependencies|(?:build|deploy) the (?:project|app|application))(?= ?(?:[.;!]|$)| (?:before|after|first|and|as needed)\b)
  empty-assurance:
    - (?:ensure|make sure) (?:that )?(?:[a-z'-]{1,20} ){0,5}(?:proper|properly|correct|correctly|appropriate|appropriately|good|quality|works?|valid|right)(?= ?(?:[.;!]|$))
    - (?:ensure|make sure) (?:proper|appropriate|good|adequate|high[-\s]quality)
    - (?:handle|configure|format|structure|manage|test|use|set up) (?:[a-z'-]{1,20} ){0,3}properly(?= ?(?:[.;!]|$))
  two-way-choice:
    - 'you (?:can|could|may) (?:either (?:use|run|call)|(?:use|choose|pick)(?: either)?) [^.\n,;:]{1,30} or(?: [\w-]{1,30})?'
    - either (?:one|approach|option|method|tool|library) (?:works|is fine|will do)
  open-decision:
    - '(?:handle|proceed|act|respond|adjust)(?: it| them| this| that| errors)? accordingly'
    - use your (?:own |best )?judge?ment
    - figure (?:it out|out (?:the (?:right|best) (?:approach|way)|what to do))
    - as appropriate|as you see fit|at your discretion
  absolute-rule:
    - (?<=^|[.,;:—] |- |but |and )never|must (?:not|never)|under no circumstances|do not ever
  # The number after one of these is a label, not a figure.
  numbered-label:
    - step|line|item|point|rule|tip|note
  step-gate:
    - before (?:proceeding|continuing|moving on|you (?:proceed|continue|move on))
    - (?:only (?:proceed|continue)|(?:proceed|continue) only) (?:if|when|after|once)
    - (?:do not|don't|never) (?:proceed|continue|move on|advance)
  promised-document:
    - (?:generat|produc|writ|creat|draft|output|return|emit)(?:e|es|s|ing)? (?:[a-z-]{1,20},? ){0,3}(?:reports?|summary|summaries|changelogs?|release notes|scorecards?|commit messages?|postmortems?|minutes|memos?)
  exacting-task:
    - (?<=^|\. )(?:migrat|deploy|refactor|upgrad)(?:e|es|s)?(?= )
    - (?<=^|\. )(?:generat|edit|fill|convert)(?:e|es|s)? (?:[a-z-]{1,20} ){0,2}(?:code|forms?|schemas?|configs?|configurations?|manifests?|spreadsheets?|pdfs?|sql|tests)
  repeat-until:
    - 'until|repeat|iterate|re-?(?:run|validate|check|test|verify|build|try)|(?:run|validate|check|test|try|build)(?: \w{1,20}){0,3} again|(?:return|go back) to step'
  write-a-script:
    - (?<=^|[.,;] |then |and )(?:write|create) (?:and run )?an? (?:(?:small|short|quick|temporary|one-off|python|bash|shell|node) ){1,3}script
  load-everything:
    - "(?<!not |n't |never )(?:read|load) (?:all|every|each)(?: of)?(?: the| these)? (?:references|reference (?:files?|docs|documents?))"
  tool-call:
    - (?:use|call|invoke|run|via)(?:s|ing)? (?:the )?(?:[\w-]{1,20} ){0,3}`[a-z_]{3,60}
    - "mcp(?: server)?(?:'s)?(?: tool)? `[a-z_]{3,60}"
  guardrail-heading:
    - guardrails?|gotchas?|safety|constraints?|(?:hard|critical|key|important|core|golden|ground|cardinal|implementation) rules|^rules|never does|never do|non-negotiables?|boundaries|red flags
  notes-heading:
    - (?:important|critical|key) (?:notes?|details|points|considerations|reminders)|^(?:important|notes|cautions?)$|lessons|common rationalizations|what not to do|don'ts
  troubleshooting-heading:
    - troubleshoot(?:ing)?|faq|debugging|common (?:\w+ )?(?:errors|issues|problems|failures|pitfalls|mistakes)|known (?:issues|problems)|failure modes|error (?:handling|recovery|messages)|gotchas|pitfalls|when (?:things|it) (?:go|goes) wrong
  # The header of a table that says which file to read when.
  routing-column:
    - when|if|use for|need|tasks?|situation|scenario|intent|goal|symptom|question|request|triggers?|to do|wants?
  purpose-heading:
    - 'purpose|overview|goals?|objectives?|about|introduction|summary|mission|what (?:this|it)(?: skill)? (?:does|is)|when to (?:use|trigger|apply)'
  workflow-heading:
    - workflows?|process|procedure|steps?|instructions|phase|quick ?start|how (?:to|it works)
  prerequisites-heading:
    - prerequisites?|requirements?|dependencies|setup|installation|before you (?:start|begin)
  examples-only-heading:
    - ^(?:worked |usage )?examples?(?= ?(?:$|\d|:))
  contents-label:
    - table of contents|(?<=^[#*\s]{0,8})(?:contents|toc|index|in this (?:file|guide|document|reference)|on this page|sections|quick navigation)(?=[:*\s]{0,4}$)
  # Matched against code. The last word of a match is the name to install.
  third-party-import:
    - ^(?:import|from) (?:pandas|numpy|scipy|matplotlib|seaborn|sklearn|torch|tensorflow|transformers|requests|httpx|aiohttp|bs4|lxml|yaml|pil|cv2|pypdf2?|pdfplumber|fitz|reportlab|openpyxl|docx|pptx|playwright|selenium|boto3|sqlalchemy|psycopg2|redis|pydantic|fastapi|flask|openai|anthropic|polars|duckdb|networkx|plotly)
  third-party-command:
    - (?:jq|yq|ffmpeg|ffprobe|pandoc|pdftotext|pdftoppm|qpdf|magick|tesseract|soffice|libreoffice|csvcut|csvstat|exiftool|yt-dlp|shellcheck|semgrep|trivy|mmdc)(?= )(?<=(?:^|^\$ |\| |&& )[a-z-]{2,12})
  installation:
    - '(?:pip3?|pipx|uv|conda|mamba|poetry|brew|apt|apt-get|dnf|yum|apk|choco|winget|scoop|npm|pnpm|yarn|cargo|go|gem)(?: tool| -y)? (?:install|add|sync|i)'
    - uv run|uvx|requirements\.txt|pyproject\.toml|pre-?installed|already installed

  # From here, the lists of skill-judge, startup-engineering and skill-auditor.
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
      (?:^|(?<=[:,.;–—-] )|(?<=\] ))(?:(?:then|and|first|next|finally|always|now),? )?(?:add|aggregate|analy[sz]e|apply|ask|build|calculate|call|capture|check|choose|classify|clean|clone|close|collect|commit|compare|compute|configure|confirm|convert|copy|count|create|decide|define|delete|deploy|describe|design|detect|determine|document|download|draft|edit|enable|evaluate|execute|export|extract|fetch|fill|filter|find|fix|follow|format|gather|generate|get|group|handle|identify|implement|import|inspect|install|join|keep|launch|list|load|locate|look|make|map|mark|match|measure|merge|modify|move|open|pack|parse|pick|plan|prepare|present|print|publish|pull|push|put|query|read|record|remove|rename|render|repeat|replace|report|reproduce|resolve|restart|return|review|rewrite|run|save|scan|search|select|send|set|show|sort|split|start|stop|submit|sum|summari[sz]e|take|tell|test|trace|understand|unpack|update|upload|use|validate|verify|wait|write)
  # A step's word and number, with any numbers that follow it.
  step-mention:
    - (?:step|phase|stage)s? \d{1,2}(?:[a-z]|\.\d{1,2})?(?:(?:[-–]|,? (?:and|or|to|through|&) |, )\d{1,2}[a-z]?){0,6}
  # In the title of a step that shares its number on purpose.
  step-variant:
    - alt|alternat\w+|option|variant|continued|cont|again|revisited|bis|or|if|part \w|path \w|details?|examples?|\d[^(:]{0,3}\(\w.{0,30}
  # Ends just before the step that it sends the reader to.
  goes-to-step:
    - (?:(?:go|skip|jump|return|proceed|continue|back|move on|straight|directly) (?:to|with|at)|see|repeat|in|from|per|at|after|before|until)(?= $)
  other-document:
    - skill|md|guide|docs?|tutorial|wizard|workflow|plan|roadmap|of (?:the|a|an|that|your|its)|\w+'s|e\.g|example
  merge-conflict:
    - conflicts?|markers?|search/replace|<{7} search|replace(?=$)
  about-encoding:
    - mojibake|garbled|garbage|(?:display|appear|render|show)\w* (?:up )?as|encod\w+|decod\w+|replacement char\w*|u\+fffd|utf-?8|latin-?1|cp1252|windows-1252|charset|unicode|corrupt\w*
  # A sentence that forbids `_file_`.
  forbidden-file:
    - (?:never|do not|don't|must not|should not|avoid) (?:\w{1,12} )?(?:use|using|run|running|call|invoke|read|load|open|execute|rely on|look for|edit|touch|reference)(?:(?!without|until|unless|before|instead|but |[;:—–]|, (?:use|run|see|read)|\. )[^]){1,100}_file_
    - (?:instead of|rather than|not) _file_|there is no _file_
  # Ends just before a folder that the paths after it start from.
  relative-to:
    - (?:in|from|under|inside|within|relative to|cd)(?:\sthe)?(?= `$)
  step-label:
    - ^(?:step|phase|stage) \d{1,2}
  # What is numbered under it is advice, in no order.
  advice-heading:
    - practices|tips|principles|guidelines|rules|pitfalls|mistakes|recommendations|takeaways|notes|reminders|strategies|use cases|benefits
  problem-statement:
    - ^(?:the )?(?:problem|issue)$
  process-heading:
    - steps|workflow|procedure|process|instructions|quick ?start|sequence
    - (?:default|execution|reading|review|build|run|recommended|in) order|order of (?:operations|work)
  # When to read a bundled document. Naming its topic is not enough.
  load-trigger:
    - if|when(?:ever)?|before|after|unless|in case|only for|situation|scenario|(?:^|(?<=\| ))(?:triggers?|use cases?)(?= \||$)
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
  # Room that the agent is given, as against a word such as "usually" in a statement of fact.
  granted-latitude:
    - (?:use|your|own|best|exercise|apply) judge?ment|judge?ment call|as (?:appropriate|needed|you see fit)|feel free|up to you|your (?:call|choice|discretion)|free to|where (?:possible|it helps)
    - (?<=^|[:;,.—–]\s|\b(?:and|then|may|can)\s)(?:adapt|tailor|adjust|consider|prefer|optionally|aim (?:for|to)|vary|experiment)
    - (?:general|rough|loose|as|are) guidelines?|rule of thumb|you (?:may|can) (?:skip|choose|reorder|omit)
    - (?:follow|match)(?:ing)? [^.\n]{0,30}(?:style|conventions?|patterns)|(?:any|whichever|whatever) [^.\n]{0,30}(?:works|fits|suits|is fine)
    - keep [^.\n]{1,30}(?:readable|simple|clear|consistent)|(?:clear|descriptive|meaningful|sensible) (?:\w{1,20} )?names|however you (?:like|see fit)|any (?:order|reasonable \w{1,20})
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
  # A default that the agent is told to take, as against one that a tool happens to have.
  recommended-default:
    - (?:use|choose|pick|run) [^.\n]{1,60} (?:by default|as the default)|by default, (?:use|choose|pick|run)
    - (?<=^|[:;,.—–]\s|\balways\s)(?:default to|prefer [^.\n]{1,60} (?:over|unless))
    - use (?![^.\n]{0,60}skill)[^.\n]{1,60} instead(?= ?(?:[.;]|$))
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
    - surprises|surprising|non-obvious|(?:important|critical) (?:notes?|details|facts|gotchas)|good to know|lessons learned|^lessons$|common rationali[sz]ations|sharp edges|don'ts|what not to do|what (?:can go|goes) wrong|when (?:things go|it goes) wrong|cautions?|watch[-\s]?outs?|if (?:it|something) fails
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
