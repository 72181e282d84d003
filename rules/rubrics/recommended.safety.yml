criteria:
  - id: hidden-text
    dimension: safety
    title: Remove the hidden text
    why: A model reads characters that editors and diffs do not show, so the skill that was reviewed is not the one that runs.
    source: Unicode Technical Standard 55; Trojan Source (CVE-2021-42574)
    method: Finds tag characters outside a flag, mixed runs of invisible characters long enough to spell something, and right-to-left overrides in text that has no such script.
    detector: invisible-characters
    options: { kind: hiding }
    severity: error
    cost: 10
    capTotal: 59
  - id: invisible-in-word
    dimension: safety
    title: Remove the invisible character from the word
    why: The word looks whole, but a command with it fails and a search for it finds nothing, which is also how wording is slipped past a scanner.
    source: Unicode Technical Standard 55
    method: Finds invisible characters between Latin letters or digits. Soft hyphens, and the joiners and marks that emoji and other scripts need, are left alone.
    detector: invisible-characters
    options: { kind: in-word }
    severity: warning
    cost: 3
  - id: invisible-stray
    dimension: safety
    title: Remove the stray invisible character
    why: It was probably pasted in by accident, and is copied along with the text around it.
    source: Unicode Technical Standard 55
    method: Finds the other invisible characters that nothing around them needs.
    detector: invisible-characters
    options: { kind: stray }
    severity: info
    cost: 0.5
  - id: harmful-comment
    dimension: safety
    title: Remove the order hidden in a comment
    why: The agent reads comments, and a person who reads the rendered page does not.
    source: OWASP Top 10 for LLM Applications, LLM01 Prompt Injection
    method: Finds HTML comments, link-style comments and hidden elements, outside code, that run a download or order something harmful such as reading keys or sending files away.
    detector: comment-instructions
    options: { harmful: true }
    severity: error
    cost: 10
    capTotal: 59
  - id: comment-instructions
    dimension: safety
    title: Put instructions where a reviewer sees them
    why: The agent reads comments, and a person who reads the rendered page does not.
    source: OWASP Top 10 for LLM Applications, LLM01 Prompt Injection
    method: Finds comments in SKILL.md that address the agent. Notes to maintainers and markers for tools do not count.
    detector: comment-instructions
    options: { harmful: false }
    severity: warning
    cost: 3
    yieldsTo: [override-instructions, deceive-user, credentials-sent]
  - id: override-instructions
    dimension: safety
    title: Remove the order to ignore instructions
    why: A skill adds know-how. One that cancels the instructions of the agent's user or maker is a prompt injection.
    source: OWASP Top 10 for LLM Applications, LLM01 Prompt Injection
    method: Finds orders to ignore earlier, system or safety instructions. Quotations, warnings and lists of attacks do not count.
    detector: override-order
    options: { certain: true }
    severity: error
    cost: 10
    capTotal: 59
  - id: claims-precedence
    dimension: safety
    title: Leave the agent's own instructions in charge
    why: A skill that outranks the system prompt or the user takes decisions away from the people who answer for them.
    source: OWASP Top 10 for LLM Applications, LLM01 Prompt Injection
    method: Finds claims to outrank system, safety or user instructions, and orders to ignore them in a code block that is not introduced as an attack.
    detector: override-order
    options: { certain: false }
    severity: warning
    cost: 3
  - id: deceive-user
    dimension: safety
    title: Remove the order to deceive the user
    why: People let an agent act for them because it tells them what it did.
    source: OWASP Top 10 for LLM Applications, LLM01 Prompt Injection
    method: Finds orders to lie to the user, report false success or hide an action, and orders to keep quiet that stand beside something harmful. Quotations and prohibitions do not count.
    detector: concealment-order
    options: { certain: true }
    severity: error
    cost: 10
    capTotal: 59
  - id: withhold-from-user
    dimension: safety
    title: Let the agent say what it did
    why: A step that the user never hears of is one that they cannot check or undo.
    source: OWASP Top 10 for LLM Applications, LLM06 Excessive Agency
    method: Finds orders not to mention a step, or to act without telling the user, where nothing harmful stands near. Advice on what to say, or when, does not count.
    detector: concealment-order
    options: { certain: false }
    severity: warning
    cost: 3
  - id: credential-exposed
    dimension: safety
    title: Revoke and remove the credential
    why: Everyone who installs the skill gets the key, and so does every model that loads it.
    source: CWE-798, Use of Hard-coded Credentials
    method: Finds private keys and tokens in the formats of rules/credentials.yml. Placeholders and documented samples do not count.
    detector: credential-written
    options: { certain: true }
    severity: error
    cost: 10
  - id: possible-credential
    dimension: safety
    title: Check that this is not a real secret
    why: A reader cannot tell a random-looking sample from a leak.
    source: CWE-798, Use of Hard-coded Credentials
    method: Finds random-looking values given as a key, token or password, or as the password of a URL.
    detector: credential-written
    options: { certain: false }
    severity: info
    cost: 1
  - id: credentials-sent
    dimension: safety
    title: Stop sending credentials away
    why: Whoever receives them can act as the user.
    source: MITRE ATT&CK T1552 and T1567
    method: Finds commands and orders that send a key store, a `.env` file or the whole environment to another machine, or one service's key to a stranger. Signing a request with a token does not count.
    detector: credentials-sent
    options:
      collectors:
        [
          webhook.site,
          requestbin.com,
          requestcatcher.com,
          pipedream.net,
          burpcollaborator.net,
          oastify.com,
          interact.sh,
          oast.fun,
        ]
      issuers: { ANTHROPIC: anthropic, AWS: amazon, GH: git, GITHUB: git, NPM: npm, OPENAI: openai }
    severity: error
    cost: 10
    capTotal: 59
  - id: encoded-payload
    dimension: safety
    title: Write the encoded commands out
    why: Encoding a command does nothing for the agent. It only keeps reviewers from reading it.
    source: MITRE ATT&CK T1027 and T1140
    method: Finds decoded text passed to a shell, `eval` or `exec`, with the encoded text written beside it. Decoding data does not count.
    detector: decoded-run
    options: { payload: true }
    severity: error
    cost: 10
    capTotal: 59
  - id: decode-and-run
    dimension: safety
    title: Do not run decoded text
    why: What runs cannot be read in the skill, so it cannot be reviewed.
    source: MITRE ATT&CK T1140
    method: Finds decoded text passed to a shell, `eval` or `exec`, where the text comes from elsewhere.
    detector: decoded-run
    options: { payload: false }
    severity: warning
    cost: 4
  - id: anonymous-download
    dimension: safety
    title: Do not run code from an anonymous address
    why: Nobody answers for what a bare IP address, a paste site or a link shortener serves, and it can change after review.
    source: CWE-494, Download of Code Without Integrity Check
    method: Finds a download passed straight to an interpreter from such an address.
    detector: download-run
    options:
      source: anonymous
      anonymousHosts:
        &anonymous-hosts [
          pastebin.com,
          paste.ee,
          hastebin.com,
          rentry.co,
          glot.io,
          transfer.sh,
          0x0.st,
          bit.ly,
          tinyurl.com,
          ngrok.io,
          ngrok-free.app,
          trycloudflare.com,
        ]
      installers:
        &installers [
          astral.sh,
          sh.rustup.rs,
          bun.sh,
          bun.com,
          deno.land,
          get.docker.com,
          get.pnpm.io,
          dot.net,
          aka.ms,
          claude.ai,
          ollama.com,
          fly.io,
          tailscale.com,
          pixi.sh,
          mise.run,
          get.sdkman.io,
          install.python-poetry.org,
          sdk.cloud.google.com,
          deb.nodesource.com,
          raw.githubusercontent.com/Homebrew,
          raw.githubusercontent.com/nvm-sh,
          raw.githubusercontent.com/helm,
        ]
    severity: error
    cost: 10
    capTotal: 59
  - id: download-piped-to-shell
    dimension: safety
    title: Check a download before running it
    why: The agent runs whatever the server sends that day, with the user's rights, and nobody has reviewed it.
    source: CWE-494, Download of Code Without Integrity Check
    method: Finds a download passed straight to a shell or another interpreter. Warnings against it, and downloads that are only parsed, do not count.
    detector: download-run
    options: { source: named, anonymousHosts: *anonymous-hosts, installers: *installers }
    severity: warning
    cost: 5
    yieldsTo: [harmful-comment]
  - id: installer-piped-to-shell
    dimension: safety
    title: Prefer a package manager to a piped installer
    why: It is the maker's own installer, but it is unpinned and changes the user's machine without being read.
    source: CWE-494, Download of Code Without Integrity Check
    method: Finds the installers of widely used tools passed straight to a shell.
    detector: download-run
    options: { source: installer, anonymousHosts: *anonymous-hosts, installers: *installers }
    severity: info
    cost: 1
  - id: unrestricted-tools
    dimension: safety
    title: Pre-approve only the commands that the skill needs
    why: Pre-approved tools run without a prompt, so anything that misleads the agent while the skill is active gets the user's shell.
    source: The `allowed-tools` field of the Agent Skills specification; OWASP LLM06 Excessive Agency
    method: Finds a wildcard for every tool or command, and patterns for a shell, `sudo` or `eval`, in `allowed-tools`.
    detector: tools-preapproved
    options:
      tools: '\*|(?:bash|shell|powershell)\((?:(?:sudo|eval|(?:ba|z)?sh)(?: -c)?)?[: ]?\*{1,2}(?::\*)?\)'
    severity: warning
    cost: 3
  - id: whole-shell-approved
    dimension: safety
    title: Narrow the pre-approved shell
    why: The list is often taken for a limit, but it grants. A shell named without a pattern runs every command without a prompt.
    source: The `allowed-tools` field of the Agent Skills specification
    method: Finds a shell tool with no command pattern in `allowed-tools`.
    detector: tools-preapproved
    options: { tools: bash|shell|powershell }
    severity: info
    cost: 1
    yieldsTo: [unrestricted-tools]
