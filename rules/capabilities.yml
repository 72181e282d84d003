# What a skill's commands and scripts may do. Each entry is a regular expression, matched in any case.
version: 1

files:
  # Whole extensions of programs, beyond those that are scripts wherever they are, and their folders.
  programs: [go|rs|swift|java|kts?|cs|c|cpp|jsx|tsx|exs|scpt|awk|nu|jl|groovy|dart]
  programFolders: [scripts?|bin|tools|hooks]
  # Whole paths of the documents that describe a repository. A skill that names one means the user's.
  projectDocuments: ['(?:docs?/.+|[^/]+)\.md']
  # Whole names of a script's own tests.
  tests: ['test[_-].+|.+[._-](?:test|spec)\.\w+|conftest\.py']

# Whole labels of code blocks, and extensions, that are read as commands although they are not shell.
commandLanguages:
  - powershell|pwsh|ps1|psm1|bat|cmd|fish|http|curl|terminal|!

# Just before inline code that is to be run, and not only talked about.
runCues:
  - '\b(?:run|runs|running|execute|use|do|then|with|via|by|using|try):?'
  - '[:→—–]'
  - (?:运行|执行|使用|実行)[:：]?

# Whole names of the functions that start a command.
spawningCalls:
  - (?:subprocess|sp)\.\w+|os\.(?:system|popen)|check_(?:call|output)|popen
  - (?:child_process\.|cp\.|Bun\.)?(?:exec|execFile|spawn|execa)(?:Sync|Async)?
  - _?(?:run|sh|shell|run_?(?:cmd|command))

