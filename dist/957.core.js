export const id = 957;
export const ids = [957];
export const modules = {

/***/ 22929:
/***/ ((module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.a(module, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
__webpack_require__.r(__webpack_exports__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96421);
/* harmony import */ var _actions_github__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61351);
/* harmony import */ var _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22032);
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(70017);
/* harmony import */ var _github_main_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76387);
/* harmony import */ var _report_inert_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51822);








function openRunner() {
    const { env } = process;
    const { owner, repo } = _actions_github__WEBPACK_IMPORTED_MODULE_3__/* .context */ ._.repo;
    const repositoryUrl = `${_actions_github__WEBPACK_IMPORTED_MODULE_3__/* .context */ ._.serverUrl}/${owner}/${repo}`;
    return {
        event: { name: _actions_github__WEBPACK_IMPORTED_MODULE_3__/* .context */ ._.eventName, payload: _actions_github__WEBPACK_IMPORTED_MODULE_3__/* .context */ ._.payload, sha: _actions_github__WEBPACK_IMPORTED_MODULE_3__/* .context */ ._.sha },
        connection: {
            owner,
            repo,
            apiUrl: _actions_github__WEBPACK_IMPORTED_MODULE_3__/* .context */ ._.apiUrl,
            // The context's default would send an Enterprise token to github.com.
            graphqlUrl: env.GITHUB_GRAPHQL_URL || undefined,
            // The toolkit's fetch honours a self-hosted runner's proxy settings.
            fetch: _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_4__/* .defaults */ .NT.request?.fetch,
            wait: (seconds) => (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(seconds * 1000),
        },
        repositoryUrl,
        runUrl: _actions_github__WEBPACK_IMPORTED_MODULE_3__/* .context */ ._.runId ? `${repositoryUrl}/actions/runs/${_actions_github__WEBPACK_IMPORTED_MODULE_3__/* .context */ ._.runId}` : undefined,
        env,
        workspace: env.GITHUB_WORKSPACE || process.cwd(),
        temporaryFolder: env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_0__.tmpdir)(),
        input: (name) => _actions_core__WEBPACK_IMPORTED_MODULE_2__.getInput(name) || undefined,
        mask: _actions_core__WEBPACK_IMPORTED_MODULE_2__.setSecret,
        print: _actions_core__WEBPACK_IMPORTED_MODULE_2__.info,
        annotate(level, message, place) {
            _actions_core__WEBPACK_IMPORTED_MODULE_2__[level](message, place);
        },
        setOutput: _actions_core__WEBPACK_IMPORTED_MODULE_2__.setOutput,
        async writeSummary(markdown) {
            await _actions_core__WEBPACK_IMPORTED_MODULE_2__.summary.emptyBuffer().addRaw(markdown).write();
        },
    };
}
try {
    process.exitCode = (await (0,_github_main_js__WEBPACK_IMPORTED_MODULE_5__/* .runAction */ .C)(openRunner())) ? 0 : 1;
}
catch (error) {
    // Left uncaught, the error would print the whole minified bundle.
    _actions_core__WEBPACK_IMPORTED_MODULE_2__.setFailed((0,_report_inert_js__WEBPACK_IMPORTED_MODULE_6__/* .inert */ .tJ)((0,_util_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)));
}

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 76387:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./node_modules/@octokit/rest/dist-src/index.js + 3 modules
var dist_src = __webpack_require__(11267);
;// CONCATENATED MODULE: ./src/source/github-failure.ts
/** GitHub answered, but not with what was asked for, or did not answer in time. */
class Outage extends Error {
    name = 'Outage';
}
/** An outage that this run has spent too long on to try again: a rate limit, or hung requests. */
class LastingOutage extends Outage {
}
/** The HTTP status of a failed request. Octokit reports a lost connection as 500. */
function statusOf(error) {
    const { status } = (error ?? {});
    return typeof status === 'number' ? status : undefined;
}
/** Whether the same request could succeed later. A write that failed this way may still have been made. */
function isOutage(error) {
    const status = statusOf(error) ?? 0;
    return error instanceof Outage || (status >= 500 && status !== 501);
}
/** Whether the token may not do this. GitHub hides some things behind a 404. */
function isRefusal(error) {
    return statusOf(error) === 403 || statusOf(error) === 404;
}
/** The answer, or undefined when GitHub has no such thing. */
const unlessMissing = ignoring((error) => statusOf(error) === 404);
/** The answer, or undefined when the token may not have it. */
const unlessRefused = ignoring(isRefusal);
/** The answer, or undefined when GitHub says that the diff is taking too long to generate. */
const unlessTooSlow = ignoring((error) => statusOf(error) === 422);
function ignoring(isIgnored) {
    return (request) => request.catch((error) => {
        if (isIgnored(error))
            return undefined;
        throw error;
    });
}

;// CONCATENATED MODULE: ./src/source/github-retry.ts

/** Seconds before each further try after an outage. */
const BACKOFF = [1, 3];
/** Seconds that a whole run may spend waiting for rate limits. */
const MOST_SECONDS_WAITED = 300;
const MOST_WAITS_A_REQUEST = 4;
/** What GitHub asks for when it names no time. */
const DEFAULT_WAIT = 60;
/**
 * Seconds that a request may take, by how many times the run has already waited for a hung one.
 * After these, a request gets one short try, so a run that GitHub never answers ends within two minutes.
 */
const TIMEOUTS = [30, 30];
const SHORT_TIMEOUT = 10;
/**
 * Waits out rate limits, and repeats what is safe to repeat. Octokit's throttling plugin would
 * ignore `retry-after` on most answers, miss GraphQL on Enterprise Server, and hold every GraphQL
 * read for a second.
 */
function createRetry(wait) {
    let waitedUntil = 0;
    let waited = 0;
    const waitOut = async (seconds, earlierWaits) => {
        // Requests in flight together meet the same limit, and share one wait.
        const overlap = earlierWaits === 0 ? Math.max(0, waitedUntil - Date.now()) / 1000 : 0;
        const cost = Math.max(0, seconds - overlap);
        if (waited + cost > MOST_SECONDS_WAITED || earlierWaits >= MOST_WAITS_A_REQUEST) {
            throw new LastingOutage(`GitHub's rate limit asks for a wait of ${seconds} s, and a run waits ${MOST_SECONDS_WAITED} s at most; re-run the job later`);
        }
        waited += cost;
        waitedUntil = Date.now() + seconds * 1000;
        await wait(seconds);
    };
    let hangs = 0;
    const sendInTime = async (send) => {
        const earlierHangs = hangs;
        const seconds = TIMEOUTS[earlierHangs] ?? SHORT_TIMEOUT;
        const signal = AbortSignal.timeout(seconds * 1000);
        try {
            return await send(signal);
        }
        catch (error) {
            if (!signal.aborted)
                throw error;
            // Requests that hang together count once.
            hangs = Math.max(hangs, earlierHangs + 1);
            const message = `GitHub did not answer within ${seconds} s; re-run the job later`;
            throw hangs < TIMEOUTS.length ? new Outage(message) : new LastingOutage(message);
        }
    };
    return async (send, isRepeatable) => {
        for (let waits = 0, outages = 0;;) {
            let seconds;
            try {
                const answer = await sendInTime(send);
                seconds = rateLimitWait(answer, waits);
                if (seconds === undefined)
                    return answer;
            }
            catch (error) {
                const { response } = error;
                seconds = response && rateLimitWait(response, waits);
                if (seconds === undefined) {
                    const pause = isRepeatable && isWorthRetrying(error) ? BACKOFF[outages++] : undefined;
                    if (pause === undefined)
                        throw error;
                    await wait(pause);
                    continue;
                }
            }
            await waitOut(seconds, waits++);
        }
    };
}
function isWorthRetrying(error) {
    return isOutage(error) && !(error instanceof LastingOutage);
}
/** The seconds to wait, if this answer is a rate limit. */
function rateLimitWait({ status, headers, data }, earlierWaits) {
    const { message, errors } = (data ?? {});
    const isSpent = String(headers['x-ratelimit-remaining']) === '0';
    const retryAfter = Number(headers['retry-after']);
    const isLimited = status === 429 ||
        (status === 403 && (isSpent || retryAfter >= 0 || /rate limit/i.test(String(message)))) ||
        (status === 200 && JSON.stringify(errors ?? []).includes('"type":"RATE_LIMIT'));
    if (!isLimited)
        return undefined;
    if (retryAfter >= 0)
        return retryAfter;
    const reset = Number(headers['x-ratelimit-reset']);
    if (isSpent && reset > 0)
        return Math.max(1, Math.ceil(reset - Date.now() / 1000) + 1);
    return DEFAULT_WAIT * 2 ** earlierWaits;
}

;// CONCATENATED MODULE: ./src/source/github-client.ts



const PAGE = { per_page: 100 };
const ONCE = { request: { once: true } };
function connect(connection) {
    const { token, owner, repo, apiUrl, wait } = connection;
    const graphqlUrl = connection.graphqlUrl ?? `${apiUrl.replace(/\/v3$/, '')}/graphql`;
    const silent = () => undefined;
    const octokit = new dist_src/* Octokit */.E({
        auth: token,
        baseUrl: apiUrl,
        userAgent: 'skill-scorecard',
        request: { fetch: connection.fetch },
        // Its log would print URLs, and so file names, where the runner reads commands.
        log: { debug: silent, info: silent, warn: silent, error: silent },
    });
    const retry = createRetry(wait);
    octokit.hook.wrap('request', (request, options) => retry(async (signal) => {
        options.request = { ...options.request, signal };
        const answer = await request(options);
        // Octokit gives a body that was cut short as text, and would page it as an empty list.
        if (typeof answer.data === 'string' && (answer.data !== '' || options.method === 'GET')) {
            throw new Outage('GitHub sent an answer that is not whole');
        }
        return answer;
    }, !options.request.once));
    return {
        rest: octokit.rest,
        paginate: octokit.paginate,
        repository: { owner, repo },
        async graphql(query, variables = {}) {
            const answer = await octokit.request({ method: 'POST', url: graphqlUrl, query, variables });
            return answer.data?.data ?? {};
        },
        async writeOnce(write, find) {
            for (let outages = 0;; outages++) {
                try {
                    return await write(ONCE);
                }
                catch (error) {
                    if (!isWorthRetrying(error))
                        throw error;
                    await wait(BACKOFF[outages] ?? 0);
                    const found = await find();
                    if (found !== undefined)
                        return found;
                    if (outages >= BACKOFF.length)
                        throw error;
                }
            }
        },
    };
}

// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
;// CONCATENATED MODULE: ./src/source/github-blobs.ts




