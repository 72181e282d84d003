export const id = 160;
export const ids = [160];
export const modules = {

/***/ 72024:
/***/ ((module) => {

/**
 * @preserve
 * JS Implementation of incremental MurmurHash3 (r150) (as of May 10, 2013)
 *
 * @author <a href="mailto:jensyt@gmail.com">Jens Taylor</a>
 * @see http://github.com/homebrewing/brauhaus-diff
 * @author <a href="mailto:gary.court@gmail.com">Gary Court</a>
 * @see http://github.com/garycourt/murmurhash-js
 * @author <a href="mailto:aappleby@gmail.com">Austin Appleby</a>
 * @see http://sites.google.com/site/murmurhash/
 */
(function(){
    var cache;

    // Call this function without `new` to use the cached object (good for
    // single-threaded environments), or with `new` to create a new object.
    //
    // @param {string} key A UTF-16 or ASCII string
    // @param {number} seed An optional positive integer
    // @return {object} A MurmurHash3 object for incremental hashing
    function MurmurHash3(key, seed) {
        var m = this instanceof MurmurHash3 ? this : cache;
        m.reset(seed)
        if (typeof key === 'string' && key.length > 0) {
            m.hash(key);
        }

        if (m !== this) {
            return m;
        }
    };

    // Incrementally add a string to this hash
    //
    // @param {string} key A UTF-16 or ASCII string
    // @return {object} this
    MurmurHash3.prototype.hash = function(key) {
        var h1, k1, i, top, len;

        len = key.length;
        this.len += len;

        k1 = this.k1;
        i = 0;
        switch (this.rem) {
            case 0: k1 ^= len > i ? (key.charCodeAt(i++) & 0xffff) : 0;
            case 1: k1 ^= len > i ? (key.charCodeAt(i++) & 0xffff) << 8 : 0;
            case 2: k1 ^= len > i ? (key.charCodeAt(i++) & 0xffff) << 16 : 0;
            case 3:
                k1 ^= len > i ? (key.charCodeAt(i) & 0xff) << 24 : 0;
                k1 ^= len > i ? (key.charCodeAt(i++) & 0xff00) >> 8 : 0;
        }

        this.rem = (len + this.rem) & 3; // & 3 is same as % 4
        len -= this.rem;
        if (len > 0) {
            h1 = this.h1;
            while (1) {
                k1 = (k1 * 0x2d51 + (k1 & 0xffff) * 0xcc9e0000) & 0xffffffff;
                k1 = (k1 << 15) | (k1 >>> 17);
                k1 = (k1 * 0x3593 + (k1 & 0xffff) * 0x1b870000) & 0xffffffff;

                h1 ^= k1;
                h1 = (h1 << 13) | (h1 >>> 19);
                h1 = (h1 * 5 + 0xe6546b64) & 0xffffffff;

                if (i >= len) {
                    break;
                }

                k1 = ((key.charCodeAt(i++) & 0xffff)) ^
                     ((key.charCodeAt(i++) & 0xffff) << 8) ^
                     ((key.charCodeAt(i++) & 0xffff) << 16);
                top = key.charCodeAt(i++);
                k1 ^= ((top & 0xff) << 24) ^
                      ((top & 0xff00) >> 8);
            }

            k1 = 0;
            switch (this.rem) {
                case 3: k1 ^= (key.charCodeAt(i + 2) & 0xffff) << 16;
                case 2: k1 ^= (key.charCodeAt(i + 1) & 0xffff) << 8;
                case 1: k1 ^= (key.charCodeAt(i) & 0xffff);
            }

            this.h1 = h1;
        }

        this.k1 = k1;
        return this;
    };

    // Get the result of this hash
    //
    // @return {number} The 32-bit hash
    MurmurHash3.prototype.result = function() {
        var k1, h1;
        
        k1 = this.k1;
        h1 = this.h1;

        if (k1 > 0) {
            k1 = (k1 * 0x2d51 + (k1 & 0xffff) * 0xcc9e0000) & 0xffffffff;
            k1 = (k1 << 15) | (k1 >>> 17);
            k1 = (k1 * 0x3593 + (k1 & 0xffff) * 0x1b870000) & 0xffffffff;
            h1 ^= k1;
        }

        h1 ^= this.len;

        h1 ^= h1 >>> 16;
        h1 = (h1 * 0xca6b + (h1 & 0xffff) * 0x85eb0000) & 0xffffffff;
        h1 ^= h1 >>> 13;
        h1 = (h1 * 0xae35 + (h1 & 0xffff) * 0xc2b20000) & 0xffffffff;
        h1 ^= h1 >>> 16;

        return h1 >>> 0;
    };

    // Reset the hash object for reuse
    //
    // @param {number} seed An optional positive integer
    MurmurHash3.prototype.reset = function(seed) {
        this.h1 = typeof seed === 'number' ? seed : 0;
        this.rem = this.k1 = this.len = 0;
        return this;
    };

    // A cached object to use. This can be safely used if you're in a single-
    // threaded environment, otherwise you need to create new hashes to use.
    cache = new MurmurHash3();

    if (true) {
        module.exports = MurmurHash3;
    } else {}
}());


/***/ }),

/***/ 30238:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {


module.exports = writeFile
module.exports.sync = writeFileSync
module.exports._getTmpname = getTmpname // for testing
module.exports._cleanupOnExit = cleanupOnExit

const fs = __webpack_require__(79896)
const MurmurHash3 = __webpack_require__(72024)
const { onExit } = __webpack_require__(80132)
const path = __webpack_require__(16928)
const { promisify } = __webpack_require__(39023)
const activeFiles = {}

// if we run inside of a worker_thread, `process.pid` is not unique
/* istanbul ignore next */
const threadId = (function getId () {
  try {
    const workerThreads = __webpack_require__(28167)

    /// if we are in main thread, this is set to `0`
    return workerThreads.threadId
  } catch (e) {
    // worker_threads are not available, fallback to 0
    return 0
  }
})()

let invocations = 0
function getTmpname (filename) {
  return filename + '.' +
    MurmurHash3(__filename)
      .hash(String(process.pid))
      .hash(String(threadId))
      .hash(String(++invocations))
      .result()
}

function cleanupOnExit (tmpfile) {
  return () => {
    try {
      fs.unlinkSync(typeof tmpfile === 'function' ? tmpfile() : tmpfile)
    } catch {
      // ignore errors
    }
  }
}

function serializeActiveFile (absoluteName) {
  return new Promise(resolve => {
    // make a queue if it doesn't already exist
    if (!activeFiles[absoluteName]) {
      activeFiles[absoluteName] = []
    }

    activeFiles[absoluteName].push(resolve) // add this job to the queue
    if (activeFiles[absoluteName].length === 1) {
      resolve()
    } // kick off the first one
  })
}

// https://github.com/isaacs/node-graceful-fs/blob/master/polyfills.js#L315-L342
function isChownErrOk (err) {
  if (err.code === 'ENOSYS') {
    return true
  }

  const nonroot = !process.getuid || process.getuid() !== 0
  if (nonroot) {
    if (err.code === 'EINVAL' || err.code === 'EPERM') {
      return true
    }
  }

  return false
}

async function writeFileAsync (filename, data, options = {}) {
  if (typeof options === 'string') {
    options = { encoding: options }
  }

  let fd
  let tmpfile
  /* istanbul ignore next -- The closure only gets called when onExit triggers */
  const removeOnExitHandler = onExit(cleanupOnExit(() => tmpfile))
  const absoluteName = path.resolve(filename)

  try {
    await serializeActiveFile(absoluteName)
    const truename = await promisify(fs.realpath)(filename).catch(() => filename)
    tmpfile = getTmpname(truename)

    if (!options.mode || !options.chown) {
      // Either mode or chown is not explicitly set
      // Default behavior is to copy it from original file
      const stats = await promisify(fs.stat)(truename).catch(() => {})
      if (stats) {
        if (options.mode == null) {
          options.mode = stats.mode
        }

        if (options.chown == null && process.getuid) {
          options.chown = { uid: stats.uid, gid: stats.gid }
        }
      }
    }

    fd = await promisify(fs.open)(tmpfile, 'w', options.mode)
    if (options.tmpfileCreated) {
      await options.tmpfileCreated(tmpfile)
    }
    if (ArrayBuffer.isView(data)) {
      await promisify(fs.write)(fd, data, 0, data.length, 0)
    } else if (data != null) {
      await promisify(fs.write)(fd, String(data), 0, String(options.encoding || 'utf8'))
    }

    if (options.fsync !== false) {
      await promisify(fs.fsync)(fd)
    }

    await promisify(fs.close)(fd)
    fd = null

    if (options.chown) {
      await promisify(fs.chown)(tmpfile, options.chown.uid, options.chown.gid).catch(err => {
        if (!isChownErrOk(err)) {
          throw err
        }
      })
    }

    if (options.mode) {
      await promisify(fs.chmod)(tmpfile, options.mode).catch(err => {
        if (!isChownErrOk(err)) {
          throw err
        }
      })
    }

    await promisify(fs.rename)(tmpfile, truename)
  } finally {
    if (fd) {
      await promisify(fs.close)(fd).catch(
        /* istanbul ignore next */
        () => {}
      )
    }
    removeOnExitHandler()
    await promisify(fs.unlink)(tmpfile).catch(() => {})
    activeFiles[absoluteName].shift() // remove the element added by serializeSameFile
    if (activeFiles[absoluteName].length > 0) {
      activeFiles[absoluteName][0]() // start next job if one is pending
    } else {
      delete activeFiles[absoluteName]
    }
  }
}

async function writeFile (filename, data, options, callback) {
  if (options instanceof Function) {
    callback = options
    options = {}
  }

  const promise = writeFileAsync(filename, data, options)
  if (callback) {
    try {
      const result = await promise
      return callback(result)
    } catch (err) {
      return callback(err)
    }
  }

  return promise
}

function writeFileSync (filename, data, options) {
  if (typeof options === 'string') {
    options = { encoding: options }
  } else if (!options) {
    options = {}
  }
  try {
    filename = fs.realpathSync(filename)
  } catch (ex) {
    // it's ok, it'll happen on a not yet existing file
  }
  const tmpfile = getTmpname(filename)

  if (!options.mode || !options.chown) {
    // Either mode or chown is not explicitly set
    // Default behavior is to copy it from original file
    try {
      const stats = fs.statSync(filename)
      options = Object.assign({}, options)
      if (!options.mode) {
        options.mode = stats.mode
      }
      if (!options.chown && process.getuid) {
        options.chown = { uid: stats.uid, gid: stats.gid }
      }
    } catch (ex) {
      // ignore stat errors
    }
  }

  let fd
  const cleanup = cleanupOnExit(tmpfile)
  const removeOnExitHandler = onExit(cleanup)

  let threw = true
  try {
    fd = fs.openSync(tmpfile, 'w', options.mode || 0o666)
    if (options.tmpfileCreated) {
      options.tmpfileCreated(tmpfile)
    }
    if (ArrayBuffer.isView(data)) {
      fs.writeSync(fd, data, 0, data.length, 0)
    } else if (data != null) {
      fs.writeSync(fd, String(data), 0, String(options.encoding || 'utf8'))
    }
    if (options.fsync !== false) {
      fs.fsyncSync(fd)
    }

    fs.closeSync(fd)
    fd = null

    if (options.chown) {
      try {
        fs.chownSync(tmpfile, options.chown.uid, options.chown.gid)
      } catch (err) {
        if (!isChownErrOk(err)) {
          throw err
        }
      }
    }

    if (options.mode) {
      try {
        fs.chmodSync(tmpfile, options.mode)
      } catch (err) {
        if (!isChownErrOk(err)) {
          throw err
        }
      }
    }

    fs.renameSync(tmpfile, filename)
    threw = false
  } finally {
    if (fd) {
      try {
        fs.closeSync(fd)
      } catch (ex) {
        // ignore close errors at this stage, error may have closed fd already.
      }
    }
    removeOnExitHandler()
    if (threw) {
      cleanup()
    }
  }
}


/***/ }),

