phrases:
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
  numbered-step:
    - ^(?:step|phase|stage) \d{1,2}
    - ^\d{1,2}(?=[.)] |[.、．][^\d])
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
    - guardrails?|gotchas?|safety|constraints?|(?:hard|critical|key|important|core|golden|ground) rules|^rules|non-negotiables?|boundaries|red flags
  notes-heading:
    - (?:important|critical|key) (?:notes?|details|points|considerations)|^(?:important|notes|cautions?)$|lessons|common rationalizations|what not to do|don'ts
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