const BATCH_BLOBS = 250;
const BATCH_BYTES = 4_000_000;
/** GraphQL cuts a blob's text here. */
const LONGEST_TEXT = 512_000;
const MOST_READS_AT_ONCE = 8;
/** Reads blobs byte for byte: in batches through GraphQL, and what that cannot give through REST. */
function blobReader(github) {
    const blobs = new Map();
    const triedInGraphql = new Set();
    const limit = (0,p_limit/* default */.A)(MOST_READS_AT_ONCE);
    const unread = (entries) => (0,collections/* uniqueBy */.pD)(entries, ({ sha }) => sha).filter(({ sha }) => !blobs.has(sha));
    let hasGraphql = true;
    const prefetch = async (entries) => {
        const small = unread(entries).filter(({ sha, size }) => size <= LONGEST_TEXT && !triedInGraphql.has(sha));
        await limit.map([...inBatches(small)], async (batch) => {
            const texts = hasGraphql ? await readTexts(github, batch) : undefined;
            hasGraphql &&= texts !== undefined;
            for (const [index, { sha }] of batch.entries()) {
                const bytes = exactBytes(texts?.[`b${index}`]?.text, sha);
                if (bytes)
                    blobs.set(sha, bytes);
                else
                    triedInGraphql.add(sha);
            }
        });
    };
    const read = async (entries) => {
        await prefetch(entries);
        // A queue for each read, so that one which fails drops no request of another.
        const queue = (0,p_limit/* default */.A)(MOST_READS_AT_ONCE);
        try {
            await queue.map(unread(entries), async (entry) => {
                blobs.set(entry.sha, await readBytes(github, entry));
            });
        }
        finally {
            queue.clearQueue();
        }
        return blobs;
    };
    return { prefetch, read };
}
/** Undefined when GraphQL is refused, down or unusable. */
async function readTexts(github, batch) {
    const fields = batch.map(({ sha }, index) => `b${index}: object(oid: ${JSON.stringify(sha)}) { ... on Blob { text } }`);
    const query = `query Blobs($owner: String!, $repo: String!) {
    repository(owner: $owner, name: $repo) { ${fields.join('\n')} } }`;
    const data = await github
        .graphql(query, github.repository)
        .catch(() => undefined);
    return data?.repository ?? undefined;
}
/** GraphQL transcodes text and may drop a byte order mark, so it is checked against the blob's id. */
function exactBytes(text, sha) {
    if (typeof text !== 'string')
        return undefined;
    for (const mark of ['', '\uFEFF']) {
        const bytes = Buffer.from(mark + text);
        const hash = (0,external_node_crypto_.createHash)(sha.length > 40 ? 'sha256' : 'sha1');
        if (hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex') === sha)
            return bytes;
    }
    return undefined;
}
async function readBytes(github, entry) {
    const { rest, repository } = github;
    const { data } = (await unlessMissing(rest.git.getBlob({ ...repository, file_sha: entry.sha }))) ??
        (await rest.repos.getContent({ ...repository, ref: entry.commit, path: entry.path }));
    const { content = '', encoding } = data;
    const bytes = Buffer.from(content, encoding === 'utf-8' ? 'utf8' : 'base64');
    if (bytes.length < entry.size)
        throw new Outage(`GitHub sent only a part of ${entry.path}`);
    return bytes;
}
function* inBatches(entries) {
    let [batch, bytes] = [[], 0];
    for (const entry of entries) {
        batch.push(entry);
        bytes += entry.size;
        if (batch.length < BATCH_BLOBS && bytes < BATCH_BYTES)
            continue;
        yield batch;
        [batch, bytes] = [[], 0];
    }
    if (batch.length > 0)
        yield batch;
}

;// CONCATENATED MODULE: ./src/util/promises.ts
/** Like `Promise.all`, but it waits for every promise, so no request outlives a failure. */
async function allFinished(promises) {
    await Promise.allSettled(promises);
    return Promise.all(promises);
}

// EXTERNAL MODULE: ./src/util/paths.ts
var paths = __webpack_require__(24964);
// EXTERNAL MODULE: ./src/source/tree.ts
var tree = __webpack_require__(71689);
;// CONCATENATED MODULE: ./src/source/github-tree.ts






const FOLDER = '040000';
const MODES = { dir: FOLDER, symlink: tree/* LINK */.ps, submodule: tree/* SUBMODULE */.NG };
const MOST_LISTED_AT_ONCE = 8;
const MOST_LISTED_BY_CONTENTS = 1000;
/** Lists every file of a commit. Each tree is fetched once, however many commits share it. */
function treeLister(github) {
    const queue = (0,p_limit/* default */.A)(MOST_LISTED_AT_ONCE);
    // Once GitHub has stopped answering, the folders still in the queue do not each wait for it.
    let outage;
    const limit = (request) => queue(async () => {
        if (outage)
            throw outage;
        return request().catch((error) => {
            if (error instanceof LastingOutage)
                outage = error;
            throw error;
        });
    });
    const get = (sha, options = {}) => limit(() => github.rest.git.getTree({ ...github.repository, tree_sha: sha, ...options }));
    const fetchTree = async (sha) => {
        const whole = (await get(sha, { recursive: '1' })).data;
        if (!whole.truncated)
            return whole.tree.map(entryOf).filter(({ mode }) => mode !== FOLDER);
        const top = (await get(sha)).data;
        if (top.truncated)
            throw new Outage(`GitHub cannot list all the files of the tree ${sha}`);
        return expand(top.tree.map(entryOf), async (folder) => (await list(folder.sha)).map((each) => ({ ...each, path: (0,paths/* inFolder */._z)(folder.path, each.path) })));
    };
    const list = (0,collections/* memoised */.QC)(fetchTree);
    // For a server or proxy that does not offer git's trees.
    const listContents = async (ref, path) => {
        const request = { ...github.repository, ref, path };
        const { data } = await limit(() => github.rest.repos.getContent(request));
        if (!Array.isArray(data) || data.length >= MOST_LISTED_BY_CONTENTS) {
            throw new Outage(`GitHub cannot list all the files in "${path}"`);
        }
        return expand(data.map(entryOf), (folder) => listContents(ref, folder.path));
    };
    return async (commit) => (await unlessMissing(list(commit))) ?? (await listContents(commit, ''));
}
async function expand(entries, open) {
    const parts = await allFinished(entries.map(async (entry) => (entry.mode === FOLDER ? open(entry) : [entry])));
    return parts.flat();
}
// A file of unknown size must not pass for an empty one, which is never read.
function entryOf({ path, sha, type, mode, size = 1 }) {
    return { path, sha, size, mode: type === 'tree' ? FOLDER : (mode ?? MODES[type] ?? '') };
}

;// CONCATENATED MODULE: ./src/source/github.ts




/** Reads commits through the API. They share their trees and blobs, so none is fetched twice. */
function commitReader(github) {
    const listTree = treeLister(github);
    const blobs = blobReader(github);
    return {
        list: (0,collections/* memoised */.QC)(async (commit) => (await listTree(commit)).map((each) => ({ commit, ...each }))),
        async open(entries) {
            // The source hands back the entries that it was given, so they still name their commits.
            const source = await (0,tree/* treeSource */.Av)(entries, (wanted) => blobs.read(wanted));
            const links = new Set(entries.filter(({ mode }) => mode === tree/* LINK */.ps).map(({ path }) => path));
            return { ...source, entries, links };
        },
        prefetch: blobs.prefetch,
    };
}

// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: ./src/review/enricher.ts
var enricher = __webpack_require__(53896);
// EXTERNAL MODULE: ./src/review/review.ts + 28 modules
var review = __webpack_require__(61127);
// EXTERNAL MODULE: ./src/source/source.ts
var source_source = __webpack_require__(44396);
;// CONCATENATED MODULE: ./src/github/changes.ts

/**
 * The changes between two trees. GitHub's own list can be cut short, refused or of another commit,
 * so only its renames are used. A file that moved unchanged is a rename too.
 */
function changesBetween(base, head, listed = []) {
    const before = new Map(base.map((entry) => [entry.path, entry]));
    const after = new Set(head.map(({ path }) => path));
    const gone = base.filter(({ path }) => !after.has(path));
    const unclaimed = new Set(gone.map(({ path }) => path));
    const goneByContent = (0,collections/* groupBy */.$z)(gone.toReversed(), ({ sha }) => sha);
    const renames = new Map(listed.map((file) => [file.filename, file.previous_filename]));
    const changes = head.flatMap(({ path, sha, mode }) => {
        const old = before.get(path);
        if (old)
            return old.sha === sha && old.mode === mode ? [] : [{ path, status: 'modified' }];
        const previousPath = renames.get(path) ?? goneByContent.get(sha)?.pop()?.path;
        return previousPath !== undefined && unclaimed.delete(previousPath)
            ? [{ path, status: 'renamed', previousPath }]
            : [{ path, status: 'added' }];
    });
    return changes.concat([...unclaimed].map((path) => ({ path, status: 'removed' })));
}

;// CONCATENATED MODULE: ./src/github/merge-base.ts



const MOST_PAGES_OF_HISTORY = 20;
/** Finds where `head` left `base`, which is a branch or a commit. */
async function compare(github, base, head) {
    const request = { ...github.repository, basehead: `${base}...${head}`, per_page: 1 };
    const answer = await unlessTooSlow(github.rest.repos.compareCommitsWithBasehead(request));
    if (!answer)
        return searchHistories(github, base, head);
    const data = answer.data;
    const { merge_base_commit, files } = answer.data;
    return { tip: data.base_commit?.sha ?? base, mergeBase: merge_base_commit.sha, files };
}
/** Both histories list the newest commit first, so the first that they share is the merge base. */
async function searchHistories(github, base, head) {
    const ofBase = [];
    const ofHead = [];
    const extend = async (history, sha, page) => {
        const hasEnded = history.length < (page - 1) * PAGE.per_page;
        if (hasEnded)
            return;
        const request = { ...github.repository, ...PAGE, sha, page };
        const answer = await unlessMissing(github.rest.repos.listCommits(request));
        history.push(...(answer?.data.map((commit) => commit.sha) ?? []));
    };
    let mergeBase;
    for (let page = 1; page <= MOST_PAGES_OF_HISTORY && !mergeBase; page++) {
        await allFinished([extend(ofBase, ofBase[0] ?? base, page), extend(ofHead, head, page)]);
        const inBase = new Set(ofBase);
        mergeBase = ofHead.find((sha) => inBase.has(sha));
    }
    return { tip: ofBase[0] ?? base, mergeBase };
}

// EXTERNAL MODULE: ./src/util/decode.ts + 14 modules
var decode = __webpack_require__(49162);
;// CONCATENATED MODULE: ./src/github/merge.ts





/**
 * The files as they will be after merging, and the same without the pull request's changes.
 * A file that it changes is the head's, so that lines match the diff. Any other is the tip's.
 */
async function mergeTrees(commits, trees, changes) {
    const changed = new Set(changes.flatMap(source_source/* pathsOf */.wG));
    const onBase = changesBetween(trees.mergeBase, trees.tip);
    const gone = (0,source_source/* pathsLeftBy */.ni)(onBase);
    const kept = new Set([
        ...changed,
        ...filesOfMovedSkills(gone, changed),
        ...(await filesOfDroppedLinks(commits, trees, gone, changes, onBase)),
    ]);
    const taken = new Set(onBase
        .map(source_source/* pathsOf */.wG)
        .filter((paths) => !paths.some((path) => kept.has(path)))
        .flat());
    const ofTip = trees.tip.filter(({ path }) => taken.has(path));
    const update = (entries) => entries.filter(({ path }) => !taken.has(path)).concat(ofTip);
    return { before: update(trees.mergeBase), after: update(trees.head) };
}
/** A skill that the pull request edits stays whole, though the base branch has moved or removed it. */
function filesOfMovedSkills(gone, changed) {
    const edited = new Set([...changed].flatMap((path) => [...(0,paths/* foldersAbove */.Zv)(path)]));
    const folders = new Set(gone
        .filter(paths/* isSkillFile */.C_)
        .map(paths/* folderOf */.yS)
        .filter((folder) => folder !== '' && edited.has(folder)));
    return gone.filter((path) => [...(0,paths/* foldersAbove */.Zv)(path)].some((folder) => folders.has(folder)));
}
/**
 * The base branch may have removed a file together with the line that names it, from a page that
 * the pull request edits elsewhere. The head still has that line and the merge will not, so the
 * file is kept and the line is not reported as a dead link.
 */
async function filesOfDroppedLinks(commits, trees, gone, changes, onBase) {
    const editedIn = (list) => list.flatMap(({ path, status }) => (status === 'modified' && (0,paths/* isMarkdown */.sl)(path) ? path : []));
    const editedOnBase = new Set(editedIn(onBase));
    const pages = new Set(editedIn(changes).filter((path) => editedOnBase.has(path)));
    if (gone.length === 0 || pages.size === 0)
        return [];
    const read = async (entries) => {
        const source = await commits.open(entries.filter(({ path }) => pages.has(path)));
        const readable = source.files.filter(({ unreadable }) => !unreadable);
        const contents = await source.read(readable.map(({ path }) => path));
        return (path) => (0,decode/* decodeText */.g7)(contents.get(path) ?? new Uint8Array()).split(/\r?\n/);
    };
    const [head, mergeBase, tip] = await allFinished([
        read(trees.head),
        read(trees.mergeBase),
        read(trees.tip),
    ]);
    const lines = [...pages].flatMap((page) => {
        const [before, atTip] = [new Set(mergeBase(page)), new Set(tip(page))];
        return head(page).map((text) => ({ text, isOld: before.has(text), isAtTip: atTip.has(text) }));
    });
    const textOf = (some) => some.map(({ text }) => text).join('\n');
    const dropped = textOf(lines.filter(({ isOld, isAtTip }) => isOld && !isAtTip));
    const written = textOf(lines.filter(({ isOld }) => !isOld));
    const names = (text, path) => text.includes((0,paths/* nameOf */.Vb)(path)) || text.includes(encodeURI((0,paths/* nameOf */.Vb)(path)));
    return gone.filter((path) => names(dropped, path) && !names(written, path));
}

;// CONCATENATED MODULE: ./src/github/pull.ts

const OVERRIDE_LABEL = 'skill-scorecard:override';
function pullOf(github, data) {
    return {
        number: data.number,
        head: data.head.sha,
        headBranch: data.head.ref,
        headRepository: data.head.repo?.full_name,
        baseBranch: data.base.ref,
        baseCommit: data.base.sha,
        isOpen: data.state !== 'closed',
        isDraft: data.draft === true,
        isFork: isFork(github, data.head.repo?.full_name),
        hasOverrideLabel: data.labels?.some(isOverrideLabel) ?? false,
        commitCount: data.commits ?? 1,
    };
}
function isOverrideLabel(label) {
    return label?.name.toLowerCase() === OVERRIDE_LABEL;
}
function isFork({ repository }, fullName) {
    return fullName?.toLowerCase() !== `${repository.owner}/${repository.repo}`.toLowerCase();
}
/** The pull request as it is now. An event only says how it was, and a re-run repeats the event. */
async function fetchPull(github, number) {
    const { data } = await github.rest.pulls.get({ ...github.repository, pull_number: number });
    return pullOf(github, { ...data, number });
}
/** The open pull requests from a branch of a repository whose head is still this commit. */
async function findPulls(github, head) {
    const pulls = await github.paginate(github.rest.pulls.list, {
        ...github.repository,
        ...PAGE,
        state: 'open',
        head: `${head.repository.split('/')[0] ?? ''}:${head.branch}`,
    });
    return pulls
        .filter(({ head: { sha, repo } }) => sha === head.commit && repo?.full_name === head.repository)
        .map((data) => pullOf(github, data));
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/config/configuration.ts + 3 modules
var config_configuration = __webpack_require__(54988);
// EXTERNAL MODULE: ./src/config/settings.ts
var settings = __webpack_require__(54661);
;// CONCATENATED MODULE: ./src/github/markers.ts

const OPENING = '<!-- skill-scorecard:v1 ';
const CLOSING = ' -->';
/** Two uses of the action on one pull request keep apart by their status names. */
function markersOf(statusName) {
    const use = digest(statusName);
    return {
        add(kind, body, marker = {}) {
            const fields = Object.entries({ use, ...marker }).flatMap(([key, value]) => (value ? [`${key}=${value}`] : []));
            return `${body.trimEnd()}\n\n${OPENING}${[kind, ...fields].join(' ')}${CLOSING}`;
        },
        read(kind, body) {
            const text = body?.trimEnd() ?? '';
            const start = text.lastIndexOf('\n') + 1;
            const opening = `${OPENING}${kind} `;
            if (!text.startsWith(opening, start) || !text.endsWith(CLOSING))
                return undefined;
            const fields = text.slice(start + opening.length, -CLOSING.length).split(' ');
            const marker = Object.fromEntries(fields.map((field) => field.split('=')));
            return marker.use === use ? { body: text.slice(0, start).trimEnd(), marker } : undefined;
        },
    };
}
/** Stands for users' text in a marker, where the text itself could close the comment. */
function digest(text) {
    return (0,external_node_crypto_.hash)('sha256', text).slice(0, 10);
}

;// CONCATENATED MODULE: ./src/github/settings.ts







/** The inputs that override the config file's keys of the same names. */
const SETTING_INPUTS = [
    'threshold',
    'rubric',
    'gate',
    'language',
    'agents',
    'status-name',
    'comment',
    'check-run',
    'sarif-file',
    'model',
    'model-base-url',
    'scenarios',
];
const LONGEST_CAUSE = 300;
/** The base's settings apply, so that a change cannot set its own gate. The change's must load. */
async function settingsFor({ runner, target }, { settingsSource, source, base, pull }) {
    const current = await load(runner, settingsSource);
    // A push is judged by its own settings.
    const touched = new Set(target.kind === 'push' ? [] : base?.changes.flatMap(source_source/* pathsOf */.wG));
    const edited = current.paths.filter((path) => touched.has(path));
    if (edited.length === 0) {
        if (!current.error)
            return { configuration: current.configuration, notes: [], findings: [] };
        const isAbsent = pull && /there is no file "[^"]*"$/.test(current.error.message);
        if (!isAbsent)
            throw current.error;
        const where = `on the base branch ${(0,util_text/* quote */.hD)(pull.baseBranch)}, where settings are read`;
        throw new errors/* UsageError */.eb(`${current.error.message} ${where}`);
    }
    const proposed = await load(runner, source);
    if (current.error) {
        if (proposed.error)
            throw proposed.error;
        const note = `The base branch's settings do not load (${(0,util_text/* quote */.hD)(current.error.message, LONGEST_CAUSE)}). This pull request repairs them, and was reviewed under the default settings.`;
        return { configuration: await defaults(runner, settingsSource), notes: [note], findings: [] };
    }
    const files = (0,util_text/* quotedList */.p4)(edited);
    const note = `This pull request edits ${files}, which takes effect after merging. This review used the base branch's settings.`;
    const findings = proposed.error ? [findingOf(proposed.error, proposed.paths, edited)] : [];
    return { configuration: current.configuration, notes: [note], findings };
}
/** Whether a file is worth fetching with the settings, before they say which rubrics they use. */
function mayHoldSettings(inputs, path) {
    const isNamed = ['config', 'rubric'].some((name) => inputs.input(name)?.includes(path));
    return /^\.github\/[^/]+\.ya?ml$/.test(path) || isNamed;
}
/** The name for an `error` status. */
async function fallbackStatusName({ runner, commits, target }) {
    return statusNameIn(runner, async () => commits.open(await commits.list(settingsRefOf(target))));
}
function settingsRefOf(target) {
    if (target.kind === 'pull')
        return target.pull.baseBranch;
    return target.kind === 'queue' ? target.base : target.head;
}
/** A config file that does not load may still say which status is required. */
async function statusNameIn(inputs, open) {
    const fromFile = async () => {
        const [source, named] = [await open(), inputs.input('config')];
        const paths = named ? [named] : settings/* DEFAULT_CONFIG_PATHS */._X;
        const text = (await Promise.all(paths.map((path) => (0,source_source/* readText */.yR)(source, path)))).find(Boolean);
        return dist/* parseDocument */.Tp(text ?? '').get('status-name');
    };
    const schema = settings/* settingsSchema */.dP.shape['status-name'];
    const name = inputs.input('status-name') ?? (await fromFile().catch(() => undefined));
    return schema.safeParse(name).data ?? schema.parse(undefined);
}
async function load(inputs, source) {
    const paths = new Set();
    const read = (path) => {
        paths.add(path.replace(/^\.\//, ''));
        return (0,source_source/* readText */.yR)(source, path);
    };
    try {
        const request = { overrides: overridesOf(inputs), path: inputs.input('config'), read };
        const configuration = await (0,config_configuration/* loadConfiguration */.v)(request);
        return { configuration, paths: [...paths] };
    }
    catch (error) {
        if (error instanceof errors/* UsageError */.eb)
            return { error, paths: [...paths] };
        throw error;
    }
}
/** The default settings with the workflow's inputs, under the status name that the base requires. */
async function defaults(inputs, base) {
    const statusName = await statusNameIn(inputs, () => Promise.resolve(base));
    const overrides = { ...overridesOf(inputs), 'status-name': statusName };
    const read = async (path) => inputs.input('rubric')?.includes(path) ? (0,source_source/* readText */.yR)(base, path) : undefined;
    try {
        return await (0,config_configuration/* loadConfiguration */.v)({ overrides, read });
    }
    catch (error) {
        if (!(error instanceof errors/* UsageError */.eb))
            throw error;
        // These inputs can name a rubric that is itself broken, or depend on the file that is.
        const dependent = { rubric: undefined, threshold: undefined, scenarios: undefined };
        return (0,config_configuration/* loadConfiguration */.v)({ overrides: { ...overrides, ...dependent } });
    }
}
function overridesOf(inputs) {
    return Object.fromEntries(SETTING_INPUTS.map((name) => [name, inputs.input(name)]));
}
/** At the file and line that the error starts with, or else on the file that was edited. */
function findingOf({ message }, read, edited) {
    const [, named = '', number, rest = message] = /^(?:\.\/)?(.+?):(\d+): (.*)/s.exec(message) ?? [];
    const isPlaced = read.includes(named);
    const cause = isPlaced ? rest : message;
    return {
        rule: 'settings-load',
        dimension: 'repository',
        severity: 'error',
        path: isPlaced ? named : (edited[0] ?? ''),
        ...(isPlaced && { line: Number(number), endLine: Number(number) }),
        title: 'Repair the settings',
        message: `After merging, the settings would not load: ${(0,util_text/* quote */.hD)(cause, LONGEST_CAUSE)}.`,
        why: 'Every later review would end in an error until they are repaired.',
        fingerprint: digest(cause),
        status: 'new',
    };
}

;// CONCATENATED MODULE: ./src/github/range.ts












/** Limits on what is fetched before it is known to be needed. */
const MOST_PREFETCHED = { skills: 1000, otherFiles: 200, bytesOfAFile: 100_000 };
async function rangeOf(run) {
    const { github, commits, runner, target } = run;
    const [ids, head] = await allFinished([commitsOf(github, target), commits.list(target.head)]);
    const [settings, mergeBase, tip] = await allFinished([
        commits.list(ids.settings),
        ids.mergeBase === undefined ? undefined : commits.list(ids.mergeBase),
        ids.tip === undefined ? undefined : commits.list(ids.tip),
    ]);
    const changedFiles = (0,collections/* once */.Oo)(async () => target.kind === 'pull' ? listFiles(github, target.pull.number) : (ids.files ?? []));
    const trees = mergeBase && { head, mergeBase, tip: tip ?? mergeBase };
    // One round trip fetches the settings, the links and the skills, which are read one by one later.
    const exact = trees ? changesBetween(trees.mergeBase, head) : [];
    const skillFiles = trees ? filesToScore(trees, exact) : [];
    const mayRename = ['added', 'removed'].every((status) => exact.some((change) => change.status === status));
    const [listed] = await allFinished([
        mayRename || skillFiles.length > 0 ? changedFiles() : [],
        commits.prefetch([
            ...[...settings, ...head].filter(({ path }) => mayHoldSettings(runner, path)),
            ...[...settings, ...head, ...(mergeBase ?? [])].filter(({ mode }) => mode === tree/* LINK */.ps),
            ...skillFiles,
        ]),
    ]);
    const changes = trees ? changesBetween(trees.mergeBase, head, listed) : [];
    const merged = trees && (await mergeTrees(commits, trees, changes));
    const [source, settingsSource] = await allFinished([
        commits.open(merged?.after ?? head),
        commits.open(settings),
    ]);
    const ofBase = source.entries.filter(({ commit }) => commit !== target.head);
    return {
        source,
        fromBase: new Map(ofBase.map(({ path, commit }) => [path, commit])),
        settingsSource,
        base: merged && {
            commit: ids.mergeBase ?? ids.settings,
            changes,
            open: (0,collections/* once */.Oo)(() => commits.open(merged.before)),
        },
        pull: ids.pull,
        changedFiles,
    };
}
async function commitsOf(github, target) {
    const { head } = target;
    if (target.kind === 'pull')
        return commitsOfPull(github, target.pull, head);
    if (target.kind === 'queue') {
        const { base, pullNumber } = target;
        const [{ mergeBase = base, files }, pull] = await allFinished([
            compare(github, base, head),
            // It is only read for the override label, so a token that may not read it does without.
            pullNumber === undefined ? undefined : unlessRefused(fetchPull(github, pullNumber)),
        ]);
        return { settings: base, mergeBase, files, pull };
    }
    const base = target.kind === 'push' ? target.base : undefined;
    // After a forced push, the earlier commit may be gone or unrelated.
    const comparison = base ? await unlessMissing(compare(github, base, head)) : undefined;
    return { settings: head, mergeBase: comparison?.mergeBase, files: comparison?.files };
}
async function commitsOfPull(github, inEvent, head) {
    const compareWith = ({ baseBranch }) => unlessMissing(compare(github, baseBranch, head));
    const [pull, early] = await allFinished([
        fetchPull(github, inEvent.number),
        compareWith(inEvent),
    ]);
    const current = pull.baseBranch === inEvent.baseBranch ? early : await compareWith(pull);
    // A merged head is part of its base branch, and a branch can be gone.
    const { tip, mergeBase = pull.baseCommit } = pull.isOpen && current ? current : await compare(github, pull.baseCommit, head);
    return { settings: tip, tip, mergeBase, pull };
}
async function listFiles(github, number) {
    const request = { ...github.repository, ...PAGE, pull_number: number };
    return (await unlessTooSlow(github.paginate(github.rest.pulls.listFiles, request))) ?? [];
}
/** If the changes touch a skill: every SKILL.md, and the small files of the skills that they touch. */
function filesToScore({ head, mergeBase, tip }, changes) {
    const entries = (0,collections/* uniqueBy */.pD)([...tip, ...mergeBase, ...head], ({ sha, path }) => sha + path);
    const skills = entries.filter(({ path }) => (0,paths/* isSkillFile */.C_)(path));
    const folders = new Set(skills.map(({ path }) => (0,paths/* folderOf */.yS)(path)));
    const skillFolderOf = (path) => [...(0,paths/* foldersAbove */.Zv)(path)].find((folder) => folders.has(folder));
    const touched = new Set(changes.flatMap(source_source/* pathsOf */.wG).flatMap((path) => skillFolderOf(path) ?? []));
    if (touched.size === 0)
        return [];
    const bundled = entries
        .filter(({ path, size }) => size > 0 && size <= MOST_PREFETCHED.bytesOfAFile && !(0,paths/* isSkillFile */.C_)(path))
        .filter(({ path }) => touched.has(skillFolderOf(path) ?? '/'))
        .sort((left, right) => left.size - right.size);
    return [
        ...skills.slice(0, MOST_PREFETCHED.skills),
        ...bundled.slice(0, MOST_PREFETCHED.otherFiles),
    ];
}

;// CONCATENATED MODULE: ./src/github/assess.ts




function passes({ report, overriddenBy }) {
    return report.passed || overriddenBy !== undefined;
}
async function assess(run, { asksModel = true } = {}) {
    const { runner, target } = run;
    const range = await rangeOf(run);
    const { source, settingsSource, base, pull } = range;
    const { configuration, notes, findings } = await settingsFor(run, range);
    const request = {
        configuration,
        cwd: runner.workspace,
        env: runner.env,
        apiKey: runner.input('model-api-key'),
        isBaseUrlGiven: runner.input('model-base-url') !== undefined,
        isFork: pull?.isFork,
        // A push has already been made, so its own overrides stand.
        base: base && target.kind !== 'push' ? { ...base, source: settingsSource } : undefined,
    };
    const model = asksModel ? await (0,enricher/* createEnricher */.t)(request) : undefined;
    const scored = await (0,review/* review */.N)({ source, configuration, base, enrich: model?.enrich });
    const reviewed = model ? model.finish(scored) : scored;
    const report = {
        ...reviewed,
        passed: reviewed.passed && findings.length === 0,
        findings: [...findings, ...reviewed.findings],
        notes: [...reviewed.notes, ...notes],
    };
    return { report, configuration, range };
}

// EXTERNAL MODULE: ./src/report/inert.ts
var inert = __webpack_require__(51822);
;// CONCATENATED MODULE: ./src/github/log.ts




const SECRET_INPUTS = ['github-token', 'model-api-key'];
const LONGEST_ERROR = 500;
function openLog(runner) {
    const secrets = SECRET_INPUTS.flatMap((name) => runner.input(name) ?? []);
    for (const secret of secrets)
        runner.mask(secret);
    return {
        print(line) {
            runner.print((0,inert/* inert */.tJ)(line));
        },
        annotate(level, message, { title, file, ...lines } = {}) {
            const text = message.split('\n').map(inert/* inert */.tJ).join('\n');
            const heading = title === undefined ? {} : { title: (0,inert/* inert */.tJ)(title) };
            if (file === undefined)
                runner.annotate(level, text, heading);
            else if ((0,inert/* inert */.tJ)(file) === file)
                runner.annotate(level, text, { ...heading, file, ...lines });
            else
                runner.annotate(level, `${(0,inert/* inert */.tJ)(file)}: ${text}`, heading);
        },
        describe(error) {
            const { response } = (error ?? {});
            const status = statusOf(error);
            const cause = response ? `GitHub answered ${String(status)}: ` : 'GitHub did not answer: ';
            const message = secrets.reduce((text, secret) => text.replaceAll(secret, '***'), (status === undefined ? '' : cause) + (0,errors/* messageOf */.bD)(error));
            return (0,util_text/* truncate */.xv)((0,inert/* inert */.tJ)(message), LONGEST_ERROR);
        },
    };
}

// EXTERNAL MODULE: ./src/report/phrases.ts
var phrases = __webpack_require__(64792);
// EXTERNAL MODULE: ./src/report/verdict.ts
var report_verdict = __webpack_require__(13068);
// EXTERNAL MODULE: ./src/report/markdown/nodes.ts + 1 modules
var nodes = __webpack_require__(35960);
;// CONCATENATED MODULE: ./src/report/comment/inline.ts




// Together these keep a comment under GitHub's limit, whatever the skill holds.
const MOST_FIX_BYTES = 20_000;
const MOST_CHARACTERS = 1000;
const MOST_PLACES = 12;
const FIXED = '✅ **Fixed.**';
const SUGGESTION_FENCE = /^([ >]*(?:`{3,}|~{3,}) *)suggestion\b.*/gim;
/**
 * An inline comment. With `suggest`, it must be anchored on exactly the lines of the fix. It also
 * stands for the findings in `alike`.
 */
function renderFindingComment(finding, { suggest, alike = [] }) {
    const { severity, title, rule, fix, advice, model } = finding;
    const words = (text) => nodes/* message */.iU((0,util_text/* truncate */.xv)(text, MOST_CHARACTERS));
    const footer = [
        ['Rule ', nodes/* code */.aY(rule)],
        model && ['from the model ', nodes/* code */.aY(model)],
        fix && !fix.safe && 'this fix may change the meaning, so read it first',
    ];
    return nodes/* serialise */.GY(nodes/* paragraph */.FY(phrases/* SEVERITY_ICONS */.J3[severity], ' ', nodes/* strong */.ko(phrases/* SEVERITY_NAMES */.tQ[severity], ': ', words(title))), nodes/* paragraph */.FY(words(finding.message)), nodes/* paragraph */.FY(nodes/* strong */.ko('Why it matters:'), ' ', words(finding.why)), fixOf(finding, suggest), otherPlaces(alike), !fix && advice !== undefined && nodes/* paragraph */.FY(nodes/* strong */.ko('Guidance:'), ' ', words(advice)), nodes/* paragraph */.FY(nodes/* small */.EX(nodes/* joined */.oR(footer, ' · '))));
}
function fixOf({ fix }, suggest) {
    if (!fix)
        return [];
    if (Buffer.byteLength(fix.text) > MOST_FIX_BYTES) {
        return nodes/* paragraph */.FY('The fix is too long to show here; it is in the JSON report.');
    }
    if (suggest)
        return nodes/* verbatimBlock */.Uf(fix.text, 'suggestion');
    return [nodes/* paragraph */.FY((0,phrases/* describeEdit */.OA)(fix)), fix.text !== '' && nodes/* verbatimBlock */.Uf(fix.text, 'text')];
}
function otherPlaces(alike) {
    if (alike.length === 0)
        return [];
    const places = alike
        .slice(0, MOST_PLACES)
        .map((each) => nodes/* code */.aY((0,util_text/* truncate */.xv)((0,phrases/* locationOf */.hD)(each), MOST_CHARACTERS)));
    const more = alike.length - places.length;
    const command = `skill-scorecard fix${alike.every(({ fix }) => fix?.safe) ? '' : ' --unsafe'}`;
    return nodes/* paragraph */.FY(nodes/* strong */.ko(`The same in ${(0,util_text/* plural */.LS)(alike.length, 'other place')}:`), ' ', nodes/* joined */.oR([...places, more > 0 && `and ${more} more`], ', '), '.', alike.every(({ fix }) => fix) && [' ', nodes/* code */.aY(command), ' corrects them all.']);
}
/** An earlier comment, collapsed under "Fixed", with its suggestion turned into plain code. */
function renderFixedComment(earlierBody) {
    if (earlierBody.startsWith(FIXED))
        return earlierBody;
    const earlier = earlierBody.trim().replace(SUGGESTION_FENCE, '$1text');
    return `${FIXED}\n\n<details><summary>What this comment said</summary>\n\n${earlier}\n\n</details>`;
}
/** A finding as plain text, for an annotation. Each of its lines is inert. */
function describeFinding({ message, why, fix, advice, model }) {
    const lines = [message, `Why it matters: ${why}`];
    if (fix)
        lines.push((0,phrases/* describeEdit */.OA)(fix), ...(fix.text ? (0,util_text/* truncate */.xv)(fix.text, MOST_CHARACTERS).split('\n') : []));
    else if (advice)
        lines.push(`Guidance: ${advice}`);
    if (model)
        lines.push(`From the model ${model}.`);
    return lines.map((line) => (0,inert/* inert */.tJ)((0,util_text/* truncate */.xv)(line, MOST_CHARACTERS))).join('\n');
}

// EXTERNAL MODULE: ./src/review/queries.ts
var queries = __webpack_require__(48160);
// EXTERNAL MODULE: ./src/rubric/verify-fixes.ts
var verify_fixes = __webpack_require__(57398);
;// CONCATENATED MODULE: ./src/github/annotations.ts



/** The runner shows no more than this of each level for one step. */
const MOST_OF_A_LEVEL = 10;
/** What the gate saw in these skills: errors first, and new findings before old. */
function findingsByUrgency(skills) {
    return skills
        .flatMap(queries/* gatingFindings */.dh)
        .sort((left, right) => (0,verify_fixes/* bySeverity */.Np)(left, right) || (0,queries/* newFirst */.$h)(left, right));
}
/** Shows findings where no comment can. Old ones are shown only for a skill that fails. */
function annotateFindings(log, { report, range }) {
    const { skills } = report;
    const findings = [
        ...report.findings.filter(({ status }) => !report.passed || status !== 'existing'),
        ...findingsByUrgency(skills.filter(({ passed }) => !passed)),
        ...findingsByUrgency(skills.filter(({ passed }) => passed)).filter(({ status }) => status !== 'existing'),
        ...skills.flatMap(({ review }) => review?.defects ?? []),
    ];
    for (const level of ['error', 'warning']) {
        const ofLevel = findings.filter(({ severity }) => severity === level);
        for (const finding of ofLevel.slice(0, MOST_OF_A_LEVEL)) {
            const { title, path: file, line: startLine, endLine } = atHead(finding, range);
            log.annotate(level, describeFinding(finding), { title, file, startLine, endLine });
        }
    }
}
/** Annotations are shown on the head, where the lines of the base branch's version do not apply. */
function atHead(finding, { fromBase }) {
    return fromBase.has(finding.path) ? { ...finding, line: undefined, endLine: undefined } : finding;
}

;// CONCATENATED MODULE: ./src/github/target.ts



const EVENTS = 'pull_request, pull_request_target, merge_group, push, schedule, workflow_dispatch or workflow_run';
async function targetOf(github, event, pullNumber) {
    const payload = event.payload;
    if (pullNumber !== undefined)
        return reviewOf(await namedPull(github, pullNumber));
    if (payload.pull_request) {
        const { number, head, base } = payload.pull_request;
        // An event written by hand, for a local runner, often has only the number.
        const isWhole = head?.sha !== undefined && base?.ref !== undefined;
        return reviewOf(isWhole ? pullOf(github, payload.pull_request) : await fetchPull(github, number));
    }
    if (payload.workflow_run) {
        return relayOf(github, payload.workflow_run, payload.repository?.default_branch);
    }
    if (payload.merge_group) {
        const { head_sha: head, base_sha: base, head_ref: ref = '' } = payload.merge_group;
        const number = /\/pr-(\d+)-[\da-f]+$/.exec(ref)?.[1];
        return { kind: 'queue', head, base, pullNumber: Number(number) || undefined };
    }
    if (event.name === 'push') {
        if (payload.deleted)
            return { kind: 'skip', reason: 'The push deleted a branch or a tag.' };
        const isNew = /^0*$/.test(payload.before ?? '');
        return { kind: 'push', head: event.sha, base: isNew ? undefined : payload.before };
    }
    if (event.name === 'workflow_dispatch' || event.name === 'schedule') {
        return { kind: 'audit', head: event.sha };
    }
    throw new errors/* UsageError */.eb(`the "${event.name}" event names nothing to review; give pr-number, or run on ${EVENTS}`);
}
/** A push or an audit has a status of its own, so that it never overwrites a pull request's. */
function statusContext({ kind }, statusName) {
    return kind === 'push' || kind === 'audit' ? `${statusName}/${kind}` : statusName;
}
function reviewOf(pull) {
    return { kind: 'pull', head: pull.head, pull };
}
async function namedPull(github, text) {
    const number = /^#?([1-9]\d{0,9})$/.exec(text)?.[1];
    if (!number) {
        throw new errors/* UsageError */.eb(`pr-number: "${text}" is not a number; give a pull request's, such as 42`);
    }
    const pull = await unlessMissing(fetchPull(github, Number(number)));
    if (!pull)
        throw new errors/* UsageError */.eb(`pr-number: this repository has no pull request ${number}`);
    return pull;
}
/** Reviews the pull request of an earlier run whose token could not write. Only its head is trusted. */
async function relayOf(github, run, defaultBranch) {
    const skip = (reason) => ({ kind: 'skip', reason });
    if (run.event !== 'pull_request')
        return skip('The run was not for a pull request.');
    const repository = run.head_repository?.full_name;
    if (repository === undefined)
        return skip('The fork has been deleted.');
    if (!isFork(github, repository) && run.actor?.login !== 'dependabot[bot]') {
        return skip("The pull request's own run could post its review.");
    }
    const head = { repository, branch: run.head_branch, commit: run.head_sha };
    const pulls = await findPulls(github, head);
    // Of several pull requests from that branch, the one into the default branch matters most.
    const pull = pulls.find(({ baseBranch }) => baseBranch === defaultBranch) ?? pulls[0];
    if (!pull)
        return skip('No open pull request has that commit as its head any more.');
    return { ...reviewOf(pull), isRelayed: true };
}

// EXTERNAL MODULE: ./src/report/comment/columns.ts
var columns = __webpack_require__(16487);
// EXTERNAL MODULE: ./src/report/comment/context.ts
var comment_context = __webpack_require__(42259);
// EXTERNAL MODULE: ./src/report/comment/notes.ts
var notes = __webpack_require__(92993);
// EXTERNAL MODULE: ./src/report/comment/scorecard.ts + 7 modules
var scorecard = __webpack_require__(6503);
;// CONCATENATED MODULE: ./src/report/comment/audit.ts









const BAR_LENGTH = 24;
const COMMON_RULES = 5;
const UNFOLDED_ROWS = 100;
/** Every skill of a repository: how the grades are spread, what is most often wrong, and a ranking. */
function renderAudit(report, options) {
    const context = (0,comment_context/* renderContext */.w)(report, options);
    return (0,scorecard/* composeComment */.Sq)(context, {
        verdict: (0,notes/* verdictHeading */.G8)(context),
        overview: report.skills.length > 0 && [
            nodes/* heading */.R_(4, 'Grade distribution'),
            distributionTable(context),
            commonFaults(report),
            nodes/* heading */.R_(4, 'Ranking, with failures and the lowest scores first'),
        ],
        columns: [rankColumn(report), ...(0,columns/* columnsOf */.P)(context)],
        unfoldedRows: UNFOLDED_ROWS,
    });
}
function distributionTable({ report, rubrics }) {
    const grades = (0,queries/* distributionOf */.AO)(report, rubrics);
    const most = Math.max(...grades.map(({ count }) => count));
    const rows = grades.map(({ grade, count }) => [
        nodes/* strong */.ko(grade),
        (0,util_text/* formatNumber */.ZV)(count),
        `${'█'.repeat(Math.ceil((BAR_LENGTH * count) / most))} ${Math.round((100 * count) / report.skills.length)}%`.trim(),
    ]);
    return nodes/* table */.tp(['Grade', 'Skills', 'Share'], rows, ['center', 'right']);
}
function commonFaults({ skills }) {
    const oncePerSkill = skills.flatMap((skill) => (0,collections/* uniqueBy */.pD)((0,queries/* gatingFindings */.dh)(skill).filter(queries/* isSerious */.$7), ({ rule }) => rule));
    const rows = [...(0,collections/* groupBy */.$z)(oncePerSkill, ({ rule }) => rule)]
        .sort(([one, ones], [other, others]) => others.length - ones.length || (0,util_text/* compareText */.n6)(one, other))
        .slice(0, COMMON_RULES)
        .map(([rule, [first, ...rest]]) => [
        first && [phrases/* SEVERITY_ICONS */.J3[first.severity], ' ', nodes/* message */.iU(first.title)],
        nodes/* code */.aY(rule),
        (0,util_text/* formatNumber */.ZV)(rest.length + 1),
    ]);
    if (rows.length === 0)
        return [];
    return [
        nodes/* heading */.R_(4, 'Most common errors and warnings'),
        nodes/* table */.tp(['Change', 'Rule', 'Skills'], rows, [null, null, 'right']),
    ];
}
/** 1 is the best. Equal scores share a rank. */
function rankColumn({ skills }) {
    const scores = skills
        .map(({ scorecards }) => scorecards[0].score)
        .sort((left, right) => right - left);
    const ranks = new Map(scores.map((score, index) => [score, index + 1]).reverse());
    return {
        header: 'Rank',
        align: 'right',
        cell: ({ scorecards }) => ranks.get(scorecards[0].score),
    };
}

;// CONCATENATED MODULE: ./src/github/view.ts


/** GitHub's limits, less room for a marker. */
const MOST_BYTES = { comment: 60_000, checkRun: 60_000, summary: 1_000_000 };
/** The scorecard of a change, or the ranking of an audit. */
function renderView({ runner, target }, { report, configuration, range, overriddenBy }, place, inlineOf) {
    const render = target.kind === 'audit' ? renderAudit : scorecard/* renderScorecard */.Jd;
    const urlAt = (commit, path, line, endLine) => `${runner.repositoryUrl}/blob/${commit}/${encodePath(path)}${fragmentOf(line, endLine)}`;
    const { base } = range;
    return render(report, {
        rubrics: configuration.rubrics,
        maxBytes: MOST_BYTES[place],
        permalink: (path, ...lines) => urlAt(range.fromBase.get(path) ?? target.head, path, ...lines),
        basePermalink: base && ((...where) => urlAt(base.commit, ...where)),
        rulesUrl: rulesUrlOf(runner),
        inlineOf,
        isFull: place === 'summary',
        isComment: place === 'comment',
        overriddenBy,
        commit: target.head,
        detailsUrl: place === 'summary' ? undefined : runner.runUrl,
    });
}
/** The view and then, in the room that is left, the reports of the rubrics that have their own. */
async function renderSummary(run, outcome) {
    const view = renderView(run, outcome, 'summary');
    const { rubrics } = outcome.configuration;
    if (!rubrics.some(({ layout }) => layout))
        return view;
    const { renderFoldedReports } = await __webpack_require__.e(/* import() */ 281).then(__webpack_require__.bind(__webpack_require__, 37281));
    const room = MOST_BYTES.summary - Buffer.byteLength(view);
    return `${view}\n${renderFoldedReports(outcome.report, rubrics, room)}`;
}
/** The pages on the rules, at the version of the action that runs. A local action has none. */
function rulesUrlOf({ env, repositoryUrl }) {
    const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = env;
    if (!repository || !ref)
        return undefined;
    return `${new URL(repositoryUrl).origin}/${repository}/blob/${encodePath(ref)}/docs/rubrics`;
}
function encodePath(path) {
    return path.split('/').map(encodeURIComponent).join('/');
}
// Without `plain`, GitHub renders Markdown and has no line to go to.
function fragmentOf(line, endLine = line) {
    if (line === undefined || endLine === undefined)
        return '';
    return `?plain=1#L${line}${endLine > line ? `-L${endLine}` : ''}`;
}

;// CONCATENATED MODULE: ./src/github/check-run.ts







const ANNOTATIONS_A_REQUEST = 50;
/** A tenth of the requests that the workflow's token may make in an hour. */
const MOST_ANNOTATIONS = 5000;
const LONGEST_TITLE = 255;
const LONGEST_MESSAGE = 16_000;
const LEVELS = { error: 'failure', warning: 'warning', info: 'notice' };
async function postCheckRun(run, outcome, title) {
    const { github, target } = run;
    const { rest, repository } = github;
    // A check that shared the status's name would be required along with it.
    const name = `${statusContext(target, outcome.configuration.settings['status-name'])}/report`;
    const summary = renderView(run, outcome, 'checkRun');
    const all = [...outcome.report.findings, ...findingsByUrgency(outcome.report.skills)]
        .slice(0, MOST_ANNOTATIONS)
        .map((finding) => annotationOf(atHead(finding, outcome.range)));
    const outputFrom = (start) => ({
        title,
        summary,
        annotations: all.slice(start, start + ANNOTATIONS_A_REQUEST),
    });
    const externalId = (0,external_node_crypto_.randomUUID)();
    const check = {
        name,
        head_sha: target.head,
        external_id: externalId,
        status: 'completed',
        conclusion: passes(outcome) ? 'success' : 'failure',
        output: outputFrom(0),
    };
    const { id } = await github.writeOnce(async (once) => (await rest.checks.create({ ...repository, ...once, ...check })).data, async () => {
        const request = { ...repository, ref: target.head, check_name: name };
        const { data } = await rest.checks.listForRef(request);
        return data.check_runs.find(({ external_id }) => external_id === externalId);
    });
    // Each update appends, so a repeated one would show its annotations twice.
    const ofCheck = { ...repository, check_run_id: id };
    for (let start = ANNOTATIONS_A_REQUEST; start < all.length; start += ANNOTATIONS_A_REQUEST) {
        await github.writeOnce((once) => rest.checks.update({ ...ofCheck, ...once, output: outputFrom(start) }), async () => {
            const { data } = await rest.checks.get(ofCheck);
            return data.output.annotations_count > start ? data : undefined;
        });
    }
}
function annotationOf(finding) {
    const { path, line = 1, endLine = line, severity, title } = finding;
    return {
        path,
        start_line: line,
        end_line: endLine,
        annotation_level: LEVELS[severity],
        title: (0,util_text/* truncate */.xv)(title, LONGEST_TITLE),
        message: (0,util_text/* truncate */.xv)(describeFinding(finding), LONGEST_MESSAGE),
    };
}

// EXTERNAL MODULE: ./src/config/model-settings.ts + 1 modules
var model_settings = __webpack_require__(23009);
;// CONCATENATED MODULE: ./src/github/inline/defects.ts




// A model words a fault anew each time, and may quote other lines of it. So the comment on a
// defect is recognised by where it is, and its marker records the lines that were quoted.
/** A wrapped sentence or a short snippet may be quoted from a line or two away. */
const NEARBY_LINES = 2;
/** A shorter line, such as `fi` or a fence, is in too many places to tell one from another. */
const SHORTEST_LINE = 12;
const COMPARED_CHARACTERS = 200;
function isDefect(finding) {
    return finding.rule === model_settings/* DEFECT_RULE */.n;
}
function isOnDefect({ marker }) {
    return marker.rule === digest(model_settings/* DEFECT_RULE */.n);
}
function defectMarkerOf(defect) {
    const files = placesOf(defect).map(({ path }) => digest(path));
    return { files: files.join(), lines: quotedLinesOf(defect).map(digestOfLine).join() };
}
/** Finds each defect's earlier comment, by the surest sign first. A comment is used once. */
function pairDefects(defects, comments) {
    const pairs = new Map();
    const free = new Set(comments);
    for (const matches of [hasSameFingerprint, sharesQuotedLine, isNearby]) {
        for (const defect of defects.filter((each) => !pairs.has(each))) {
            const comment = [...free].find((each) => matches(defect, each));
            if (!comment)
                continue;
            pairs.set(defect, comment);
            free.delete(comment);
        }
    }
    return pairs;
}
function hasSameFingerprint({ fingerprint }, { marker }) {
    return fingerprint === marker.finding;
}
function sharesQuotedLine(defect, { marker }) {
    const earlier = marker.lines?.split(',') ?? [];
    return quotedLinesOf(defect).some((text) => text.trim().length >= SHORTEST_LINE && earlier.includes(digestOfLine(text)));
}
/** GitHub moves a comment with its line, and keeps the first number once the line is edited. */
function isNearby(defect, comment) {
    const last = comment.line ?? comment.original_line;
    if (comment.marker.state || !last)
        return false;
    const first = comment.start_line ?? last;
    return placesOf(defect).some(({ path, line, endLine }) => path === comment.path && line <= last + NEARBY_LINES && first - NEARBY_LINES <= endLine);
}
/**
 * Leaves out the comments on defects whose quoted lines all stand as they were. A model that does
 * not mention a fault again may only have missed it.
 */
async function withoutStandingDefects(comments, source) {
    const open = comments.filter((each) => isOnDefect(each) && !each.marker.state);
    if (open.length === 0)
        return [...comments];
    const paths = new Map(source.files.map(({ path }) => [digest(path), path]));
    const standing = new Set();
    for (const comment of open) {
        const { files = '', lines = '' } = comment.marker;
        const quotedPaths = files.split(',').flatMap((file) => paths.get(file) ?? []);
        const texts = await Promise.all(quotedPaths.map((path) => (0,source_source/* readText */.yR)(source, path)));
        const present = new Set(texts.flatMap((text = '') => text.split('\n').map(digestOfLine)));
        if (lines.split(',').every((line) => present.has(line)))
            standing.add(comment);
    }
    return comments.filter((comment) => !standing.has(comment));
}
function placesOf(defect) {
    return defect.related ? [defect, defect.related] : [defect];
}
function quotedLinesOf(defect) {
    return placesOf(defect).flatMap(({ excerpt }) => excerpt);
}
function digestOfLine(text) {
    return digest((0,util_text/* head */.d5)((0,util_text/* onOneLine */.GJ)(text).trim(), COMPARED_CHARACTERS));
}

;// CONCATENATED MODULE: ./src/github/conversation.ts



const WORKFLOW_BOT = 'github-actions[bot]';
/** The posts on one pull request, as one use of the action sees them. */
class Conversation {
    github;
    number;
    markers;
    /** Who the token is. Call it early, so that `list` need not wait for the answer afterwards. */
    viewer = (0,collections/* once */.Oo)(() => askLogin(fetchViewer(this.github)));
    user = (0,collections/* once */.Oo)(() => askLogin(fetchUser(this.github)));
    constructor(github, number, markers) {
        this.github = github;
        this.number = number;
        this.markers = markers;
    }
    /** Fetches our posts of one kind, oldest first. */
    async list(kind) {
        const marked = (await this.fetchAll(kind)).flatMap((posted) => {
            const read = this.markers.read(kind, posted.body);
            return read ? [{ ...posted, ...read }] : [];
        });
        if (marked.length === 0)
            return [];
        const authors = marked.flatMap(({ user }) => user?.login ?? []);
        const viewer = await this.viewer();
        const login = viewer.login ?? loginWithoutGraphql(viewer, await this.user(), authors);
        return marked.filter(({ user }) => isSameLogin(user?.login, login));
    }
    fetchAll(kind) {
        const { rest, repository, paginate } = this.github;
        const page = { ...repository, ...PAGE };
        if (kind === 'scorecard')
            return paginate(rest.issues.listComments, { ...page, issue_number: this.number });
        const ofPull = { ...page, pull_number: this.number };
        if (kind === 'review')
            return paginate(rest.pulls.listReviews, ofPull);
        return paginate(rest.pulls.listReviewComments, ofPull);
    }
}
/** GraphQL may drop the `[bot]` that REST shows. A person's login never matches a bot's. */
function isSameLogin(fromRest, login) {
    return fromRest === login || fromRest === `${login}[bot]`;
}
async function askLogin(request) {
    try {
        return { login: await request };
    }
    catch (error) {
        return isOutage(error) ? { outage: error } : {};
    }
}
async function fetchViewer(github) {
    const query = 'query Viewer { viewer { login } }';
    return (await github.graphql(query)).viewer?.login;
}
/** Only a person's token is answered here. An app's is refused. */
async function fetchUser(github) {
    return (await github.rest.users.getAuthenticated()).data.login;
}
/**
 * Assumes the workflow's own token, unless an outage may have hidden that it belongs to one of
 * `authors`, who wrote the posts with our marker. A wrong guess would post everything twice.
 */
function loginWithoutGraphql(viewer, user, authors) {
    if (user.login)
        return user.login;
    const couldBeAnApp = authors.some((login) => login.endsWith('[bot]'));
    const outage = user.outage ?? (couldBeAnApp ? viewer.outage : undefined);
    if (outage && !authors.includes(WORKFLOW_BOT))
        throw outage;
    return WORKFLOW_BOT;
}

// EXTERNAL MODULE: ./src/analysis/lines.ts
var analysis_lines = __webpack_require__(93621);
;// CONCATENATED MODULE: ./src/github/inline/anchors.ts

/** A comment shows every line that it spans, so a long finding is anchored at its start. */
const MOST_LINES_SHOWN = 8;
/** The hunks of each of these files, by the head's line numbers. */
async function hunksOf(files, source) {
    // The diff of a link shows its target's name, not the text that was scored.
    const patched = files.filter(({ filename, patch }) => patch && !source.links.has(filename));
    const contents = await source.read(patched.map(({ filename }) => filename));
    return new Map(patched
        .filter(({ filename }) => !hasLoneReturn(contents.get(filename)))
        .map(({ filename, patch = '' }) => [filename, parseHunks(patch)]));
}
/** Where GitHub accepts a comment on a finding: inside one hunk. */
function anchorOf(finding, hunks) {
    const { fix, line, endLine = line } = finding;
    if (fix && hunks.some((hunk) => hunk.line <= fix.line && fix.endLine <= hunk.endLine)) {
        return { line: fix.line, endLine: fix.endLine, suggests: true };
    }
    if (line === undefined || endLine === undefined)
        return undefined;
    const hunk = hunks.find((each) => (0,analysis_lines/* overlap */.EF)(each, { line, endLine }));
    if (!hunk)
        return undefined;
    const [first, last] = [Math.max(line, hunk.line), Math.min(endLine, hunk.endLine)];
    return { line: first, endLine: last - first < MOST_LINES_SHOWN ? last : first, suggests: false };
}
function parseHunks(patch) {
    return patch.split('\n').flatMap((text) => {
        const [, start, count = '1'] = /^@@ -\d+(?:,\d+)? \+(\d+)(?:,(\d+))? @@/.exec(text) ?? [];
        if (start === undefined || count === '0')
            return [];
        return [{ line: Number(start), endLine: Number(start) + Number(count) - 1 }];
    });
}
/** We count it as the end of a line and git does not, so our line numbers are not the diff's. */
function hasLoneReturn(bytes = new Uint8Array()) {
    return /\r(?!\n)/.test(Buffer.from(bytes).toString('latin1'));
}

;// CONCATENATED MODULE: ./src/github/inline/plan.ts





/** GitHub can answer a larger review with a 502, and more would overwhelm a reader. */
const MOST_COMMENTS = 30;
/** On a model's defects, which are less sure than the rest, in the whole pull request. */
const MOST_DEFECT_COMMENTS = 5;
/** As many keys as the body of a review can hold. */
const MOST_CONSIDERED = 4000;
/** Up to this many findings with one cause each get a comment, and so a suggestion. */
const MOST_OF_ONE_CAUSE = 3;
/** New errors and warnings that have no comment yet. */
function deservesComment({ finding, comment }) {
    return !comment && finding.severity !== 'info' && finding.status !== 'existing';
}
/**
 * Chooses the comments of one review. A finding that an earlier review left over gets a
 * comment only once fixes have made room under the cap.
 */
function planReview(tracked, hunks, leftEarlier, openDefectComments = 0) {
    const standing = tracked.filter(({ comment }) => comment);
    const suggested = (0,collections/* groupBy */.$z)(standing.flatMap(({ comment, finding: { path, fix } }) => fix && comment?.marker.has === 'suggestion' && comment.line !== null ? { path, ...fix } : []), ({ path }) => path);
    const anchored = tracked
        .flatMap((each) => {
        const anchor = anchorOf(each.finding, hunks.get(each.finding.path) ?? []);
        const isWanted = each.comment !== undefined || deservesComment(each);
        return anchor && isWanted ? [{ ...each, anchor }] : [];
    })
        .sort(byUrgency)
        .slice(0, MOST_CONSIDERED)
        .filter(deservesComment);
    const waiting = oneForEachCause(anchored, tracked);
    const chosen = new Set();
    let roomForDefects = MOST_DEFECT_COMMENTS - openDefectComments;
    const choose = (candidates, room) => {
        for (const candidate of candidates) {
            if (chosen.size >= room)
                return;
            const { anchor, finding } = candidate;
            const taken = suggested.get(finding.path) ?? [];
            // It waits for the other suggestion to be applied, and can then have one of its own.
            if (anchor.suggests && taken.some((lines) => (0,analysis_lines/* overlap */.EF)(lines, anchor)))
                continue;
            if (isDefect(finding) && roomForDefects-- <= 0)
                continue;
            if (anchor.suggests)
                suggested.set(finding.path, [...taken, anchor]);
            chosen.add(candidate);
        }
    };
    const isOld = ({ key }) => leftEarlier.has(key);
    const unseen = waiting.filter((each) => !isOld(each));
    choose(unseen, MOST_COMMENTS);
    choose(waiting.filter(isOld), MOST_COMMENTS - standing.length);
    return {
        comments: waiting.filter((each) => chosen.has(each)),
        leftOver: waiting.filter((each) => !chosen.has(each)).map(({ key }) => key),
    };
}
/** Of many findings with one cause, keeps the first, or none if one already has a comment. */
function oneForEachCause(candidates, tracked) {
    const byCause = (0,collections/* groupBy */.$z)(tracked.filter((each) => each.finding.cause && (each.comment ?? deservesComment(each))), ({ finding }) => finding.cause);
    const covered = new Set(tracked.flatMap(({ comment, finding }) => (comment ? finding.cause : [])));
    return candidates.flatMap((candidate) => {
        const { cause } = candidate.finding;
        const group = byCause.get(cause) ?? [];
        if (group.length <= MOST_OF_ONE_CAUSE)
            return candidate;
        if (covered.has(cause))
            return [];
        covered.add(cause);
        const others = group.filter(({ key }) => key !== candidate.key);
        return { ...candidate, alike: others.map(({ finding }) => finding) };
    });
}
function byUrgency(left, right) {
    return ((0,verify_fixes/* bySeverity */.Np)(left.finding, right.finding) ||
        Number(left.skill?.passed ?? false) - Number(right.skill?.passed ?? false) ||
        +right.anchor.suggests - +left.anchor.suggests);
}

;// CONCATENATED MODULE: ./src/github/inline/tracking.ts




/** Pairs the report's findings with the comments that earlier runs made on them. */
function matchComments(report, posted) {
    const comments = posted.filter((comment) => !isOnDefect(comment));
    const skills = new Map(report.skills.map((skill) => [idOf(skill), skill]));
    const byKey = (0,collections/* groupBy */.$z)(comments, ({ marker }) => keyOf(marker.skill, marker.finding));
    // A skill that the pull request adds can move between pushes, and no diff says where it was.
    const ofMovedSkills = (0,collections/* groupBy */.$z)(comments.filter(({ marker }) => !skills.has(marker.skill ?? '')), ({ marker }) => marker.finding);
    const ofRepository = report.findings.map((finding) => track(undefined, finding));
    const tracked = [...ofRepository, ...report.skills.flatMap(trackedFindingsOf)].map((each) => {
        const isAdded = each.skill?.change?.status === 'added';
        const comment = byKey.get(each.key)?.[0] ??
            (isAdded ? ofMovedSkills.get(each.finding.fingerprint)?.shift() : undefined);
        return { ...each, comment };
    });
    const stillOpen = new Set(tracked.flatMap(({ comment }) => comment ? keyOf(comment.marker.skill, comment.marker.finding) : []));
    const fixed = comments.filter(({ marker }) => !stillOpen.has(keyOf(marker.skill, marker.finding)) &&
        !report.waived.some(({ fingerprint }) => fingerprint === marker.finding) &&
        isKnownGone(marker, skills.get(marker.skill ?? '')));
    const defects = matchDefects(report, posted.filter(isOnDefect));
    return { tracked: [...tracked, ...defects.tracked], fixed: [...fixed, ...defects.fixed] };
}
/** A comment whose defect is not reported again is only a candidate: see `withoutStandingDefects`. */
function matchDefects({ skills }, comments) {
    const ids = new Set(skills.map(idOf));
    const free = new Set(comments);
    const tracked = skills.flatMap((skill) => {
        const { outcome = 'failed', defects = [], waived = [] } = skill.review ?? {};
        const isOwn = ({ marker }) => marker.skill === idOf(skill);
        const hasMoved = ({ marker }) => skill.change?.status === 'added' && !ids.has(marker.skill ?? '');
        const earlier = [...free].filter((comment) => isOwn(comment) || hasMoved(comment));
        const pairs = pairDefects([...defects, ...waived], earlier);
        for (const comment of outcome === 'failed' ? earlier : pairs.values())
            free.delete(comment);
        return defects.map((finding) => ({
            ...trackOpinion(skill, finding),
            comment: pairs.get(finding),
        }));
    });
    return { tracked, fixed: [...free] };
}
function markerOf({ skill, finding, isOpinion }, suggests) {
    return {
        skill: skill && idOf(skill),
        finding: finding.fingerprint,
        rule: digest(finding.rule),
        by: isOpinion ? 'model' : undefined,
        has: suggests ? 'suggestion' : undefined,
        ...(isDefect(finding) && defectMarkerOf(finding)),
    };
}
function track(skill, finding) {
    return { skill, finding, key: keyOf(skill && idOf(skill), finding.fingerprint) };
}
function trackOpinion(skill, finding) {
    return { ...track(skill, finding), isOpinion: true };
}
/** The gating scorecard's findings, with the rewrites that a model offers. */
function trackedFindingsOf(skill) {
    const { findings } = skill.scorecards[0];
    const rewrites = new Map((0,queries/* opinionOn */.MJ)(skill)
        ?.findings.filter(({ model, fix }) => model && fix)
        .map((finding) => [finding.fingerprint, finding]));
    const repeatable = findings.map((finding) => {
        const { fix, model } = rewrites.get(finding.fingerprint) ?? {};
        rewrites.delete(finding.fingerprint);
        return track(skill, fix && !finding.fix ? { ...finding, fix, model } : finding);
    });
    return [...repeatable, ...[...rewrites.values()].map((finding) => trackOpinion(skill, finding))];
}
/** A finding that is waived, or that can no longer be checked, has not been fixed. */
function isKnownGone({ by, rule, finding }, skill) {
    if (!skill)
        return true;
    const card = by === 'model' ? (0,queries/* opinionOn */.MJ)(skill) : skill.scorecards[0];
    if (!card)
        return false;
    const isUnchecked = Object.entries(card.outcomes).some(([id, outcome]) => outcome === 'not-assessed' && digest(id) === rule);
    const isThere = ({ fingerprint }) => fingerprint === finding;
    return !isUnchecked && !card.findings.some(isThere) && !card.waived.some(isThere);
}
/** Its path at the base, which stays the same however the pull request renames it. */
function idOf({ path, change }) {
    return digest(change?.previousPath ?? path);
}
function keyOf(skillId = '', fingerprint = '') {
    return digest(`${skillId} ${fingerprint}`);
}

;// CONCATENATED MODULE: ./src/github/inline/review.ts







/** Plans the review. `reviews` are our earlier ones, which record what they left over. */
async function prepareReview({ range }, tracked, reviews, openDefectComments) {
    const { source } = range;
    const paths = new Set(tracked.filter(deservesComment).map(({ finding }) => finding.path));
    const readable = new Set(source.files.flatMap(({ path, unreadable }) => (unreadable ? [] : path)));
    const changed = paths.size > 0 ? await range.changedFiles() : [];
    const files = changed.filter(({ filename }) => paths.has(filename) && readable.has(filename));
    const leftEarlier = new Set(reviews.flatMap(({ marker }) => marker.left?.split(',') ?? []));
    return planReview(tracked, await hunksOf(files, source), leftEarlier, openDefectComments);
}
/** Posts one review. It is all or nothing: GitHub refuses the whole for one bad anchor. */
async function postReview(conversation, commit, plan) {
    const { github, markers, number } = conversation;
    const id = digest([commit, ...plan.comments.map(({ key }) => key)].join());
    const review = {
        ...github.repository,
        pull_number: number,
        commit_id: commit,
        event: 'COMMENT',
        body: markers.add('review', reviewBody(plan), { id, left: plan.leftOver.join() }),
        comments: plan.comments.map((planned) => commentOf(conversation, planned)),
    };
    await github.writeOnce((once) => github.rest.pulls.createReview({ ...review, ...once }), async () => (await conversation.list('review')).find(({ marker }) => marker.id === id));
}
/** The body of the comment on a finding, with its marker. */
function bodyOf({ markers }, tracked, suggest) {
    const body = renderFindingComment(tracked.finding, { suggest, alike: tracked.alike });
    return markers.add('finding', body, markerOf(tracked, suggest));
}
function commentOf(conversation, planned) {
    const { line, endLine, suggests } = planned.anchor;
    return {
        path: planned.finding.path,
        body: bodyOf(conversation, planned, suggests),
        line: endLine,
        side: 'RIGHT',
        ...(line < endLine && { start_line: line, start_side: 'RIGHT' }),
    };
}
/** The review's body. It counts only this review's comments; the scorecard has the totals. */
function reviewBody({ comments, leftOver }) {
    const counts = (0,phrases/* countsOf */.mQ)(comments.map(({ finding }) => finding));
    const suggestions = comments.filter(({ anchor }) => anchor.suggests).length;
    const fixes = suggestions > 0 ? `, with ${(0,util_text/* plural */.LS)(suggestions, 'suggested fix', 'suggested fixes')}` : '';
    const more = leftOver.length > 0 ? ` ${leftOver.length} more did not fit: see the scorecard.` : '';
    return `This review comments on ${(0,util_text/* listOf */.c3)(counts)}${fixes}.${more}`;
}

;// CONCATENATED MODULE: ./src/github/inline/fixed.ts




/** GitHub refuses a GraphQL document with many mutations as too costly. */
const MUTATIONS_A_REQUEST = 10;
/** Marks the comments whose findings are fixed, and restores those whose findings are back. */
async function updateFixedComments(conversation, matched, threads) {
    const { github, markers } = conversation;
    const threadOf = ({ id }) => threads.get(String(id));
    const fixed = matched.fixed.filter(({ marker }) => marker.state !== 'resolved');
    const states = new Map(fixed.map((comment) => [comment, comment.marker.state]));
    const resolved = new Set(fixed.filter((comment) => threadOf(comment)?.isResolved));
    const mark = (comment) => {
        const state = resolved.has(comment) ? 'resolved' : 'fixed';
        if (states.get(comment) === state)
            return [];
        const marker = { ...comment.marker, has: undefined, state };
        return [edit(comment, markers.add('finding', renderFixedComment(comment.body), marker))];
    };
    const resolve = (comment) => {
        const thread = threadOf(comment);
        return thread ? [{ name: 'resolveReviewThread', comment, thread }] : [];
    };
    const restore = ({ comment, ...each }) => {
        if (!comment?.marker.state)
            return [];
        const thread = threadOf(comment);
        const isOurs = thread?.resolvedBy && isSameLogin(comment.user?.login, thread.resolvedBy.login);
        return [
            ...(isOurs ? [{ name: 'unresolveReviewThread', comment, thread }] : []),
            edit(comment, bodyOf(conversation, each, fitsFix(comment, each))),
        ];
    };
    // Resolving needs `contents: write`, which most jobs lack, so a few threads are tried first.
    // Their edits go in the same request, which is then often the only one.
    const open = fixed.filter((comment) => threadOf(comment)?.isResolved === false);
    const first = open.splice(0, MUTATIONS_A_REQUEST / 2);
    const done = await send(conversation, [...first.flatMap(mark), ...first.flatMap(resolve)]);
    if (done.some(({ name }) => name === 'resolveReviewThread')) {
        done.push(...(await send(conversation, open.flatMap(resolve))));
    }
    for (const { name, comment } of done) {
        if (name === 'resolveReviewThread')
            resolved.add(comment);
        else
            states.set(comment, 'fixed');
    }
    const rest = [...fixed.flatMap(mark), ...matched.tracked.flatMap(restore)];
    const made = new Set(await send(conversation, rest));
    for (const mutation of rest) {
        if (made.has(mutation) || !('body' in mutation))
            continue;
        const request = { ...github.repository, comment_id: mutation.comment.id, body: mutation.body };
        await unlessMissing(github.rest.pulls.updateReviewComment(request));
    }
}
function edit(comment, body) {
    return { name: 'updatePullRequestReviewComment', comment, body };
}
/** Sends mutations in order, a few to a request, until one fails. Gives those that were made. */
async function send({ github }, mutations) {
    const made = [];
    for (let start = 0; start < mutations.length; start += MUTATIONS_A_REQUEST) {
        const batch = mutations.slice(start, start + MUTATIONS_A_REQUEST);
        const bodies = Object.fromEntries(batch.flatMap((each, index) => ('body' in each ? [[`b${index}`, each.body]] : [])));
        const variables = Object.keys(bodies).map((name) => `$${name}: String!`);
        const declared = variables.length > 0 ? `(${variables.join(', ')})` : '';
        const document = `mutation Settle${declared} { ${batch.map(fieldOf).join('\n')} }`;
        const data = await github.graphql(document, bodies).catch(() => null);
        if (!data)
            break;
        made.push(...batch.filter((_, index) => data[`m${index}`]));
    }
    return made;
}
function fieldOf(mutation, index) {
    const [input, result] = 'body' in mutation
        ? [
            `pullRequestReviewCommentId: ${JSON.stringify(mutation.comment.node_id)}, body: $b${index}`,
            'pullRequestReviewComment',
        ]
        : [`threadId: ${JSON.stringify(mutation.thread.id)}`, 'thread'];
    return `m${index}: ${mutation.name}(input: { ${input} }) { ${result} { id } }`;
}
/** Whether the comment is anchored on exactly the lines that the finding's fix replaces. */
function fitsFix({ line, start_line }, { finding: { fix } }) {
    return fix !== undefined && line === fix.endLine && (start_line ?? line) === fix.line;
}

;// CONCATENATED MODULE: ./src/github/inline/threads.ts
const THREADS = `query Threads($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) { pullRequest(number: $number) {
    reviewThreads(first: 100, after: $after) {
      pageInfo { hasNextPage endCursor }
      nodes { id isResolved resolvedBy { login } comments(first: 1) { nodes { fullDatabaseId } } }
} } } }`;
/** The pull request's review threads, by the id of their first comments. */
async function fetchThreads({ github, number }) {
    const threads = new Map();
    let after = null;
    do {
        const variables = { ...github.repository, number, after };
        const data = await github.graphql(THREADS, variables);
        const page = data.repository?.pullRequest?.reviewThreads;
        for (const thread of page?.nodes ?? [])
            threads.set(String(thread.comments.nodes[0]?.fullDatabaseId), thread);
        after = page?.pageInfo.hasNextPage ? page.pageInfo.endCursor : null;
    } while (after !== null);
    return threads;
}

;// CONCATENATED MODULE: ./src/github/scorecard-comment.ts

/** Two runs at once can each post a scorecard. This keeps the first and deletes the rest. */
async function keepFirstScorecard({ github: { rest, repository } }, [first, ...extras]) {
    for (const { id } of extras) {
        await unlessMissing(rest.issues.deleteComment({ ...repository, comment_id: id }));
    }
    return first;
}
/** Edits the scorecard in place, or posts it if there is none. */
async function writeScorecard(conversation, earlier, markdown, marker) {
    const { github, markers, number } = conversation;
    const { rest, repository } = github;
    const text = markdown.trimEnd();
    const body = markers.add('scorecard', text, marker);
    if (earlier && markers.add('scorecard', earlier.body, earlier.marker) === body)
        return earlier;
    const edited = earlier &&
        (await unlessMissing(rest.issues.updateComment({ ...repository, comment_id: earlier.id, body })));
    if (edited)
        return { ...earlier, body: text, marker };
    const { id, html_url } = await github.writeOnce(async (once) => (await rest.issues.createComment({ ...repository, ...once, issue_number: number, body }))
        .data, async () => (await conversation.list('scorecard')).at(0));
    return { id, html_url, body: text, marker };
}

;// CONCATENATED MODULE: ./src/github/comments.ts









const NO_REVIEW = { comments: [], leftOver: [] };
/** Reads it all at once. Undefined when there is nothing to say and no scorecard to correct. */
async function readPosts(conversation, { skills, removed, findings }, currentPull) {
    const listing = conversation.list('scorecard');
    const isEmpty = skills.length + removed.length + findings.length === 0;
    if (isEmpty && (await listing).length === 0)
        return undefined;
    const [pull, scorecards, comments, reviews, threads] = await allFinished([
        currentPull(),
        listing,
        conversation.list('finding'),
        conversation.list('review'),
        // Without GraphQL, comments are still marked fixed, and a later run resolves their threads.
        fetchThreads(conversation).catch(() => new Map()),
        conversation.viewer(),
    ]);
    return { conversation, pull, scorecards, comments, reviews, threads };
}
/** Brings the scorecard and the inline comments up to date. Gives the scorecard's address. */
async function updateComments(run, decision, posts, writes) {
    const { log, target } = run;
    const { conversation, pull } = posts;
    if (pull.head !== target.head) {
        log.print('The pull request has a newer commit, whose run comments.');
        return undefined;
    }
    const matched = matchComments(decision.report, posts.comments);
    const fixed = await withoutStandingDefects(matched.fixed, decision.range.source);
    const onDefects = posts.comments.filter((each) => isOnDefect(each) && !fixed.includes(each));
    const plan = pull.isDraft
        ? NO_REVIEW
        : await prepareReview(decision, matched.tracked, posts.reviews, onDefects.length);
    const shown = matched.tracked.filter(({ comment }) => comment && comment.line !== null);
    const render = (planned) => {
        const keyOf = ({ skill, finding }) => finding.fingerprint + (skill?.path ?? '');
        const kinds = new Map();
        for (const each of shown)
            kinds.set(keyOf(each), each.comment?.marker.has === 'suggestion' ? 'suggestion' : 'comment');
        for (const each of planned)
            kinds.set(keyOf(each), each.anchor.suggests ? 'suggestion' : 'comment');
        return renderView(run, decision, 'comment', (skill, finding) => kinds.get(keyOf({ skill, finding })));
    };
    // The scorecard goes first so that it stands above the review.
    const scorecard = await writeScorecard(conversation, await keepFirstScorecard(conversation, posts.scorecards), render(plan.comments), decision.marker);
    try {
        if (plan.comments.length > 0)
            await postReview(conversation, target.head, plan);
    }
    catch (error) {
        await writeScorecard(conversation, scorecard, render([]), decision.marker);
        if (statusOf(error) !== 422)
            throw error;
        log.annotate('warning', `The inline comments were refused, so their findings are in the scorecard. ${log.describe(error)}`);
    }
    await writes.attempt('mark the fixed findings', 'pull-requests', () => updateFixedComments(conversation, { ...matched, fixed }, posts.threads));
    return scorecard.html_url;
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
;// CONCATENATED MODULE: ./src/github/outputs.ts






/** Writes the report's files and sets the step's outputs. */
async function writeOutputs(runner, outcome) {
    const { report, configuration, overriddenBy } = outcome;
    const passed = passes(outcome);
    const sarifFile = configuration.settings['sarif-file'];
    if (sarifFile) {
        const { renderSarif } = await __webpack_require__.e(/* import() */ 643).then(__webpack_require__.bind(__webpack_require__, 10643));
        const sarif = renderSarif(report, configuration.rubrics);
        await write((0,external_node_path_.resolve)(runner.workspace, sarifFile), sarif).catch((error) => {
            throw new errors/* UsageError */.eb(`sarif-file: cannot write "${sarifFile}": ${(0,errors/* messageOf */.bD)(error)}`);
        });
    }
    await (0,promises_.mkdir)(runner.temporaryFolder, { recursive: true });
    // A folder of its own, so that a second use in the job does not overwrite the first's report.
    const path = (0,external_node_path_.join)(await (0,promises_.mkdtemp)((0,external_node_path_.join)(runner.temporaryFolder, 'skill-scorecard-')), 'report.json');
    await write(path, `${(0,inert/* inertJson */.nl)({ ...report, passed, overriddenBy })}\n`);
    const lowest = (0,report_verdict/* lowestOf */.iR)(report);
    runner.setOutput('passed', String(passed));
    runner.setOutput('grade', lowest?.grade ?? '');
    runner.setOutput('score', String(lowest?.score ?? ''));
    runner.setOutput('skills', String(report.skills.length));
    runner.setOutput('report', path);
    if (report.skills.some(({ behaviour }) => behaviour)) {
        const { renderBehaviourPage } = await __webpack_require__.e(/* import() */ 197).then(__webpack_require__.bind(__webpack_require__, 50197));
        const page = (0,external_node_path_.join)((0,external_node_path_.dirname)(path), 'behaviour.html');
        await write(page, renderBehaviourPage(report));
        runner.setOutput('behaviour-report', page);
    }
}
async function write(path, text) {
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
    await (0,promises_.writeFile)(path, text);
}

;// CONCATENATED MODULE: ./src/github/override.ts











const OUTDATED_LABEL = `Failed: there are new failures since the label ${OVERRIDE_LABEL} was applied; remove it and apply it again to accept them`;
const MOST_NAMED = 5;
/** The label covers the failures that stood when it was applied. `pull` is as it is now. */
async function decide(run, outcome, pull, conversation) {
    const { head } = run.target;
    if (!pull?.hasOverrideLabel || !conversation)
        return { ...outcome, marker: { head } };
    const [labelling, [scorecard] = []] = await allFinished([
        lastLabelling(run, pull),
        unlessRefused(conversation.list('scorecard')),
    ]);
    const label = String(labelling?.id ?? 'unknown');
    const covers = await labelledCommit(run, pull, labelling, label, scorecard?.marker);
    const marker = { head, label, covers };
    const { report } = outcome;
    if (report.passed)
        return { ...outcome, marker };
    const uncovered = covers === head ? [] : await failuresSince(run, outcome, pull, covers);
    if (uncovered.length === 0)
        return { ...outcome, marker, overriddenBy: OVERRIDE_LABEL };
    const named = (0,util_text/* listOf */.c3)((0,util_text/* firstAndMore */.fo)(uncovered.map((path) => (0,util_text/* quote */.hD)(path)), MOST_NAMED));
    const note = `The label ${(0,util_text/* quote */.hD)(OVERRIDE_LABEL)} covers only the failures that stood when it was applied, and not what has since failed in ${named}. To accept that too, remove the label and apply it again.`;
    const notes = [note, ...report.notes];
    return { ...outcome, report: { ...report, notes }, marker, isLabelOutdated: true };
}
async function lastLabelling({ github }, { number }) {
    const request = { ...github.repository, ...PAGE, issue_number: number };
    const events = await unlessRefused(github.paginate(github.rest.issues.listEvents, request));
    return events?.findLast(({ event, label }) => event === 'labeled' && isOverrideLabel(label));
}
/** The commit that was the head when the label was applied, from the surest evidence there is. */
async function labelledCommit(run, pull, labelling, label, recorded = {}) {
    const { runner, target } = run;
    const event = runner.event.payload;
    if (event.action === 'labeled' && isOverrideLabel(event.label))
        return target.head;
    const isRecorded = recorded.label === label;
    if (isRecorded && recorded.covers)
        return recorded.covers;
    // The label came after an event that already had this head.
    const isLater = event.pull_request?.labels?.some(isOverrideLabel) === false;
    if (isLater && pull.head === target.head)
        return target.head;
    const pushed = await headAt(run, pull, labelling?.created_at);
    if (pushed ?? isRecorded)
        return pushed;
    // Whoever applied the label was looking at the scorecard, which records its commit.
    if (recorded.head)
        return recorded.head;
    // A pull request had to pass to join the queue.
    if (target.kind === 'queue')
        return pull.head;
    return pull.commitCount === 1 && event.action !== 'synchronize' ? pull.head : undefined;
}
/** By GitHub's own record of pushes, since an author can give a commit any date. */
async function headAt({ github }, pull, time) {
    const [owner, repo] = pull.headRepository?.split('/') ?? [];
    if (!time || !owner || !repo || !pull.headBranch)
        return undefined;
    const request = { owner, repo, ...PAGE, ref: `refs/heads/${pull.headBranch}` };
    const pushes = await unlessRefused(github.rest.repos.listActivities(request));
    return pushes?.data.find(({ timestamp }) => Date.parse(timestamp) <= Date.parse(time))?.after;
}
/** The paths that fail now, in a way that they did not at the labelled commit. */
async function failuresSince(run, { report, range }, pull, labelled) {
    const earlier = labelled === undefined ? undefined : await assessAt(run, pull, labelled);
    const edited = earlier
        ? changesBetween(earlier.range.source.entries, range.source.entries).flatMap(source_source/* pathsOf */.wG)
        : [];
    const isCovered = (skill) => {
        const then = earlier && sameSkillIn(earlier.report.skills, skill, report.skills);
        if (!then || newIn((0,queries/* gatingFindings */.dh)(skill), (0,queries/* gatingFindings */.dh)(then)).length > 0)
            return false;
        // No model is asked about the earlier commit, so its verdict is covered while the skill is unedited.
        return !then.passed || !edited.some((path) => (0,paths/* isWithin */.UO)((0,paths/* folderOf */.yS)(skill.path), path));
    };
    const errors = (0,queries/* ofSeverity */.Z3)(report.findings, 'error');
    const failing = [
        ...newIn(errors, earlier?.report.findings ?? []),
        ...report.skills.filter((skill) => !skill.passed && !isCovered(skill)),
    ];
    return [...new Set(failing.map(({ path }) => path))];
}
/** Undefined when the commit is gone, or could not have been reviewed. */
async function assessAt(run, pull, head) {
    try {
        const target = { kind: 'pull', head, pull };
        return await unlessMissing(assess({ ...run, target }, { asksModel: false }));
    }
    catch (error) {
        if (error instanceof errors/* UsageError */.eb)
            return undefined;
        throw error;
    }
}
/** By its path, or by its name if it has moved since. A copy under the same name is another skill. */
function sameSkillIn(earlier, skill, current) {
    const hasMoved = ({ path }) => !current.some((each) => each.path === path);
    return (earlier.find(({ path }) => path === skill.path) ??
        earlier.find((each) => each.name === skill.name && hasMoved(each)));
}
function newIn(findings, earlier) {
    const known = new Set(earlier.map(({ fingerprint }) => fingerprint));
    return findings.filter(({ severity, fingerprint }) => severity !== 'info' && !known.has(fingerprint));
}

;// CONCATENATED MODULE: ./src/github/status.ts






const LONGEST_DESCRIPTION = 140;
/** Opens the description of a failure that a passing pull request posts on behalf of another. */
const PASSED_HERE = 'This pull request passes, but';
async function postStatus({ github, runner, target }, status) {
    // GitHub refuses a description that has a four-byte character.
    const description = status.description.replace(/[\u{10000}-\u{10FFFF}]/gu, '?');
    // The address is how a later run tells which pull request a status is about.
    const query = target.kind === 'pull' ? `?pr=${target.pull.number}` : '';
    await github.rest.repos.createCommitStatus({
        ...github.repository,
        sha: target.head,
        context: statusContext(target, status.name),
        state: status.state,
        description: (0,util_text/* truncate */.xv)(description, LONGEST_DESCRIPTION),
        target_url: status.url ?? (runner.runUrl ?? runner.repositoryUrl) + query,
    });
}
/** False only when it is certain that no other open pull request has this head commit. */
async function mayShareHead({ github, target }) {
    if (target.kind !== 'pull')
        return false;
    const request = { ...github.repository, ...PAGE, state: 'open' };
    try {
        const { data } = await github.rest.pulls.list(request);
        return (data.length >= PAGE.per_page ||
            data.some(({ number, head }) => head.sha === target.head && number !== target.pull.number));
    }
    catch {
        return true;
    }
}
/** A commit has one status, so it stays red while another open pull request with that head fails. */
async function postSharedSuccess(run, status) {
    let other = await otherFailingPull(run, status.name);
    if (other === undefined) {
        await postStatus(run, { ...status, state: 'success' });
        // One push starts the runs of both, so the other's failure may have arrived just before this.
        other = await otherFailingPull(run, status.name);
    }
    if (other === undefined)
        return;
    const description = `${PASSED_HERE} #${other} has the same head commit and fails. Fix or close it, then re-run this job`;
    run.log.annotate('warning', description);
    await postStatus(run, { ...status, state: 'failure', description });
}
/** Another open pull request with this head, whose own latest result is not a success. */
async function otherFailingPull(run, name) {
    const { github, target } = run;
    const request = { ...github.repository, ...PAGE, ref: target.head };
    const newestFirst = await unlessRefused(github.paginate(github.rest.repos.listCommitStatusesForRef, request));
    const fails = new Map();
    for (const { context, state, description, target_url } of newestFirst?.toReversed() ?? []) {
        const number = /(?:\/pull\/|\?pr=)(\d+)(?:#|$)/.exec(target_url ?? '')?.[1];
        if (!number || context.toLowerCase() !== name.toLowerCase())
            continue;
        fails.set(Number(number), state !== 'success' && !description?.startsWith(PASSED_HERE));
    }
    if (target.kind === 'pull')
        fails.delete(target.pull.number);
    const pulls = await allFinished([...fails]
        .filter(([, isFailing]) => isFailing)
        .map(([number]) => unlessMissing(fetchPull(github, number))));
    return pulls.find((pull) => pull?.isOpen && pull.head === target.head)?.number;
}

;// CONCATENATED MODULE: ./src/github/writes.ts


/** Makes the writes of a run. One that fails is reported, and never changes the verdict. */
class Writes {
    log;
    refused = new Set();
    constructor(log) {
        this.log = log;
    }
    /** Whether `write` succeeded. `what` completes "Could not". */
    async attempt(what, permission, write) {
        if (this.refused.has(permission))
            return false;
        try {
            await write();
            return true;
        }
        catch (error) {
            if (isRefusal(error))
                this.refused.add(permission);
            else
                this.log.annotate('warning', `Could not ${what}. ${this.log.describe(error)}`);
            return false;
        }
    }
    /** Gives one notice that names the permissions that the refused writes need. */
    explainRefusals(pull) {
        if (this.refused.size === 0)
            return;
        const permissions = (0,util_text/* listOf */.c3)([...this.refused].map((name) => `"${name}: write"`));
        const remedy = pull?.isFork
            ? "A fork's token is read-only: to get comments and the status, add the workflow_run workflow in skill-scorecard's docs/required-checks.md."
            : `To post the result too, give the job ${permissions} under "permissions".`;
        this.log.annotate('notice', `GitHub refused a write. The result is in the job summary, and the job's own result carries the gate. ${remedy}`);
    }
}

;// CONCATENATED MODULE: ./src/github/publish.ts















/** Puts a result everywhere that it goes. Gives whether the job succeeds. */
async function publish(run, outcome) {
    const { runner, log, target } = run;
    const writes = new Writes(log);
    let posted;
    while (!posted)
        posted = await post(run, outcome, writes);
    const { decision, verdict, showsFindings, hasStatus } = posted;
    await runner.writeSummary(await renderSummary(run, decision)).catch((error) => {
        log.annotate('warning', `Could not write the job summary. ${log.describe(error)}`);
    });
    for (const { path, scorecards, failures } of decision.report.skills) {
        const [{ grade, score, max }] = scorecards;
        log.print(`${[`${grade} ${score}/${max}`, ...failures].join(', ')}: ${path}`);
    }
    for (const each of decision.report.findings)
        log.print(`${(0,phrases/* locationOf */.hD)(each)}: ${each.message}`);
    const { notes, warnings = [] } = decision.report;
    for (const note of notes) {
        if (warnings.includes(note))
            log.annotate('warning', note, { title: 'A model did not answer' });
        else
            log.print(note);
    }
    writes.explainRefusals(target.kind === 'pull' ? decision.range.pull : undefined);
    if (!showsFindings)
        annotateFindings(log, decision);
    // A relayed run belongs to the default branch, where a red job would blame the wrong commit.
    const isRelayed = target.kind === 'pull' && target.isRelayed === true;
    const succeeds = passes(decision) || (isRelayed && hasStatus);
    if (succeeds)
        log.print(verdict);
    else
        log.annotate('error', verdict);
    return succeeds;
}
/**
 * Reads what may have changed during scoring, all at once, and then writes in order. Undefined when
 * the override label was removed meanwhile, so that the result has to be posted again.
 */
async function post(run, outcome, writes) {
    const { github, runner, target } = run;
    const { report, range, configuration } = outcome;
    const { settings } = configuration;
    const { pull } = range;
    const name = settings['status-name'];
    const conversation = pull && new Conversation(github, pull.number, markersOf(name));
    const currentPull = pull && (0,collections/* once */.Oo)(() => fetchPull(github, pull.number));
    const commentsHere = target.kind === 'pull' && settings.comment;
    const posts = commentsHere && conversation && currentPull
        ? readPosts(conversation, report, currentPull)
        : undefined;
    const latestPull = report.passed ? undefined : currentPull?.();
    const mayShare = report.passed || pull?.hasOverrideLabel ? mayShareHead(run) : true;
    await Promise.allSettled([posts, latestPull, mayShare]);
    // If the pull request cannot be read again, a plain failure is still posted, but an override is not.
    const now = pull?.hasOverrideLabel ? await latestPull : await latestPull?.catch(() => undefined);
    const decision = await decide(run, outcome, now ?? pull, conversation);
    const { overriddenBy, isLabelOutdated } = decision;
    const verdict = isLabelOutdated ? OUTDATED_LABEL : (0,report_verdict/* verdictOf */.Vj)(report, { overriddenBy });
    const isLabelGone = async () => pull && overriddenBy && !(await fetchPull(github, pull.number)).hasOverrideLabel;
    await writeOutputs(runner, decision);
    let url;
    const hasComments = target.kind === 'pull' &&
        (await writes.attempt('comment', 'pull-requests', async () => {
            const earlier = await posts;
            url = earlier && (await updateComments(run, decision, earlier, writes));
        }));
    if (await isLabelGone())
        return undefined;
    const hasCheckRun = settings['check-run'] &&
        (await writes.attempt('add the check run', 'checks', () => postCheckRun(run, decision, verdict)));
    if (hasCheckRun && (await isLabelGone()))
        return undefined;
    const status = { name, description: verdict, url };
    const hasStatus = await writes.attempt('set the status', 'statuses', async () => {
        if (!passes(decision))
            return postStatus(run, { ...status, state: 'failure' });
        if (await mayShare)
            return postSharedSuccess(run, status);
        return postStatus(run, { ...status, state: 'success' });
    });
    // The write itself can be slow, and land after that of the run that the label's removal started.
    if (await isLabelGone())
        return undefined;
    return { decision, verdict, showsFindings: hasComments || hasCheckRun, hasStatus };
}

;// CONCATENATED MODULE: ./src/github/main.ts












const READ_PERMISSIONS = 'The job needs "contents: read" and "pull-requests: read" at least.';
/** Runs the action. Gives whether the job succeeds, and never throws. */
async function runAction(runner) {
    const log = openLog(runner);
    let run;
    try {
        const token = runner.input('github-token');
        if (!token)
            throw new errors/* UsageError */.eb("github-token: it is empty; omit it to use the workflow's");
        const github = connect({ ...runner.connection, token });
        const target = await targetOf(github, runner.event, runner.input('pr-number'));
        if (target.kind === 'skip') {
            log.print(`Nothing to review. ${target.reason}`);
            return true;
        }
        run = { runner, log, github, commits: commitReader(github), target };
        return await publish(run, await assess(run));
    }
    catch (error) {
        const message = log.describe(error);
        log.annotate('error', isRefusal(error) ? `${message}. ${READ_PERMISSIONS}` : message);
        runner.setOutput('passed', 'false');
        const summary = `**The skills were not scored.** ${(0,util_text/* quote */.hD)(message, message.length)}\n`;
        // The log already has the message.
        await runner.writeSummary(summary).catch(() => undefined);
        if (run)
            await postError(run, message);
        return false;
    }
}
/** Sets an `error` status, so that a failure of the action is not mistaken for a grade. */
async function postError(run, message) {
    const name = await fallbackStatusName(run);
    await new Writes(run.log).attempt('set the status', 'statuses', () => postStatus(run, { name, state: 'error', description: `Not scored: ${message}` }));
}


/***/ }),

/***/ 53896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ createEnricher)
/* harmony export */ });
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70017);
/* harmony import */ var _config_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54661);


const FORK_NOTE = 'No model was asked, because this pull request comes from a fork. Set `model-forks: true` to allow it.';
/** Undefined when no model is set, and then nothing of the AI SDK is loaded. */
async function createEnricher(request) {
    const { settings } = request.configuration;
    const { agents, grader } = (0,_config_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .scenarioModels */ .pu)(settings);
    if (settings.scenarios && agents.length === 0)
        throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UsageError */ .eb('scenarios: there is no agent to run them; set model or scenario-models');
    const models = [settings.model ?? [], settings.scenarios ? [...agents, grader] : []].flat();
    if (models.length === 0)
        return undefined;
    if (request.isFork && !settings['model-forks']) {
        return {
            enrich: ({ result }) => Promise.resolve(result),
            finish: (report) => report.skills.length > 0 ? { ...report, notes: [...report.notes, FORK_NOTE] } : report,
        };
    }
    return (await Promise.all(/* import() */[__webpack_require__.e(624), __webpack_require__.e(208), __webpack_require__.e(651)]).then(__webpack_require__.bind(__webpack_require__, 53651))).openSession(request, models);
}


/***/ })

};