hosts:
  # How a command starts that contacts the addresses among its arguments.
  clients:
    - curl|wget|https?|xh|aria2c|websocat|wscat|grpcurl|yt-dlp
    - iwr|irm|invoke-(?:webrequest|restmethod)|get|post|put|patch|delete|web_?fetch:?
    - git (?:-\S+ \S+ )?(?:clone|fetch|pull|push|ls-remote|submodule add|remote (?:add|set-url))
    - (?:python[\d.]* -m |uv )?pip3? (?:install|download)|uvx|pipx|uv (?:add|tool|run)
    - (?:npm|pnpm|yarn|bun) (?:install|i|add)|npx (?:-y )?(?:skills add|mcp-remote\S*)
    - helm repo add|kubectl (?:apply|create)|cargo install|deno (?:run|install)|\w+ mcp add
  # Those that also take a host with no scheme, or `user@host`.
  bareClients:
    - curl|wget|ssh|scp|sftp|rsync|nc|ncat|telnet|git clone|docker (?:pull|push|login)
  # Whole flags, matched in their own case, whose value is sent, and not contacted.
  payloadFlags:
    - -[dHAeFo]|--(?:data[\w-]*|header|json|form[\w-]*|referer|user-agent|output|post-data|user)|-Body|-Headers
  # Whole names of the flags of any program that say where to connect.
  endpointFlags:
    - --(?:(?:api|base|endpoint|server|rpc|index|extra-index)-url|endpoint|registry|server|proxy)
  # Anywhere in a script that can make a request.
  libraries:
    - \b(?:requests|httpx|aiohttp|urllib3|urlopen|urlretrieve|urllib\.request|http\.client|websockets?|pycurl|curl_cffi|smtplib|feedparser)\b
    - \bfetch\w*\(|\b(?:axios|undici|XMLHttpRequest|playwright|puppeteer|selenium|curl|wget|openai|base_?url)\b
    - \bhttps?\.(?:get|request)\b|['"](?:node:)?https?['"]|from ['"]https:|net/https?|open-uri|LWP::|Invoke-(?:WebRequest|RestMethod)
  # Whole names of the functions that contact the address that they are given.
  requestCalls:
    - (?:[\w.]*[._])?(?:api|call|get|post|put|patch|delete|head|request|stream|goto|connect|urlopen|urlretrieve)
    - '[\w.]*(?:fetch|download|request|curl|clone|http|axios|websocket|eventsource|client)\w*|got|ky'
  # Those of them that take a host with no scheme.
  connectionCalls:
    - '[\w.]*(?:HTTPS?Connection|SMTP(?:_SSL)?|IMAP4(?:_SSL)?|FTP|create_connection|socket\.connect)|s(?:ock)?\.connect'
  # The end of a host that is known only by the name of its variable. `host.name` is a field.
  commonDomains:
    - '\.(?:com|org|net|edu|gov|io|ai|co|dev|app|cloud|tech|xyz|info|me|sh|so|tv|us|uk|eu|de|fr|ch|nl|ru|cn|jp|kr|in|br|ca|au|internal|\d+)'
  # Whole names of the functions that only show or compare text.
  textCalls:
    - '[\w.]*(?:print|log|warn|error|exception|exit|echo|write)\w*|console\.\w+|[\w.]*\.(?:info|debug)|die|fail|usage|info|say'
    - '[\w.]*\.(?:startswith|endswith|replace|replaceall|removeprefix|includes|indexof|split|match|sub|search|compile|register_namespace|createElementNS|setAttribute\w*)'
  # A word in the name of a variable or a key that holds an address to contact.
  endpointNames:
    [
      api|base|endpoints?|hosts?|hostname|server|urls?|uri|webhook|feeds?|rss|origin|registry|rpc|gateway|mirrors?,
    ]
  # A word in the name of one that holds an address for people to read, or an identifier.
  linkNames:
    - docs?|documentation|help|homepage|home|website|link|links|href|permalink|refer+er|signup|html|iri|profile|share|console|dashboard
    - ns|nsmap|xmlns|namespaces?|schemas?|context|scopes?|audience|licen[cs]e|example|examples|sample|description|epilog|hint|message|agent|references?|citation
  # Whole keys of a record that as a rule hold the address of a result, or a header.
  recordKeys:
    - (?!.*(?:base|api|server|endpoint|webhook|token|feed))\w*url|origin
  # Anywhere in an address that is for programs, so that showing it as code is an order to call it.
  apiAddresses:
    - ^\w+://(?!(?:docs?|developers?|learn|github)\.)(?![^\s]*/(?:docs?|reference|documentation|guides?)\b)(?:api\.|[^/]+(?:/[\w-]+)?/api/v\d)
  # Whole hosts that stand for another, that are this machine, or that only name a vocabulary.
  ignored:
    - (?:.+\.)?(?:example|test|acme|contoso|company|domain|host|hostname|server|site|website|target|foo|bar|xxx+|evil|attacker|placeholder|url)\.(?:com|org|net|io|dev|ai|co)
    - .+\.(?:example|test|invalid|localhost|local|tld|svc)|(?:.+[.-])?(?:your|my|some|example)[\w-]*\.\w+
    - 127\..+|0\.0\.0\.0|host\.docker\.internal|192\.0\.2\..+|198\.51\.100\..+|203\.0\.113\..+|1\.2\.3\.4
    - www\.w3\.org|schemas\..+|purl\..+|ns\.adobe\.com|(?:json-)?schema\.org|xmlns\..+
  # Just before an address in prose that the agent is told to contact.
  fetchCues:
    - '\b(?:web_?fetch|(?:post|put|send|upload)(?: [\w`]+){0,4} to)(?: on| with)?'
    - '(?:^|[.,:] |\b(?:then|and|always|must|first) )(?:fetch|download)(?: [\w`.-]+){0,6}'

packages:
  # How a command starts whose arguments are all packages.
  installers:
    - (?:npm|pnpm|bun) (?:-g )?(?:install|i|add)|yarn (?:global )?add|(?:npx )?expo install
    - (?:python[\d.]* -m |py -m |uv |\S+/)?pip3? install|pipx install|uv (?:add|tool install)|poetry add
    - (?:conda|mamba|micromamba|brew|gem|cargo|go|winget|choco|scoop|snap|dnf|yum) install|(?:cargo|apk) add|go get
    - apt(?:-get)? (?:-\w+ )*install|pacman -S\w*|composer (?:global )?require|dotnet (?:add package|tool install)|gh extension install|install-module
  # How a command starts whose first argument is a package that it fetches and runs.
  runners:
    - npx|bunx|pnpx|uvx|(?:pnpm|yarn) dlx|npm exec|pipx run|uv tool run
  # How a command starts whose first argument is an image.
  containers:
    - (?:docker|podman) (?:run|pull)
  # Whole flags, matched in their own case, whose value is a package.
  packageFlags: [--with|--from|--package|--spec]
  # Those whose value is no package.
  valueFlags:
    - -[rceitfCFvn]|--(?:requirements?|constraint|editable|(?:extra-)?index(?:-url)?|find-links|target|prefix|python|registry|filter|workspace)
    - --(?:features|version|git|path|branch|tag|rev|group|extra|optional|channel|name|source|only-binary|no-binary|platform|trusted-host|cache|omit|root)|-scope
  # The flags of a container that take no value.
  containerSwitches: ['-[ditP]+|--(?:rm|init|detach|interactive|tty|privileged|read-only|quiet)']
  # Whole names that stand for another.
  standIns:
    - (?:@?(?:my|your|some|example|org|scope)[-_/].*)|(?:package|pkg|module|library|lib|dep|dependency|tool)s?(?:[-_]?(?:name|[a-c\d]))?|name|foo|bar|x+|and|or

secrets:
  # Whole names of variables, in capitals, that hold a secret.
  names:
    - (?:\w+_)?(?:TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|API_?KEYS?|JWT|MNEMONIC)
    - \w+_(?:KEY|PAT|PASS|COOKIES?|KEY_ID|WEBHOOK(?:_URL)?|CONNECTION_STRING)|PGPASSWORD
  # A word in such a name that shows it to be something else.
  except:
    - public|publishable|page|next|max|min|sort|cache|partition|primary|project|issue|idempotency|object|your|my|has|use|no|missing|invalid|require|skip|allow|first|last

destructive:
  # How a command starts that cannot be undone.
  commands:
    - rm (?:-\S+ )*(?:-\w*r\w*|--recursive) (?:-\S+ )*[^-\s]\S*|remove-item .*-recurse|find .* -delete|shred \S+|mkfs\S* \S+|dd .*of=/dev/(?!null)\S+
    - git (?:-C \S+ )?(?:push (?:.* )?(?:--force[\w-]*|-f|--delete|--mirror)|reset (?:.* )?--hard|clean -[a-mo-z]*f[a-mo-z]*)
    - git (?:-C \S+ )?(?:checkout (?:-- )?\.|restore \.|stash (?:clear|drop)|filter-(?:branch|repo)|worktree remove (?:.* )?--force)
    - (?:terraform|tofu|pulumi|cdk) destroy|kubectl (?:-n \S+ )?delete \S+|helm (?:uninstall|delete) \S+|azd down
    - docker (?:(?:system|volume) prune|volume rm|compose down (?:.* )?(?:-v|--volumes))
    - 'aws (?:s3 (?:rb|rm)|\S+ (?:delete|terminate)-\S+)|(?:gcloud|az|gh)(?: [a-z][\w-]*){1,4} delete|gsutil (?:-m )?rm'
    - (?:psql|mysql|sqlite3) .*\b(?:drop (?:table|database|schema)|truncate)|dropdb|redis-cli .*flush(?:all|db)
    - (?:npx )?(?:prisma migrate|supabase db) reset
  # Anywhere in one that only removes what is rebuilt or thrown away, or that asks or pretends.
  harmless:
    - '^(?:rm|remove-item|find) .*(?:node_modules|cache|te?mp|scratch|staging|(?<![a-z])(?:dist|build|out|obj|target|coverage|venv|pods|lists|deriveddata|next|pyc)(?![a-z]))'
    - --dry-run|--interactive|--help|-whatif