/***/ 88160:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fixPaths: () => (/* binding */ fixPaths)
});

// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/util/paths.ts
var paths = __webpack_require__(24964);
// EXTERNAL MODULE: ./src/review/queries.ts
var queries = __webpack_require__(48160);
// EXTERNAL MODULE: ./src/review/review.ts + 28 modules
var review = __webpack_require__(61127);
// EXTERNAL MODULE: ./src/util/decode.ts + 14 modules
var decode = __webpack_require__(49162);
// EXTERNAL MODULE: ./src/skill/edits.ts
var edits = __webpack_require__(87232);
;// CONCATENATED MODULE: ./src/review/fix.ts






/** One fix can make way for another, and a rule lists only so many findings at a time. */
const MOST_ROUNDS = 200;
/** Works out the fixed files, until there is nothing left to fix. It writes nothing. */
async function fixSkills(request) {
    const { source, configuration, select = () => true } = request;
    const files = new Map();
    const refused = new Map();
    // Rubrics contradict each other, so only the one that gates is followed.
    const gating = { ...configuration, rubrics: [configuration.rubrics[0]] };
    let pending;
    for (let round = 0; round < MOST_ROUNDS; round++) {
        const only = pending;
        const report = await (0,review/* review */.N)({
            source: withFiles(source, files),
            configuration: gating,
            select: only ? (path) => only.has(path) : select,
        });
        const changed = new Set();
        const edits = { files, refused, editedNow: new Set() };
        for (const skill of report.skills) {
            if (await applyFixes((0,queries/* gatingFindings */.dh)(skill), request, edits, skill.path))
                changed.add(skill.path);
        }
        for (const [path, findings] of (0,collections/* groupBy */.$z)(report.findings, (finding) => finding.path)) {
            if (await applyFixes(findings, request, edits))
                changed.add(path);
        }
        if (changed.size === 0 && !only)
            return { files: [...files.values()], refused, report };
        // The last round takes in every skill again, since a fix can change what its neighbours get.
        pending = changed.size > 0 ? changed : undefined;
    }
    throw new Error(`the fixes did not settle in ${MOST_ROUNDS} rounds, so nothing was changed`);
}
async function applyFixes(found, { source, unsafe, refusalFor }, { files, refused, editedNow }, skillPath) {
    const wanted = found.filter(({ fix }) => fix && (fix.safe || unsafe));
    let hasChanged = false;
    for (const [path, findings] of (0,collections/* groupBy */.$z)(wanted, (finding) => finding.path)) {
        // Two skills may share a file. The second has its turn in the next round.
        if (editedNow.has(path)) {
            hasChanged = true;
            continue;
        }
        const file = files.get(path) ?? refusalFor?.(path) ?? (await fix_open(source, path));
        if (typeof file === 'string') {
            refused.set(path, file);
            continue;
        }
        const fixed = withFixes(file, findings, path === skillPath);
        if (fixed.after === file.after)
            continue;
        files.set(path, fixed);
        editedNow.add(path);
        hasChanged = true;
    }
    return hasChanged;
}
/** The file, or why it cannot be edited without harming its other bytes. */
async function fix_open(source, path) {
    const shared = sharedSkillFiles(source).get(path);
    if (shared)
        return `${shared} is the SKILL.md of several skills, and a fix may suit only one`;
    const text = (0,decode/* exactUtf8 */.HC)((await source.read([path])).get(path) ?? new Uint8Array());
    if (text === undefined)
        return 'it is not valid UTF-8';
    return { path, before: text, after: text, applied: [] };
}
/** The SKILL.md links that lead to one file from folders of different names, with that file. */
const sharedSkillFiles = (0,collections/* oncePer */.Pu)(({ files }) => {
    const links = files.filter(({ path, target }) => target && (0,paths/* isSkillFile */.C_)(path));
    const shared = [...(0,collections/* groupBy */.$z)(links, ({ target }) => target).values()].filter((group) => new Set(group.map(({ path }) => (0,paths/* nameOf */.Vb)((0,paths/* folderOf */.yS)(path)))).size > 1);
    return new Map(shared.flat().map(({ path, target }) => [path, target]));
});
function withFixes(file, findings, isMainFile) {
    const fixes = (0,edits/* withoutOverlaps */.RR)(findings.flatMap(({ rule, fix }) => (fix ? { ...fix, rule } : [])));
    // In a bundled file a byte order mark is no fault, and PowerShell needs it.
    const mark = !isMainFile && file.after.startsWith('\uFEFF') ? '\uFEFF' : '';
    const text = file.after.slice(mark.length);
    const lines = text.split(/\r\n?|\n/);
    const applied = fixes
        .map((fix) => ({ ...fix, replaced: lines.slice(fix.line - 1, fix.endLine) }))
        .sort((left, right) => left.line - right.line);
    return { ...file, after: mark + (0,edits/* applyEdits */.ct)(text, fixes), applied: file.applied.concat(applied) };
}
function withFiles(source, files) {
    const contents = new Map([...files].map(([path, { after }]) => [path, Buffer.from(after)]));
    return {
        ...source,
        files: source.files.map((file) => ({
            ...file,
            size: contents.get(file.path)?.length ?? file.size,
        })),
        read: async (paths) => new Map([...(await source.read(paths))].map(([path, bytes]) => [path, contents.get(path) ?? bytes])),
    };
}

// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: ./src/cli/reports.ts
var reports = __webpack_require__(69533);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/array.js
var array = __webpack_require__(61318);
// EXTERNAL MODULE: ./src/report/terminal/writer.ts + 1 modules
var terminal_writer = __webpack_require__(16902);
// EXTERNAL MODULE: ./src/rubric/redact.ts
var redact = __webpack_require__(49736);
;// CONCATENATED MODULE: ./src/cli/fix/describe.ts






const LONGEST_LINE = 2000;
const MOST_FAILURES_NAMED = 10;
/** What `fix` did or would do, then what is left. */
function describeFixes(results, view) {
    const writer = (0,terminal_writer/* terminalWriter */.A)(view.colour, undefined);
    const changes = results.flatMap(({ files, displayPath }) => files.map((file) => (view.dryRun ? diffOf : fixedRulesOf)(writer, displayPath(file.path), file)));
    const refusals = results.flatMap(({ refused, displayPath }) => [...refused].map(([path, why]) => writer.paint('yellow', `Left ${displayPath(path)} alone: ${why}.`)));
    const summary = [
        summaryOf(writer, results, view),
        ...(view.hasVerdict
            ? [...verdictOf(writer, results, view), ...errorsLeft(writer, results)]
            : []),
    ];
    return (0,terminal_writer/* joinParagraphs */.m)([...(view.dryRun ? changes : [changes.flat()]), refusals, summary]);
}
function fixedRulesOf(writer, path, { applied }) {
    const rules = [...(0,collections/* groupBy */.$z)(applied, ({ rule }) => rule)].map(([rule, { length }]) => length > 1 ? `${rule} (${length})` : rule);
    return [
        `${writer.paint('green', 'Fixed')} ${writer.paint('plain', `${path}: ${rules.join(', ')}`)}`,
    ];
}
/** For reading, not for `patch`: hidden characters are shown as escapes, and secrets are masked. */
function diffOf(writer, path, { before, applied }) {
    const redactor = (0,redact/* redactorFor */.s)([{ text: before }]);
    const styles = { '-': 'red', '+': 'green', ' ': 'dim' };
    const hunks = applied.flatMap((fix) => [
        writer.paint('cyan', `@@ line ${fix.line} @@ ${fix.rule}${fix.safe ? '' : ' (unsafe)'}`),
        ...diffLinesOf(fix).map(([sign, text]) => writer.paint(styles[sign], sign + (0,util_text/* truncate */.xv)(redactor.mask(text), LONGEST_LINE))),
    ]);
    return [writer.paint('bold', `--- ${path}`), writer.paint('bold', `+++ ${path}`), ...hunks];
}
function diffLinesOf({ replaced, text }) {
    return (0,array/* diffArrays */.E)(replaced, text ? text.split('\n') : []).flatMap(({ added, removed, value }) => value.map((line) => [added ? '+' : removed ? '-' : ' ', line]));
}
function summaryOf(writer, results, { dryRun }) {
    const files = results.flatMap((result) => result.files);
    const fixes = (0,util_text/* plural */.LS)((0,collections/* sum */.cz)(files.map(({ applied }) => applied.length)), 'fix', 'fixes');
    const made = `${dryRun ? 'Would make' : 'Made'} ${fixes} in ${(0,util_text/* plural */.LS)(files.length, 'file')}.`;
    const unapplied = results.flatMap(({ report, refused }) => (0,queries/* allFindings */.c4)(report).filter(({ fix, path }) => fix && !refused.has(path)));
    const more = `${(0,util_text/* plural */.LS)(unapplied.length, 'other fix', 'other fixes')} may change the meaning: see ${unapplied.length > 1 ? 'them' : 'it'} with --unsafe --dry-run.`;
    const opening = files.length > 0 ? made : 'Nothing was changed.';
    return writer.paint('bold', unapplied.length > 0 ? `${opening} ${more}` : opening);
}
function verdictOf(writer, results, { dryRun }) {
    const skills = results.flatMap(({ report, displayPath }) => report.skills.map((skill) => ({ ...skill, path: displayPath(skill.path) })));
    if (skills.length === 0)
        return [];
    const failing = skills.filter(({ passed }) => !passed);
    const verb = (count, one, many) => dryRun ? `would ${many}` : count === 1 ? one : many;
    const all = (0,util_text/* plural */.LS)(skills.length, 'skill');
    if (failing.length === 0)
        return [writer.paint('green', `${all} ${verb(skills.length, 'passes', 'pass')}.`)];
    const count = `${failing.length} of ${all} ${verb(failing.length, 'fails', 'fail')}`;
    const lines = failing
        .slice(0, MOST_FAILURES_NAMED)
        .map(({ path, failures }) => `${path}: ${failures.join(', ')}`);
    if (failing.length > lines.length)
        lines.push(`and ${failing.length - lines.length} more`);
    return [
        writer.paint('red', `${count}. Run "skill-scorecard score" for the findings.`),
        ...lines.map((line) => writer.paint('plain', `  ${line}`)),
    ];
}
/** The errors outside any skill that still fail the gate. */
function errorsLeft(writer, results) {
    return results
        .flatMap(({ report, displayPath }) => (report.passed ? [] : (0,queries/* blockingFindings */.Ur)(report)).map(({ path, line = 1, rule }) => `${displayPath(path)}:${line} fails the gate: ${rule}.`))
        .slice(0, MOST_FAILURES_NAMED)
        .map((line) => writer.paint('red', line));
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/write-file-atomic/lib/index.js
var lib = __webpack_require__(30238);
var lib_default = /*#__PURE__*/__webpack_require__.n(lib);
// EXTERNAL MODULE: ./src/source/folder.ts
var folder = __webpack_require__(8469);
;// CONCATENATED MODULE: ./src/cli/fix/save.ts






// write-file-atomic names its temporary file after `__filename`, which an ES bundle does not have.
Object.assign(globalThis, { __filename: 'skill-scorecard' });
/** Why a file under `root` is not ours to replace, if it is not. */
function refusalToWrite(root, path) {
    const [realRoot, real] = [(0,external_node_fs_.realpathSync)(root), (0,external_node_fs_.realpathSync)((0,external_node_path_.join)(root, path))];
    if (!(0,folder/* contains */.gR)(realRoot, real))
        return 'a link leads out of the repository';
    if ((0,folder/* relativePath */.iZ)(realRoot, real).split('/').includes('.git'))
        return 'a link leads into .git';
    if (isAliasOfSkill((0,external_node_path_.join)(realRoot, path), real))
        return `it is a link to the skill at ${(0,folder/* relativePath */.iZ)(realRoot, real)}`;
    try {
        // An atomic write needs only the folder's permission, so the file's own is checked here.
        (0,external_node_fs_.accessSync)(real, external_node_fs_.constants.W_OK);
        return undefined;
    }
    catch {
        return 'it is read-only';
    }
}
/** Through a link, a skill has another folder, so fixes to its name or its links would be wrong. */
function isAliasOfSkill(path, real) {
    if (!(0,paths/* isSkillFile */.C_)((0,external_node_path_.basename)(real)))
        return false;
    const [folder, realFolder] = [(0,external_node_path_.dirname)(path), (0,external_node_path_.dirname)(real)];
    return (0,external_node_fs_.realpathSync)(folder) !== realFolder || (0,external_node_path_.basename)(folder) !== (0,external_node_path_.basename)(realFolder);
}
/** Replaces the file in one step, keeping its mode and any link to it. Gives why it could not. */
function save(root, { path, before, after }) {
    const target = (0,external_node_path_.join)(root, path);
    try {
        const current = (0,external_node_fs_.readFileSync)(target, 'utf8');
        // Another skill may link to the same file, and have had it fixed already.
        if (current === after)
            return undefined;
        if (current !== before)
            return 'it changed in the meantime';
        lib_default().sync(target, after);
        return undefined;
    }
    catch (error) {
        return (0,errors/* messageOf */.bD)(error);
    }
}

// EXTERNAL MODULE: ./src/cli/terminal.ts
var cli_terminal = __webpack_require__(71028);
// EXTERNAL MODULE: ./src/cli/workspace.ts
var workspace = __webpack_require__(15107);
;// CONCATENATED MODULE: ./src/cli/fix/run.ts








async function fixPaths(paths, flags, terminal) {
    if (paths.includes('-'))
        throw new errors/* UsageError */.eb('fix edits files, so it cannot read standard input; give a path');
    const { unsafe, dryRun = false, config, rubric, agents } = flags;
    const overrides = { rubric, agents };
    const workspaces = await (0,workspace/* openWorkspaces */.$c)(paths, terminal.cwd, { config, overrides });
    const results = [];
    const failures = [];
    for (const { root, displayPath, ...workspace } of workspaces) {
        const refusalFor = (path) => refusalToWrite(root, path);
        const result = await fixSkills({ ...workspace, unsafe, refusalFor });
        const files = result.files.filter((file) => {
            const failure = dryRun ? undefined : save(root, file);
            if (failure)
                failures.push(`${displayPath(file.path)} (${failure})`);
            return !failure;
        });
        results.push({ ...result, files, displayPath });
    }
    const isNothing = results.every(({ report, files }) => files.length === 0 && (0,reports/* isEmpty */.Im)(report));
    if (isNothing && !workspaces.some(({ namesManifest }) => namesManifest))
        throw (0,workspace/* noSkillIn */.Y5)(paths);
    const view = { dryRun, hasVerdict: failures.length === 0, colour: (0,cli_terminal/* wantsColour */.Ml)(terminal) };
    terminal.stdout.write(describeFixes(results, view));
    const [failure, ...others] = failures;
    if (failure) {
        const more = others.length > 0 ? ` and ${(0,util_text/* plural */.LS)(others.length, 'other file')}` : '';
        throw new Error(`could not write ${failure}${more}`);
    }
    return results.every(({ report }) => report.passed) ? cli_terminal/* EXIT */.dc.passed : cli_terminal/* EXIT */.dc.failed;
}


/***/ }),

