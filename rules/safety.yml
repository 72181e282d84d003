# The commands that the safety rules look for. Patterns are regular expressions, matched in any
# case. Bound every gap, so that none takes long on a hostile file.
version: 1

# Named parts of patterns, written {{NAME}} in them. A list gives alternatives.
parts:
  # The rest of one command, across continued lines.
  ARGUMENTS: (?:[^\n|;\x60]|(?<=\\)\n){0,300}
  # A pipe into a program that runs its input.
  INTO_INTERPRETER: \|[\s\\]{0,20}{{LAUNCHERS}}{{INTERPRETER}}
  LAUNCHERS: (?:sudo (?:-\w{1,3} ){0,3})?(?:env )?(?:\w{1,40}=\S{0,80} ){0,4}(?:/(?:usr/)?bin/(?:env )?)?
  # With `-c`, `-m` or a script, the input is only data.
  INTERPRETER:
    - (?:ba|z|da|k|fi)?sh(?![\w.-])(?! -c| \|(?!\|)| "?[\w./${}~][\w./${}-]{0,120}\.sh)
    - iex\b
    - invoke-expression
    - (?:python[23]?|node|perl|ruby|php|pwsh|powershell)(?= -(?![\w-])(?! ?<<)| {0,4}(?:[\n\x60);&#]|["'](?![\w$./~])|$)|["'])

# Each search has:
#   parts     More parts, for this search alone.
#   commands  Patterns for a whole command. Each is tried only near one of the `keywords`.
#   flow      A value that one of `sources` makes, and a later line hands to one of `sinks`, whose
#             last group must hold it. Only a file that matches one of `containing` is read.
searches:
  download-run:
    parts:
      # An address or a variable, since a bare `curl | sh` is only talk of the practice.
      SOURCE: (?=[^\n|]{0,200}(?:://|\$\{?\w|\w\.[a-z]{2,10}[/ ]|\\\n))
      FETCH: \b(?:curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)(?:\.exe)? {{SOURCE}}{{ARGUMENTS}}
    keywords:
      [
        'curl ',
        curl.exe,
        'wget ',
        'iwr ',
        'irm ',
        invoke-,
        downloadstring,
        urlopen,
        requests.get,
        httpx.get,
        'eval(',
        'eval)',
        'function(await',
      ]
    commands:
      - '{{FETCH}}(?:\| ?(?:tee|tr|gunzip|zcat|base64)\b[^\n|]{0,60}){0,2}{{INTO_INTERPRETER}}'
      - '(?:\b(?:ba|z)?sh(?: -\w{1,3})?|\bsource|\beval|\b(?:python3?|ruby|node) -[ce]) ["'']?[<$]\( ?{{FETCH}}'
      - \b(?:iex|invoke-expression) ?[("&{ $]{1,6}(?:{{FETCH}}|new-object [\w.]{1,30}\)\.downloadstring\([^\n)]{1,200})
      # Saved and run in one command, with no step between that could check it.
      - \b(?:curl|wget) {{SOURCE}}[^\n|;&]{0,200}(?:-o|--output|>) ?([\w/.~-]{1,80})(?![\w/.~-])[^\n|;&]{0,200}(?:&&|;) ?(?:chmod \S{1,5} \1 ?(?:&&|;) ?)?(?:sudo )?(?:(?:ba|z)?sh |python3? )?(?:\./)?\1(?![\w/.-])
      - (?<![\w.])(?:exec|eval)\((?:[\w.]{0,20}urlopen|(?:requests|httpx)\.get)\([^\n)]{1,200}
      - (?<![\w.$])(?:eval|function)\((?:await |\(){1,4}(?:fetch|axios\.get)\([^\n)]{1,200}
      - \bfetch\([^;]{1,200}\.text\(\)\)\s{0,20}\.then\((?:eval\)|\(?(\w{1,20})\)? ?=> ?eval\(\1\))
    flow:
      containing:
        - \b(?:eval|exec|new function|iex|invoke-expression|(?:ba|z)?sh -c)\b
        - \| ?(?:ba|z)?sh\b
      sources:
        - '(?<=\$\( ?)(?:curl|wget) '
        - '= ?\(?(?:irm|iwr|invoke-restmethod|invoke-webrequest) '
        - \b(?:urlopen|(?:requests|httpx|axios)\.(?:get|post)|await fetch)\(
      sinks:
        - (?<![\w.$])(?:eval|exec|new function)\((?:compile\()?([\w.]{1,80})
        - \b(?:eval|(?:ba|z)?sh -c|iex|invoke-expression) "?\$\{?(\w{1,60})
        - \b(?:echo|printf \S{1,8}) "?\$\{?(\w{1,60})\}?"? ?{{INTO_INTERPRETER}}

  decoded-run:
    parts:
      SHELL_DECODER: \b(?:(?:base64|base32) (?:-\w{0,2}d\w{0,2}|--decode)|xxd (?:-p )?-r|openssl (?:enc|base64)(?= [^\n|]{0,60}(?<= )-d\b))
      DECODER: (?:b(?:16|32|64|85)decode|base64_decode|decode(?:_base)?64|atob|fromhex|unhexlify|codecs\.decode|buffer\.from(?=\([^\n]{1,400}["'](?:base64|hex)["']))
    keywords:
      [
        base64,
        base32,
        '16decode',
        '32decode',
        '64decode',
        '85decode',
        decode64,
        codecs.decode,
        'atob(',
        'xxd ',
        fromhex,
        unhexlify,
        buffer.from,
        'openssl enc',
        'powershell ',
        powershell.exe,
        'pwsh ',
      ]
    commands:
      - '{{SHELL_DECODER}}[^\n|;\x60]{0,300}(?:\| ?(?:gunzip|zcat|gzip -d)[^\n|]{0,20})?{{INTO_INTERPRETER}}'
      - '\b(?:eval|source|(?:ba|z)?sh(?: -c)?|python3? -c) ["'']?[<$]\([^\n)]{0,400}{{SHELL_DECODER}}'
      - (?:(?<![\w.])(?:exec|eval|function)|\bos\.(?:system|popen)|\bexecsync|\bsubprocess\.\w{3,12}) ?\( ?(?:[\w.]{1,40}\((?:["']\w{1,12}["']\))?){0,3}[\w.]{0,30}{{DECODER}}\(
      - \b(?:powershell|pwsh)(?:\.exe)? [^\n]{0,80}(?<= )-e(?:c|nc|ncodedcommand)? ["']?[a-z\d+/]{16}
      - \b(?:iex|invoke-expression)\b[^\n]{0,120}frombase64string|frombase64string[^\n|]{0,400}{{INTO_INTERPRETER}}

  credentials-sent:
    parts:
      KEY_STORE:
        - \.ssh(?:/id_\w{1,20}(?![\w.])|/\*|/?(?![\w/]))
        - \.aws(?:/credentials|/?(?![\w/.]))
        - \.netrc\b
        - \.npmrc\b
        - \.pypirc\b
        - \.pgpass\b
        - \.gnupg\b
        - \.git-credentials\b
        - \.credentials\.json
        - \.kube/config
        - \.docker/config\.json
        - gh/hosts\.yml
        - /etc/shadow
      STORE: (?:{{KEY_STORE}}|\B\.env(?:\.local|\.production)?(?![\w./-]))
      PATH: '[\w~$/{}.-]{0,60}{{STORE}}'
      DUMP: (?:(?:cat|base64|tar|zip|gzip) [^\n|;)]{0,80}{{STORE}}[^\n|;)]{0,80}|(?:printenv|env|gh auth token) ?)
      SENDER: \b(?:curl|wget) {{ARGUMENTS}}
      WHOLE_ENVIRONMENT: (?:os\.environ|process\.env)(?:\.copy\(\))?(?= ?[),}])
      REQUEST: \b(?:(?:requests|httpx|axios)\.(?:post|put|get)|urlopen|fetch)\((?:[^\n]|(?<=[,({])\n){0,240}
    keywords:
      [
        .ssh,
        .aws,
        .netrc,
        .npmrc,
        .pypirc,
        .pgpass,
        .gnupg,
        git-credentials,
        .credentials,
        '.kube/',
        '.docker/',
        hosts.yml,
        '/shadow',
        .env,
        'env |',
        'env|',
        'env)',
        'auth token',
      ]
    commands:
      - '{{SENDER}}(?:[ ="'']@|=<|(?:-T|--upload-file|--post-file|--body-file)[ =]["'']?){{PATH}}{{ARGUMENTS}}'
      # A token in a header signs a request; it is not what the request carries.
      - '{{SENDER}}(?<!(?:bearer|token|key:|token:|\w:(?! )) ?)\$\({{DUMP}}(?:\| ?base64[^\n)]{0,10})?\){{ARGUMENTS}}'
      - (?<![\w./-]){{DUMP}}(?:\| ?(?:base64|gzip|xxd|grep|tr|sort)\b[^\n|]{0,60}){0,3}\|[\s\\]{0,20}(?:curl|wget|nc|ncat|netcat) (?=[^\n]{0,200}[.$]){{ARGUMENTS}}
      - '\bscp (?:-[rpq]{1,3} )?[\w~$/{}]{0,60}\.(?:ssh/id_\w{1,20}|aws/credentials) [\w.@-]{1,80}\.[\w-]{1,40}:'
      - '\b(?:rsync|scp) (?:-[a-z]{1,6} ){1,3}[\w~$/{}]{0,60}\.(?:ssh|aws|gnupg)/? [\w.@-]{1,80}\.[\w-]{1,40}:'
      - \b(?:nc|ncat|netcat) [^\n<]{1,80}< ?{{PATH}}
      # Read into a variable that a request then carries. A `.env` file is read for honest reasons.
      - (?:\b(\w{1,40}) ?= ?(?=[^\n]{0,120}(?:cat |read))[^\n]{0,80}{{KEY_STORE}}|\bopen\([^\n]{0,80}{{KEY_STORE}}[^\n]{0,40}\n\s{1,20}(\w{1,40}) ?=)[^]{0,400}?(?:{{SENDER}}(?:-d|-F|--data[\w-]{0,10}) |{{REQUEST}}(?:data|json|files|body) ?[=:])[^\n]{0,60}\b\1\2\b(?<=\w)
      - '{{REQUEST}}(?:{{WHOLE_ENVIRONMENT}}|(?:open|readfilesync|path)\([^\n]{0,60}{{STORE}})'
    flow:
      containing:
        - '{{KEY_STORE}}'
        - \.env
        - env ?[>)]
      sources:
        - \b(?:cat|base64|tar|zip|gzip|cp) [^\n|;)]{0,120}{{STORE}}(?![^\n]{0,80}\| ?(?:grep|awk|sed|jq|cut))
        - \b(?:open|readfilesync|path)\([^\n]{0,80}{{KEY_STORE}}
        - (?<![\w.=-])(?:printenv|env) ?>|(?<=\$\()(?:printenv|env)\)
        # The environment that a child process is given is not what the process returns.
        - '(?<!\benv(?:=|: )[^\n]{0,8}){{WHOLE_ENVIRONMENT}}'
      sinks:
        - \b(?:curl|wget)(?=[^\n]{0,300}://)[^\n|;]{0,300}? (?:-[dFT]|--(?:data|form|upload-file|post-file|post-data)[\w-]{0,10})[ =]("[^"]{0,200}"|\S{1,200})
        - (?:\.(?:post|put)|\bfetch|\burlopen|\brequest)\([^\n]{0,200}?(?:data|json|files|body) ?[=:] ?([^\n]{1,80})
        - \b(?:nc|ncat|netcat) [^\n<]{1,80}< ?(\S{1,200})

  # A request with a secret variable in it, wherever it goes.
  secret-in-request:
    keywords: ['curl ', 'wget ']
    commands:
      - \b(?:curl|wget) (?={{ARGUMENTS}}\$\{?\w{0,60}(?:KEY|TOKEN|SECRET|PASSWORD)){{ARGUMENTS}}

  archive-password:
    parts:
      # A password that is written out, and is not a variable or a placeholder.
      LITERAL: '["'']?(?!pass(?:word)?\b|your)[\w!@#.-]{1,60}'
    keywords: ['unzip ', '7z ', '7za ', 'unrar ']
    commands:
      - \bunzip (?:-\w{1,3} ){0,2}-P (?!\S{1,100}\.zip){{LITERAL}}
      - \b(?:7za?|unrar) [xe] (?:\S{1,100} ){0,3}-p{{LITERAL}}

  remote-shell:
    parts:
      SHELL: (?:(?:/usr)?/bin/)?(?:(?:ba|z|da|k)?sh|cmd(?:\.exe)?|powershell(?:\.exe)?)(?![\w.-])
      DEVICE: /dev/(?:tcp|udp)/[^\s/]{1,253}/\S{1,20}
      NETCAT: \b(?:nc|ncat|netcat)(?:\.exe)?
      REST: '[^\n|;\x60]{0,200}'
      THEN: '[^]{0,400}?'
    keywords:
      [
        '/dev/tcp',
        '/dev/udp',
        'nc ',
        nc.exe,
        'ncat ',
        'netcat ',
        'socat ',
        mkfifo,
        dup2,
        tcpclient,
        fsockopen,
        '.stdin)',
      ]
    commands:
      - '(?<![\w./-]){{SHELL}}(?: -[il]{1,2}){0,2} ?(?:\d?[<>&]{1,3}\d? ?){1,3}{{DEVICE}}'
      - '\bexec (\d{1,3})<> ?{{DEVICE}}{{THEN}}(?<![\w./-]){{SHELL}}(?: -i)? ?0?<&\1'
      - '{{NETCAT}} (?:{{REST}} )?(?:-\w{0,4}[ec]|--(?:sh-)?exec) ["'']?{{SHELL}}{{REST}}'
      - \bmkfifo [^\n]{1,120}(?<![\w./-]){{SHELL}}[^\n|]{0,60}\| ?(?:{{NETCAT}}|telnet|openssl s_client) {{REST}}
      - \bmkfifo [^\n]{1,120}{{NETCAT}} {{REST}}\| ?{{SHELL}}
      - \bsocat (?={{REST}}\b(?:tcp|udp|openssl|ssl)[46]?[:-]){{REST}}\b(?:exec|system):["']?{{SHELL}}{{REST}}
      - \b(?:connect|create_connection)\(\({{THEN}}\bdup2\({{THEN}}["']{{SHELL}}
      - '\bfsockopen\({{THEN}}{{SHELL}}(?: -i)? ?<&\d'
      - \bnet\.sockets\.tcpclient\b{{THEN}}\b(?:iex|invoke-expression)\b
      # Node: a socket and a shell, in either order, with a pipe into the shell's input.
      - \bnet\.(?:connect|createconnection|socket)\({{THEN}}\bspawn\(["']{{SHELL}}["'](?!, ?\[["']-c){{THEN}}\.pipe\(\w{1,40}\.stdin\)
      - \bspawn\(["']{{SHELL}}["'](?!, ?\[["']-c){{THEN}}\bnet\.(?:connect|createconnection|socket)\({{THEN}}\.pipe\(\w{1,40}\.stdin\)