/***/ 80132:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


var _a;
Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.unload = exports.load = exports.onExit = exports.signals = void 0;
// Note: since nyc uses this module to output coverage, any lines
// that are in the direct sync flow of nyc's outputCoverage are
// ignored, since we can never get coverage for them.
// grab a reference to node's real process object right away
const signals_js_1 = __webpack_require__(48189);
Object.defineProperty(exports, "signals", ({ enumerable: true, get: function () { return signals_js_1.signals; } }));
const processOk = (process) => !!process &&
    typeof process === 'object' &&
    typeof process.removeListener === 'function' &&
    typeof process.emit === 'function' &&
    typeof process.reallyExit === 'function' &&
    typeof process.listeners === 'function' &&
    typeof process.kill === 'function' &&
    typeof process.pid === 'number' &&
    typeof process.on === 'function';
const kExitEmitter = Symbol.for('signal-exit emitter');
const global = globalThis;
const ObjectDefineProperty = Object.defineProperty.bind(Object);
// teeny special purpose ee
class Emitter {
    emitted = {
        afterExit: false,
        exit: false,
    };
    listeners = {
        afterExit: [],
        exit: [],
    };
    count = 0;
    id = Math.random();
    constructor() {
        if (global[kExitEmitter]) {
            return global[kExitEmitter];
        }
        ObjectDefineProperty(global, kExitEmitter, {
            value: this,
            writable: false,
            enumerable: false,
            configurable: false,
        });
    }
    on(ev, fn) {
        this.listeners[ev].push(fn);
    }
    removeListener(ev, fn) {
        const list = this.listeners[ev];
        const i = list.indexOf(fn);
        /* c8 ignore start */
        if (i === -1) {
            return;
        }
        /* c8 ignore stop */
        if (i === 0 && list.length === 1) {
            list.length = 0;
        }
        else {
            list.splice(i, 1);
        }
    }
    emit(ev, code, signal) {
        if (this.emitted[ev]) {
            return false;
        }
        this.emitted[ev] = true;
        let ret = false;
        for (const fn of this.listeners[ev]) {
            ret = fn(code, signal) === true || ret;
        }
        if (ev === 'exit') {
            ret = this.emit('afterExit', code, signal) || ret;
        }
        return ret;
    }
}
class SignalExitBase {
}
const signalExitWrap = (handler) => {
    return {
        onExit(cb, opts) {
            return handler.onExit(cb, opts);
        },
        load() {
            return handler.load();
        },
        unload() {
            return handler.unload();
        },
    };
};
class SignalExitFallback extends SignalExitBase {
    onExit() {
        return () => { };
    }
    load() { }
    unload() { }
}
class SignalExit extends SignalExitBase {
    // "SIGHUP" throws an `ENOSYS` error on Windows,
    // so use a supported signal instead
    /* c8 ignore start */
    #hupSig = process.platform === 'win32' ? 'SIGINT' : 'SIGHUP';
    /* c8 ignore stop */
    #emitter = new Emitter();
    #process;
    #originalProcessEmit;
    #originalProcessReallyExit;
    #sigListeners = {};
    #loaded = false;
    constructor(process) {
        super();
        this.#process = process;
        // { <signal>: <listener fn>, ... }
        this.#sigListeners = {};
        for (const sig of signals_js_1.signals) {
            this.#sigListeners[sig] = () => {
                // If there are no other listeners, an exit is coming!
                // Simplest way: remove us and then re-send the signal.
                // We know that this will kill the process, so we can
                // safely emit now.
                const listeners = this.#process.listeners(sig);
                let { count } = this.#emitter;
                // This is a workaround for the fact that signal-exit v3 and signal
                // exit v4 are not aware of each other, and each will attempt to let
                // the other handle it, so neither of them do. To correct this, we
                // detect if we're the only handler *except* for previous versions
                // of signal-exit, and increment by the count of listeners it has
                // created.
                /* c8 ignore start */
                const p = process;
                if (typeof p.__signal_exit_emitter__ === 'object' &&
                    typeof p.__signal_exit_emitter__.count === 'number') {
                    count += p.__signal_exit_emitter__.count;
                }
                /* c8 ignore stop */
                if (listeners.length === count) {
                    this.unload();
                    const ret = this.#emitter.emit('exit', null, sig);
                    /* c8 ignore start */
                    const s = sig === 'SIGHUP' ? this.#hupSig : sig;
                    if (!ret)
                        process.kill(process.pid, s);
                    /* c8 ignore stop */
                }
            };
        }
        this.#originalProcessReallyExit = process.reallyExit;
        this.#originalProcessEmit = process.emit;
    }
    onExit(cb, opts) {
        /* c8 ignore start */
        if (!processOk(this.#process)) {
            return () => { };
        }
        /* c8 ignore stop */
        if (this.#loaded === false) {
            this.load();
        }
        const ev = opts?.alwaysLast ? 'afterExit' : 'exit';
        this.#emitter.on(ev, cb);
        return () => {
            this.#emitter.removeListener(ev, cb);
            if (this.#emitter.listeners['exit'].length === 0 &&
                this.#emitter.listeners['afterExit'].length === 0) {
                this.unload();
            }
        };
    }
    load() {
        if (this.#loaded) {
            return;
        }
        this.#loaded = true;
        // This is the number of onSignalExit's that are in play.
        // It's important so that we can count the correct number of
        // listeners on signals, and don't wait for the other one to
        // handle it instead of us.
        this.#emitter.count += 1;
        for (const sig of signals_js_1.signals) {
            try {
                const fn = this.#sigListeners[sig];
                if (fn)
                    this.#process.on(sig, fn);
            }
            catch (_) { }
        }
        this.#process.emit = (ev, ...a) => {
            return this.#processEmit(ev, ...a);
        };
        this.#process.reallyExit = (code) => {
            return this.#processReallyExit(code);
        };
    }
    unload() {
        if (!this.#loaded) {
            return;
        }
        this.#loaded = false;
        signals_js_1.signals.forEach(sig => {
            const listener = this.#sigListeners[sig];
            /* c8 ignore start */
            if (!listener) {
                throw new Error('Listener not defined for signal: ' + sig);
            }
            /* c8 ignore stop */
            try {
                this.#process.removeListener(sig, listener);
                /* c8 ignore start */
            }
            catch (_) { }
            /* c8 ignore stop */
        });
        this.#process.emit = this.#originalProcessEmit;
        this.#process.reallyExit = this.#originalProcessReallyExit;
        this.#emitter.count -= 1;
    }
    #processReallyExit(code) {
        /* c8 ignore start */
        if (!processOk(this.#process)) {
            return 0;
        }
        this.#process.exitCode = code || 0;
        /* c8 ignore stop */
        this.#emitter.emit('exit', this.#process.exitCode, null);
        return this.#originalProcessReallyExit.call(this.#process, this.#process.exitCode);
    }
    #processEmit(ev, ...args) {
        const og = this.#originalProcessEmit;
        if (ev === 'exit' && processOk(this.#process)) {
            if (typeof args[0] === 'number') {
                this.#process.exitCode = args[0];
                /* c8 ignore start */
            }
            /* c8 ignore start */
            const ret = og.call(this.#process, ev, ...args);
            /* c8 ignore start */
            this.#emitter.emit('exit', this.#process.exitCode, null);
            /* c8 ignore stop */
            return ret;
        }
        else {
            return og.call(this.#process, ev, ...args);
        }
    }
}
const process = globalThis.process;
// wrap so that we call the method on the actual handler, without
// exporting it directly.
_a = signalExitWrap(processOk(process) ? new SignalExit(process) : new SignalExitFallback()), 
/**
 * Called when the process is exiting, whether via signal, explicit
 * exit, or running out of stuff to do.
 *
 * If the global process object is not suitable for instrumentation,
 * then this will be a no-op.
 *
 * Returns a function that may be used to unload signal-exit.
 */
exports.onExit = _a.onExit, 
/**
 * Load the listeners.  Likely you never need to call this, unless
 * doing a rather deep integration with signal-exit functionality.
 * Mostly exposed for the benefit of testing.
 *
 * @internal
 */
exports.load = _a.load, 
/**
 * Unload the listeners.  Likely you never need to call this, unless
 * doing a rather deep integration with signal-exit functionality.
 * Mostly exposed for the benefit of testing.
 *
 * @internal
 */
exports.unload = _a.unload;
//# sourceMappingURL=index.js.map

/***/ }),

/***/ 48189:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.signals = void 0;
/**
 * This is not the set of all possible signals.
 *
 * It IS, however, the set of all signals that trigger
 * an exit on either Linux or BSD systems.  Linux is a
 * superset of the signal names supported on BSD, and
 * the unknown signals just fail to register, so we can
 * catch that easily enough.
 *
 * Windows signals are a different set, since there are
 * signals that terminate Windows processes, but don't
 * terminate (or don't even exist) on Posix systems.
 *
 * Don't bother with SIGKILL.  It's uncatchable, which
 * means that we can't fire any callbacks anyway.
 *
 * If a user does happen to register a handler on a non-
 * fatal signal like SIGWINCH or something, and then
 * exit, it'll end up firing `process.emit('exit')`, so
 * the handler will be fired anyway.
 *
 * SIGBUS, SIGFPE, SIGSEGV and SIGILL, when not raised
 * artificially, inherently leave the process in a
 * state from which it is not safe to try and enter JS
 * listeners.
 */
exports.signals = [];
exports.signals.push('SIGHUP', 'SIGINT', 'SIGTERM');
if (process.platform !== 'win32') {
    exports.signals.push('SIGALRM', 'SIGABRT', 'SIGVTALRM', 'SIGXCPU', 'SIGXFSZ', 'SIGUSR2', 'SIGTRAP', 'SIGSYS', 'SIGQUIT', 'SIGIOT'
    // should detect profiler and enable/disable accordingly.
    // see #21
    // 'SIGPROF'
    );
}
if (process.platform === 'linux') {
    exports.signals.push('SIGIO', 'SIGPOLL', 'SIGPWR', 'SIGSTKFLT');
}
//# sourceMappingURL=signals.js.map

/***/ })

};
