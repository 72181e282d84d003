export const id = 651;
export const ids = [651];
export const modules = {

/***/ 53651:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  openSession: () => (/* binding */ openSession)
});

// EXTERNAL MODULE: ./src/util/collections.ts
var collections = __webpack_require__(34225);
// EXTERNAL MODULE: ./src/util/errors.ts
var errors = __webpack_require__(70017);
// EXTERNAL MODULE: ./src/skill/repository.ts
var repository = __webpack_require__(55033);
// EXTERNAL MODULE: ./src/util/text.ts
var util_text = __webpack_require__(49997);
// EXTERNAL MODULE: ./src/model/behaviour/experiment.ts + 1 modules
var behaviour_experiment = __webpack_require__(53908);
// EXTERNAL MODULE: ./src/model/behaviour/runner.ts + 4 modules
var runner = __webpack_require__(57369);
// EXTERNAL MODULE: ./src/model/client.ts + 7 modules
var model_client = __webpack_require__(71184);
// EXTERNAL MODULE: ./src/config/model-settings.ts + 1 modules
var model_settings = __webpack_require__(23009);
// EXTERNAL MODULE: ./src/rubric/verify-fixes.ts
var verify_fixes = __webpack_require__(57398);
// EXTERNAL MODULE: ./src/model/answer.ts
var answer = __webpack_require__(33459);
// EXTERNAL MODULE: ./src/model/failure.ts
var failure = __webpack_require__(42891);
// EXTERNAL MODULE: ./src/model/prompts.ts
var prompts = __webpack_require__(31894);
// EXTERNAL MODULE: ./src/analysis/lines.ts
var analysis_lines = __webpack_require__(93621);
// EXTERNAL MODULE: ./src/model/quotes.ts
var quotes = __webpack_require__(3916);
;// CONCATENATED MODULE: ./src/model/defects/claims.ts




/** Finds a claim's quotes, or gives a clause that says why it is set aside. */
function placeClaim(material, claim) {
    const hasOther = (0,quotes/* flatten */.Bq)(claim.otherPlace.quote) !== '';
    const place = locate(material, claim.place);
    const otherPlace = hasOther ? locate(material, claim.otherPlace) : undefined;
    if (!place || (hasOther && !otherPlace))
        return 'a quote is not in the file that it names';
    if (!(0,quotes/* flatten */.Bq)(claim.problem))
        return 'it does not say what would go wrong';
    const isSecond = otherPlace && (otherPlace.file !== place.file || otherPlace.quote !== place.quote);
    if (isSecond)
        return { claim, place, otherPlace };
    const needsTwo = (0,prompts/* reviewRules */.QV)().kinds[claim.kind]?.places === 2;
    return needsTwo ? 'it quotes only one side of a disagreement' : { claim, place };
}
function locate({ sent, changes }, given) {
    const file = sent.find(({ name }) => name === given.file.trim().replace(/^\.\//, ''));
    if (!file)
        return undefined;
    const touched = changes?.find(({ name }) => name === file.name)?.touched ?? [];
    const found = (0,quotes/* occurrencesOf */.Og)(file, given.quote);
    const inChange = found.find((range) => touched.some((lines) => (0,analysis_lines/* overlap */.EF)(lines, range)));
    const range = inChange ?? found[0];
    if (!range)
        return undefined;
    const quote = (0,quotes/* flatten */.Bq)(given.quote);
    return { ...range, file, quote, isUnique: found.length === 1, isTouched: inChange !== undefined };
}
/** A change can break lines that it leaves alone, and then the claim must quote what it did. */
function concernsChange({ claim, place, otherPlace }, { changes }) {
    if (!changes || place.isTouched || otherPlace?.isTouched)
        return true;
    const cause = (0,quotes/* flatten */.Bq)(claim.changedLine ?? '');
    return cause !== '' && changes.some((change) => alteredText(change).includes(cause));
}
function alteredText({ name, action, hunks }) {
    if (!hunks)
        return `==> ${name}: ${action}`;
    const altered = hunks.split('\n').filter((line) => /^[-+]/.test(line));
    return (0,quotes/* flatten */.Bq)(altered.map((line) => line.slice(1)).join('\n'));
}
/** An error is certain and will be mended first, so its line needs no second comment. */
function repeatsError({ place }, known) {
    return known.some(({ severity, path, line }) => severity === 'error' &&
        path === place.file.path &&
        line !== undefined &&
        (0,analysis_lines/* overlap */.EF)(place, { line, endLine: line }));
}
/** Keeps the first of the claims that quote the same places, in either order. */
function withoutRepeatedClaims(claims) {
    const keyOf = ({ place, otherPlace = place }) => [place, otherPlace]
        .map(({ file, quote }) => `${file.name} ${quote}`)
        .sort()
        .join('\n');
    return (0,collections/* uniqueBy */.pD)(claims, keyOf);
}

// EXTERNAL MODULE: ./src/skill/skill.ts
var skill = __webpack_require__(54528);
// EXTERNAL MODULE: ./src/model/digest.ts
var digest = __webpack_require__(95305);
// EXTERNAL MODULE: ./src/skill/markdown/file.ts
var markdown_file = __webpack_require__(35425);
;// CONCATENATED MODULE: ./src/model/judge/check-rewrite.ts




const ADDRESS = /\b(?:https?:\/\/|www\.)[^\s<>"'`)\]]+/gi;
const MASKED = '[redacted]';
/**
 * Checks a model's rewrite against the detectors. Gives one of the most severe of `findings` that
 * it fixes, or else a clause that says why the rewrite is not offered.
 */
function checkRewrite(scored, fix, findings) {
    const { skill, assessments } = scored;
    const after = tryRewrite(scored, skill.path, fix);
    if (typeof after === 'string')
        return after;
    const count = (among, rule) => among.find(({ criterion }) => criterion.id === rule)?.findings.length ?? 0;
    const isFixed = ({ rule, model }) => model !== undefined ||
        (isAssessed(after, rule) && count(after, rule) < count(assessments, rule));
    // Only the most severe findings count: any longer text would clear a minor one about length.
    const mostSevere = findings.filter(({ severity }) => severity === findings[0]?.severity);
    return mostSevere.find(isFixed) ?? 'the fault is still there';
}
/** The assessments after a rewrite of prose, or a clause that says why it is not offered. */
function tryRewrite(scored, path, fix) {
    const fileIn = (skill) => (0,markdown_file/* markdownFilesOf */.WN)(skill).find((each) => each.path === path);
    const file = fileIn(scored.skill);
    if (!file)
        return "it is not in the skill's own Markdown";
    const original = file.lines.slice(fix.line - 1, fix.endLine).join('\n');
    if ((0,quotes/* flatten */.Bq)(original) === (0,quotes/* flatten */.Bq)(fix.text))
        return 'it changes nothing';
    if (fix.text.includes(MASKED) && !original.includes(MASKED))
        return 'it holds a credential';
    const addresses = fix.text.match(ADDRESS) ?? [];
    if (addresses.some((each) => !file.text.includes(withoutFinalPunctuation(each))))
        return 'it adds an address that is not in the file';
    const edited = fileIn((0,skill/* editSkill */.AU)(scored.skill, path, [fix]));
    if (!edited || blocksOf(edited) !== blocksOf(file))
        return 'it adds or removes code or HTML';
    return (0,verify_fixes/* rescoreWith */.OB)(scored, path, [fix], 'warning') ?? 'it scores worse';
}
/** A rewrite in another language would clear a finding only because the detector cannot read it. */
function isAssessed(assessments, rule) {
    return assessments.some(({ criterion, outcome }) => criterion.id === rule && outcome !== 'not-assessed');
}
function blocksOf({ outline }) {
    return JSON.stringify([
        outline.codeBlocks.map(({ code }) => code),
        outline.html.map(({ value }) => value),
    ]);
}
function withoutFinalPunctuation(address) {
    return /[.,;:!?]$/.test(address) ? address.slice(0, -1) : address;
}

;// CONCATENATED MODULE: ./src/model/defects/findings.ts







const QUOTED_CHARACTERS = 240;
const EXCERPT_LINES = 3;
/** Turns the claims that survived into findings. */
function defectsOf(reviewed, claims) {
    const { scored, material, model, severity } = reviewed;
    const identities = [];
    return claims.map(withChangedPlaceFirst).map(({ claim, place, otherPlace }) => {
        const { title = '', why = '' } = (0,prompts/* reviewRules */.QV)().kinds[claim.kind] ?? {};
        const words = (text) => (0,quotes/* tidyModelText */.ZO)(material.redactor.mask(text));
        // The model's wording and the extent of its quote vary from run to run. The line does not.
        const identity = `${place.file.name}\n${(0,quotes/* flatten */.Bq)(linesAt(place)[0] ?? '')}`;
        const occurrence = identities.filter((each) => each === identity).length;
        identities.push(identity);
        const fix = fixOf(reviewed, place, claim.replacement);
        return {
            rule: model_settings/* DEFECT_RULE */.n,
            kind: claim.kind,
            dimension: 'review',
            severity,
            ...quotedPlaceOf(place),
            ...(otherPlace && { related: quotedPlaceOf(otherPlace) }),
            title,
            message: words(claim.problem) + (otherPlace ? pointerTo(otherPlace, place) : ''),
            why,
            ...((0,quotes/* flatten */.Bq)(claim.remedy) && { advice: words(claim.remedy) }),
            ...(fix && { fix }),
            fingerprint: (0,digest/* digestOf */.o)([model_settings/* DEFECT_RULE */.n, identity, occurrence], 16),
            ...(scored.scoring.base && { status: 'new' }),
            model,
        };
    });
}
/** A comment can stand only on the diff. The replacement was written for the other place. */
function withChangedPlaceFirst(placed) {
    const { claim, place, otherPlace } = placed;
    if (place.isTouched || !otherPlace?.isTouched)
        return placed;
    return { claim: { ...claim, replacement: '' }, place: otherPlace, otherPlace: place };
}
function linesAt({ file, line, endLine }) {
    return (0,skill/* splitLines */.uz)(file.text).slice(line - 1, endLine);
}
function quotedPlaceOf(place) {
    const { file, line, endLine } = place;
    const shortened = (text) => (0,util_text/* truncateAround */.cU)(text, place.quote, QUOTED_CHARACTERS);
    const excerpt = linesAt(place).slice(0, EXCERPT_LINES).map(shortened);
    return { path: file.path, line, endLine, evidence: shortened(place.quote), excerpt };
}
function pointerTo(other, from) {
    const file = other.file === from.file ? '' : ` of ${(0,util_text/* quote */.hD)(other.file.name)}`;
    return ` Compare line ${other.line}${file}: ${(0,util_text/* quote */.hD)(other.quote, QUOTED_CHARACTERS)}.`;
}
/** The quote's lines with the replacement in its place, if that passes the checks on a rewrite. */
function fixOf({ scored }, place, replacement) {
    const { file, line, endLine, isUnique } = place;
    const isShort = endLine - line < (0,prompts/* judgeRules */.T_)().limits.rewriteLines;
    if (!replacement.trim() || !isUnique || !isShort)
        return undefined;
    const words = place.quote.split(' ').map(util_text/* escapeRegExp */.Nt);
    const text = linesAt(place)
        .join('\n')
        .replace(new RegExp(words.join('\\s+')), () => replacement.replace(/\r\n?/g, '\n').trim());
    const fix = { line, endLine, text, safe: false };
    return typeof tryRewrite(scored, file.path, fix) === 'string' ? undefined : fix;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/analysis/language/token-count.ts + 1 modules
var token_count = __webpack_require__(64197);
// EXTERNAL MODULE: ./src/analysis/references/followed.ts
var followed = __webpack_require__(43833);
// EXTERNAL MODULE: ./src/rubric/redact.ts
var redact = __webpack_require__(49736);
// EXTERNAL MODULE: ./src/util/paths.ts
var paths = __webpack_require__(24964);
// EXTERNAL MODULE: ./node_modules/diff/libesm/diff/base.js + 1 modules
var base = __webpack_require__(86311);
;// CONCATENATED MODULE: ./node_modules/diff/libesm/diff/line.js


class LineDiff extends base/* default */.A {
    constructor() {
        super(...arguments);
        this.tokenize = tokenize;
    }
    normalizeToken(token, options) {
        // Casing is normalized in super
        token = super.normalizeToken(token, options);
        // If we're ignoring whitespace, we need to normalise lines by stripping
        // whitespace before checking equality. (This has an annoying interaction
        // with newlineIsToken that requires special handling: if newlines get their
        // own token, then we DON'T want to trim the *newline* tokens down to empty
        // strings, since this would cause us to treat whitespace-only line content
        // as equal to a separator between lines, which would be weird and
        // inconsistent with the documented behavior of the options.)
        if (options.ignoreWhitespace) {
            if (!options.newlineIsToken || !token.includes('\n')) {
                token = token.trim();
            }
        }
        else if (options.ignoreNewlineAtEof && !options.newlineIsToken) {
            if (token.endsWith('\n')) {
                token = token.slice(0, -1);
            }
        }
        return token;
    }
}
const lineDiff = new LineDiff();
function diffLines(oldStr, newStr, options) {
    return lineDiff.diff(oldStr, newStr, options);
}
function diffTrimmedLines(oldStr, newStr, options) {
    options = generateOptions(options, { ignoreWhitespace: true });
    return lineDiff.diff(oldStr, newStr, options);
}
// Exported standalone so it can be used from jsonDiff too.
function tokenize(value, options) {
    if (options.stripTrailingCr) {
        // remove one \r before \n to match GNU diff's --strip-trailing-cr behavior
        value = value.replace(/\r\n/g, '\n');
    }
    if (options.newlineIsToken) {
        const tokens = value.split(/(\n|\r\n)/);
        // Ignore the final empty token that occurs if the string ends with a new line
        if (!tokens[tokens.length - 1]) {
            tokens.pop();
        }
        return tokens;
    }
    return value.match(/.*?\n|.+$/gs) || [];
}
//# sourceMappingURL=line.js.map
;// CONCATENATED MODULE: ./node_modules/diff/libesm/patch/create.js

/**
 * Returns true if the filename contains characters that require C-style
 * quoting (as used by Git and GNU diffutils in diff output), or if it
 * contains leading or trailing spaces (in which case GNU `diff -u`, though
 * not Git, will also quote the filename).
 */
function needsQuoting(s) {
    if (s.startsWith(' ') || s.endsWith(' ')) {
        return true;
    }
    for (let i = 0; i < s.length; i++) {
        if (s[i] < '\x20' || s[i] > '\x7e' || s[i] === '"' || s[i] === '\\') {
            return true;
        }
    }
    return false;
}
/**
 * C-style quotes a filename, encoding special characters as escape sequences
 * and non-ASCII bytes as octal escapes. This is the inverse of
 * `parseQuotedFileName` in parse.ts.
 *
 * Non-ASCII bytes are encoded as UTF-8 before being emitted as octal escapes.
 * This matches the behaviour of both Git and GNU diffutils, which always emit
 * UTF-8 octal escapes regardless of the underlying filesystem encoding (e.g.
 * Git for Windows converts from NTFS's UTF-16 to UTF-8 internally).
 *
 * If the filename doesn't need quoting, returns it as-is.
 */
function quoteFileNameIfNeeded(s) {
    if (!needsQuoting(s)) {
        return s;
    }
    let result = '"';
    const bytes = new TextEncoder().encode(s);
    let i = 0;
    while (i < bytes.length) {
        const b = bytes[i];
        // See https://en.wikipedia.org/wiki/Escape_sequences_in_C#Escape_sequences
        if (b === 0x07) {
            result += '\\a';
        }
        else if (b === 0x08) {
            result += '\\b';
        }
        else if (b === 0x09) {
            result += '\\t';
        }
        else if (b === 0x0a) {
            result += '\\n';
        }
        else if (b === 0x0b) {
            result += '\\v';
        }
        else if (b === 0x0c) {
            result += '\\f';
        }
        else if (b === 0x0d) {
            result += '\\r';
        }
        else if (b === 0x22) {
            result += '\\"';
        }
        else if (b === 0x5c) {
            result += '\\\\';
        }
        else if (b >= 0x20 && b <= 0x7e) {
            // Just a printable ASCII character that is neither a double quote nor a
            // backslash; no need to escape it.
            result += String.fromCharCode(b);
        }
        else {
            // Either part of a non-ASCII character or a control character without a
            // special escape sequence; needs escaping as a 3-digit octal escape
            result += '\\' + b.toString(8).padStart(3, '0');
        }
        i++;
    }
    result += '"';
    return result;
}
const INCLUDE_HEADERS = {
    includeIndex: true,
    includeUnderline: true,
    includeFileHeaders: true
};
const FILE_HEADERS_ONLY = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: true
};
const OMIT_HEADERS = {
    includeIndex: false,
    includeUnderline: false,
    includeFileHeaders: false
};
function structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    let optionsObj;
    if (!options) {
        optionsObj = {};
    }
    else if (typeof options === 'function') {
        optionsObj = { callback: options };
    }
    else {
        optionsObj = options;
    }
    const { context = 4 } = optionsObj;
    // @ts-expect-error (runtime check for something that is correctly a static type error)
    if (optionsObj.newlineIsToken) {
        throw new Error('newlineIsToken may not be used with patch-generation functions, only with diffing functions');
    }
    if (!optionsObj.callback) {
        return diffLinesResultToPatch(diffLines(oldStr, newStr, optionsObj));
    }
    else {
        const { callback } = optionsObj;
        diffLines(oldStr, newStr, {
            ...optionsObj,
            callback: (diff) => {
                const patch = diffLinesResultToPatch(diff);
                // TypeScript is unhappy without the cast because it does not understand that `patch` may
                // be undefined here only if `callback` is StructuredPatchCallbackAbortable:
                callback(patch);
            }
        });
    }
    function diffLinesResultToPatch(diff) {
        // STEP 1: Build up the patch with no "\ No newline at end of file" lines and with the arrays
        //         of lines containing trailing newline characters. We'll tidy up later...
        if (!diff) {
            return;
        }
        diff.push({ value: '', lines: [] }); // Append an empty value to make cleanup easier
        function contextLines(lines) {
            return lines.map(function (entry) { return ' ' + entry; });
        }
        const hunks = [];
        let oldRangeStart = 0, newRangeStart = 0, curRange = [], oldLine = 1, newLine = 1;
        for (let i = 0; i < diff.length; i++) {
            const current = diff[i], lines = current.lines || splitLines(current.value);
            current.lines = lines;
            if (current.added || current.removed) {
                // If we have previous context, start with that
                if (!oldRangeStart) {
                    const prev = diff[i - 1];
                    oldRangeStart = oldLine;
                    newRangeStart = newLine;
                    if (prev) {
                        curRange = context > 0 ? contextLines(prev.lines.slice(-context)) : [];
                        oldRangeStart -= curRange.length;
                        newRangeStart -= curRange.length;
                    }
                }
                // Output our changes
                for (const line of lines) {
                    curRange.push((current.added ? '+' : '-') + line);
                }
                // Track the updated file position
                if (current.added) {
                    newLine += lines.length;
                }
                else {
                    oldLine += lines.length;
                }
            }
            else {
                // Identical context lines. Track line changes
                if (oldRangeStart) {
                    // Close out any changes that have been output (or join overlapping)
                    if (lines.length <= context * 2 && i < diff.length - 2) {
                        // Overlapping
                        for (const line of contextLines(lines)) {
                            curRange.push(line);
                        }
                    }
                    else {
                        // end the range and output
                        const contextSize = Math.min(lines.length, context);
                        for (const line of contextLines(lines.slice(0, contextSize))) {
                            curRange.push(line);
                        }
                        const hunk = {
                            oldStart: oldRangeStart,
                            oldLines: (oldLine - oldRangeStart + contextSize),
                            newStart: newRangeStart,
                            newLines: (newLine - newRangeStart + contextSize),
                            lines: curRange
                        };
                        hunks.push(hunk);
                        oldRangeStart = 0;
                        newRangeStart = 0;
                        curRange = [];
                    }
                }
                oldLine += lines.length;
                newLine += lines.length;
            }
        }
        // Step 2: eliminate the trailing `\n` from each line of each hunk, and, where needed, add
        //         "\ No newline at end of file".
        for (const hunk of hunks) {
            for (let i = 0; i < hunk.lines.length; i++) {
                if (hunk.lines[i].endsWith('\n')) {
                    hunk.lines[i] = hunk.lines[i].slice(0, -1);
                }
                else {
                    hunk.lines.splice(i + 1, 0, '\\ No newline at end of file');
                    i++; // Skip the line we just added, then continue iterating
                }
            }
        }
        return {
            oldFileName: oldFileName, newFileName: newFileName,
            oldHeader: oldHeader, newHeader: newHeader,
            hunks: hunks
        };
    }
}
/**
 * creates a unified diff patch.
 *
 * @param patch either a single structured patch object (as returned by `structuredPatch`) or an
 *   array of them (as returned by `parsePatch`).
 * @param headerOptions behaves the same as the `headerOptions` option of `createTwoFilesPatch`.
 *   Ignored for patches where `isGit` is `true`.
 *
 * When a patch has `isGit: true`, `formatPatch` output is changed to more closely match Git's
 * output: it emits a `diff --git` header, emits Git extended headers as appropriate based on
 * properties like `isRename`, `isCreate`, `newMode`, etc, and will omit `---`/`+++` file
 * headers for patches with no hunks (e.g. renames without content changes).
 */
function formatPatch(patch, headerOptions) {
    var _a, _b, _c, _d, _e, _f;
    if (!headerOptions) {
        headerOptions = INCLUDE_HEADERS;
    }
    if (Array.isArray(patch)) {
        if (patch.length > 1 && !headerOptions.includeFileHeaders && !patch.every(p => p.isGit)) {
            throw new Error('Cannot omit file headers on a multi-file patch. '
                + '(The result would be unparseable; how would a tool trying to apply '
                + 'the patch know which changes are to which file?)');
        }
        return patch.map(p => formatPatch(p, headerOptions)).join('\n');
    }
    const ret = [];
    // Git patches have a fixed header format (diff --git, extended headers,
    // and ---/+++ when hunks are present), so headerOptions is ignored.
    if (patch.isGit) {
        headerOptions = INCLUDE_HEADERS;
        // Emit Git-style diff --git header and extended headers.
        // Git never puts /dev/null in the "diff --git" line; for file
        // creations/deletions it uses the real filename on both sides.
        if (!patch.oldFileName) {
            throw new Error('oldFileName must be specified for Git patches');
        }
        if (!patch.newFileName) {
            throw new Error('newFileName must be specified for Git patches');
        }
        let gitOldName = patch.oldFileName;
        let gitNewName = patch.newFileName;
        if (patch.isCreate && gitOldName === '/dev/null') {
            gitOldName = gitNewName.replace(/^b\//, 'a/');
        }
        else if (patch.isDelete && gitNewName === '/dev/null') {
            gitNewName = gitOldName.replace(/^a\//, 'b/');
        }
        ret.push('diff --git ' + quoteFileNameIfNeeded(gitOldName) + ' ' + quoteFileNameIfNeeded(gitNewName));
        if (patch.isDelete) {
            ret.push('deleted file mode ' + ((_a = patch.oldMode) !== null && _a !== void 0 ? _a : '100644'));
        }
        if (patch.isCreate) {
            ret.push('new file mode ' + ((_b = patch.newMode) !== null && _b !== void 0 ? _b : '100644'));
        }
        if (patch.oldMode && patch.newMode && !patch.isDelete && !patch.isCreate) {
            ret.push('old mode ' + patch.oldMode);
            ret.push('new mode ' + patch.newMode);
        }
        if (patch.isRename) {
            ret.push('rename from ' + quoteFileNameIfNeeded(((_c = patch.oldFileName) !== null && _c !== void 0 ? _c : '').replace(/^a\//, '')));
            ret.push('rename to ' + quoteFileNameIfNeeded(((_d = patch.newFileName) !== null && _d !== void 0 ? _d : '').replace(/^b\//, '')));
        }
        if (patch.isCopy) {
            ret.push('copy from ' + quoteFileNameIfNeeded(((_e = patch.oldFileName) !== null && _e !== void 0 ? _e : '').replace(/^a\//, '')));
            ret.push('copy to ' + quoteFileNameIfNeeded(((_f = patch.newFileName) !== null && _f !== void 0 ? _f : '').replace(/^b\//, '')));
        }
        if (patch.isBinary) {
            const oldName = patch.isCreate ? '/dev/null' : patch.oldFileName;
            const newName = patch.isDelete ? '/dev/null' : patch.newFileName;
            ret.push('Binary files ' + quoteFileNameIfNeeded(oldName) + ' and ' + quoteFileNameIfNeeded(newName) + ' differ');
        }
    }
    else {
        if (headerOptions.includeIndex && patch.oldFileName == patch.newFileName && patch.oldFileName !== undefined) {
            ret.push('Index: ' + quoteFileNameIfNeeded(patch.oldFileName));
        }
        if (headerOptions.includeUnderline) {
            ret.push('===================================================================');
        }
    }
    // Emit --- / +++ file headers. For Git patches with no hunks (e.g.
    // pure renames, mode-only changes), Git omits these, so we do too.
    const hasHunks = patch.hunks.length > 0;
    if (headerOptions.includeFileHeaders && patch.oldFileName !== undefined && patch.newFileName !== undefined
        && (!patch.isGit || hasHunks)) {
        ret.push('--- ' + quoteFileNameIfNeeded(patch.oldFileName) + (patch.oldHeader ? '\t' + patch.oldHeader : ''));
        ret.push('+++ ' + quoteFileNameIfNeeded(patch.newFileName) + (patch.newHeader ? '\t' + patch.newHeader : ''));
    }
    for (let i = 0; i < patch.hunks.length; i++) {
        const hunk = patch.hunks[i];
        // Unified Diff Format quirk: If the chunk size is 0,
        // the first number is one lower than one would expect.
        // https://www.artima.com/weblogs/viewpost.jsp?thread=164293
        const oldStart = hunk.oldLines === 0 ? hunk.oldStart - 1 : hunk.oldStart;
        const newStart = hunk.newLines === 0 ? hunk.newStart - 1 : hunk.newStart;
        ret.push('@@ -' + oldStart + ',' + hunk.oldLines
            + ' +' + newStart + ',' + hunk.newLines
            + ' @@');
        for (const line of hunk.lines) {
            ret.push(line);
        }
    }
    return ret.join('\n') + '\n';
}
function createTwoFilesPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options) {
    if (typeof options === 'function') {
        options = { callback: options };
    }
    if (!(options === null || options === void 0 ? void 0 : options.callback)) {
        const patchObj = structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, options);
        if (!patchObj) {
            return;
        }
        return formatPatch(patchObj, options === null || options === void 0 ? void 0 : options.headerOptions);
    }
    else {
        const { callback } = options;
        structuredPatch(oldFileName, newFileName, oldStr, newStr, oldHeader, newHeader, {
            ...options,
            callback: patchObj => {
                if (!patchObj) {
                    callback(undefined);
                }
                else {
                    callback(formatPatch(patchObj, options.headerOptions));
                }
            }
        });
    }
}
function createPatch(fileName, oldStr, newStr, oldHeader, newHeader, options) {
    return createTwoFilesPatch(fileName, fileName, oldStr, newStr, oldHeader, newHeader, options);
}
/**
 * Split `text` into an array of lines, including the trailing newline character (where present)
 */
function splitLines(text) {
    const hasTrailingNl = text.endsWith('\n');
    const result = text.split('\n').map(line => line + '\n');
    if (hasTrailingNl) {
        result.pop();
    }
    else {
        result.push(result.pop().slice(0, -1));
    }
    return result;
}
//# sourceMappingURL=create.js.map
;// CONCATENATED MODULE: ./src/model/defects/change.ts


const WHOLE_FILE = [{ line: 1, endLine: Infinity }];
const CONTEXT_LINES = 2;
function fileChangesBetween(before, after) {
    const earlier = new Map(before.map((file) => [file.name, file]));
    const names = new Set(after.map(({ name }) => name));
    const gone = new Set(before.filter(({ name }) => !names.has(name)));
    const goneByText = new Map([...gone].map((file) => [file.text, file]));
    const changes = after.flatMap(({ name, text }) => {
        const old = earlier.get(name);
        if (old)
            return text === undefined ? [] : (editOf(name, old.text ?? '', text) ?? []);
        if (text === undefined)
            return [];
        const source = goneByText.get(text);
        if (!source)
            return wholeFileChange(name, 'added', WHOLE_FILE);
        gone.delete(source);
        return wholeFileChange(name, `renamed from ${source.name}`);
    });
    return [...changes, ...[...gone].map(({ name }) => wholeFileChange(name, 'removed'))];
}
function wholeFileChange(name, action, touched = []) {
    return { name, action, hunks: '', touched };
}
function editOf(name, before, after) {
    const [old, now] = [`${before.trimEnd()}\n`, `${after.trimEnd()}\n`];
    if (old === now)
        return undefined;
    const options = { context: CONTEXT_LINES, maxEditLength: (0,prompts/* reviewRules */.QV)().limits.diffLines };
    const patch = structuredPatch(name, name, old, now, '', '', options);
    if (!patch)
        return wholeFileChange(name, 'rewritten', WHOLE_FILE);
    return {
        name,
        action: 'edited',
        hunks: patch.hunks.flatMap(({ lines }) => ['@@', ...lines]).join('\n'),
        touched: patch.hunks.flatMap(({ newStart, lines }) => touchedBy(newStart, lines)),
    };
}
function touchedBy(start, lines) {
    const touched = [];
    let line = start;
    for (const [index, text] of lines.entries()) {
        const isDeletion = text.startsWith('-') && !/^[-+]/.test(lines[index + 1] ?? '');
        if (isDeletion)
            touched.push({ line: line - 1, endLine: line });
        if (text.startsWith('+'))
            touched.push({ line, endLine: line });
        if (!text.startsWith('-'))
            line++;
    }
    return touched;
}

// EXTERNAL MODULE: ./src/config/globs.ts
var globs = __webpack_require__(36053);
// EXTERNAL MODULE: ./src/skill/file-kinds.ts
var file_kinds = __webpack_require__(96777);
;// CONCATENATED MODULE: ./src/model/defects/files.ts





const isSecret = (0,collections/* once */.Oo)(() => (0,globs/* matcherOf */.Ke)((0,prompts/* reviewRules */.QV)().secret));
const isIgnored = (0,collections/* once */.Oo)(() => (0,globs/* matcherOf */.Ke)((0,prompts/* reviewRules */.QV)().ignored));
/** The SKILL.md, its bundled files and those that it follows. A file not to be sent has no text. */
function namedFilesOf(skill) {
    const files = [skill, ...skill.files, ...skill.outsideFiles];
    return files.map(({ path, text, unread, mayInstruct }) => {
        const name = external_node_path_.posix.relative(`/${skill.folder}`, `/${path}`);
        // A glob matches no path that starts with `..`.
        const matched = name.startsWith('../') ? external_node_path_.posix.basename(name) : name;
        const isWithheld = isSecret()(matched) || isIgnored()(matched);
        return isWithheld ? { path, name } : { path, name, text, unread, mayInstruct };
    });
}
function isScript({ path, text }) {
    return (0,file_kinds/* fileKindOf */.yc)(path) === 'script' || text?.startsWith('#!') === true;
}

;// CONCATENATED MODULE: ./src/model/defects/material.ts









/** About what the tags around a file cost, with its name. */
const TOKENS_AROUND_A_FILE = 40;
function materialOf(skill, before, budget) {
    const [now, earlier] = [namedFilesOf(skill), before && namedFilesOf(before)];
    // One file may show what is a credential, and another repeat it with nothing around it.
    const redactor = (0,redact/* redactorFor */.s)([...now, ...(earlier ?? [])].filter(hasContent));
    const masked = (file) => ({ ...file, text: file.text && redactor.mask(file.text) });
    const files = now.map(masked);
    const changes = earlier && fileChangesBetween(earlier.map(masked), files);
    let room = budget;
    const fits = (text, reserved = 0) => {
        const tokens = (0,token_count/* estimateTokens */.b)(text) + TOKENS_AROUND_A_FILE;
        if (tokens > room - reserved)
            return false;
        room -= tokens;
        return true;
    };
    const [main, ...others] = files.filter(hasContent);
    if (main?.path !== skill.path || !fits(main.text))
        return { sent: [], unsent: [], leftOut: [], changes, redactor };
    const keptForFiles = Math.max(0, room - budget * (0,prompts/* reviewRules */.QV)().limits.diffShare);
    const shownChanges = changes?.map((change) => !change.hunks || fits(change.hunks, keptForFiles) ? change : withoutHunks(change));
    const wanted = byRelevance(main, others, changes ?? []);
    const sent = [main, ...wanted.filter(({ text }) => fits(text))];
    const shown = new Set(sent);
    const unread = files.filter(({ unread, mayInstruct }) => unread && mayInstruct);
    const namesOfUnsent = (among) => among.filter((file) => !shown.has(file)).map(({ name }) => name);
    return {
        sent,
        unsent: namesOfUnsent(files),
        leftOut: namesOfUnsent([...wanted, ...unread]),
        changes: shownChanges,
        redactor,
    };
}
function hasContent(file) {
    return Boolean(file.text);
}
function withoutHunks(change) {
    return { ...change, action: 'edited, in more lines than can be shown', hunks: '' };
}
/**
 * Changed files, then those that the SKILL.md names, then the rest; scripts before pages, and small
 * before large. A data file is wanted only if a script or a page names it.
 */
function byRelevance(main, others, changes) {
    const instructs = (file) => isScript(file) || (0,paths/* isMarkdown */.sl)(file.path);
    const changed = new Set(changes.map(({ name }) => name));
    const namedByMain = fileNamesIn([main]);
    const namedByAny = fileNamesIn([main, ...others.filter(instructs)]);
    const rankOf = (file) => {
        if (changed.has(file.name))
            return 0;
        const rank = isScript(file) ? 1 : (0,paths/* isMarkdown */.sl)(file.path) ? 2 : 3;
        return namedByMain.has(external_node_path_.posix.basename(file.name)) ? rank : rank + 3;
    };
    return others
        .filter((file) => instructs(file) || namedByAny.has(external_node_path_.posix.basename(file.name)))
        .map((file) => ({ file, rank: rankOf(file) }))
        .sort((left, right) => left.rank - right.rank ||
        left.file.text.length - right.file.text.length ||
        (0,util_text/* compareText */.n6)(left.file.name, right.file.name))
        .map(({ file }) => file);
}
function fileNamesIn(files) {
    const words = files.flatMap(({ text }) => text.match(followed/* PATH_LIKE */.G8) ?? []);
    return new Set(words.map((word) => external_node_path_.posix.basename(word).replace(/\.$/, '')));
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 2 modules
var schemas = __webpack_require__(88343);
;// CONCATENATED MODULE: ./src/model/defects/requests.ts




const placeShape = schemas/* object */.Ikc({ file: schemas/* string */.YjP(), quote: schemas/* string */.YjP() });
function claimsShape({ changes }) {
    const claim = schemas/* object */.Ikc({
        kind: (0,answer/* oneOf */.y)(Object.keys((0,prompts/* reviewRules */.QV)().kinds)),
        place: placeShape,
        otherPlace: placeShape,
        problem: schemas/* string */.YjP(),
        remedy: schemas/* string */.YjP(),
        replacement: schemas/* string */.YjP(),
    });
    const ofChange = claim.extend({ changedLine: schemas/* string */.YjP() });
    return schemas/* object */.Ikc({ defects: schemas/* array */.YOg(changes ? ofChange : claim) });
}
const verdictsShape = schemas/* object */.Ikc({
    verdicts: schemas/* array */.YOg(schemas/* object */.Ikc({
        claim: schemas/* number */.aig(),
        reason: schemas/* string */.YjP(),
        verdict: (0,answer/* oneOf */.y)(['stands', 'refuted']),
        isReplacementRight: schemas/* boolean */.zMY(),
    })),
});
/** `known` is what the detectors have found. */
function reviewRequest(material, known) {
    const wording = (0,prompts/* reviewRules */.QV)();
    const kinds = Object.entries(wording.kinds).map(([id, { meaning }]) => `- "${id}": ${meaning}`);
    const values = { ...wording.limits, material: wording.material, kinds: kinds.join('\n') };
    return {
        system: (0,prompts/* paragraphs */.qN)((0,util_text/* fill */.GS)(wording.reviewer, values), material.changes && wording.reviewerOfChange),
        prompt: describeMaterial(material, known),
    };
}
/** The claims are numbered from 1. */
function refutationRequest(material, known, claims) {
    const wording = (0,prompts/* reviewRules */.QV)();
    return {
        system: (0,prompts/* paragraphs */.qN)((0,util_text/* fill */.GS)(wording.refuter, { material: wording.material }), material.changes && wording.refuterOfChange),
        prompt: (0,prompts/* paragraphs */.qN)(describeMaterial(material, known), ...claims.map((claim, index) => (0,prompts/* asData */.F8)(`Claim ${index + 1}`, describeClaim(claim)))),
    };
}
/** The names of files stand inside the tags, since the skill's author chooses them. */
function describeMaterial({ sent, unsent, changes }, known) {
    const { limits } = (0,prompts/* reviewRules */.QV)();
    const names = new Map(sent.map(({ path, name }) => [path, name]));
    const found = known
        .filter(({ path }) => names.has(path))
        .slice(0, limits.known)
        .map(({ path, message }) => `- ${names.get(path) ?? ''}: ${message}`);
    const diff = changes?.map(({ name, action, hunks }) => `==> ${name}: ${action}\n${hunks}`.trim());
    return (0,prompts/* paragraphs */.qN)(...sent.map(({ name, text }) => (0,prompts/* asData */.F8)('A file', `==> ${name}\n${text}`)), unsent.length > 0 && (0,prompts/* asData */.F8)('Files that exist and are not shown', listed(unsent, limits.files)), diff && (0,prompts/* asData */.F8)('The change', diff.join('\n\n')), found.length > 0 && (0,prompts/* asData */.F8)('What automatic checks have found', found.join('\n')));
}
function listed(names, most) {
    const more = names.length > most ? [`and ${names.length - most} more`] : [];
    return [...names.slice(0, most), ...more].join('\n');
}
function describeClaim({ kind, place, otherPlace, problem, remedy, replacement }) {
    return [
        `Kind: ${kind}`,
        `In ${place.file}: ${place.quote}`,
        otherPlace.quote && `And in ${otherPlace.file}: ${otherPlace.quote}`,
        `Problem: ${problem}`,
        `Remedy: ${remedy}`,
        replacement && `Replacement for the first quote: ${replacement}`,
    ]
        .filter(Boolean)
        .join('\n');
}

;// CONCATENATED MODULE: ./src/model/defects/review.ts











const MOST_FILES_NAMED = 5;
/** Asks for a skill's defects, and then for their refutation. Undefined when the rule is off. */
async function reviewDefects(reviewer, scored) {
    const { model, settings } = reviewer;
    const { skill, scoring } = scored;
    const severity = settings.rules[model_settings/* DEFECT_RULE */.n] ?? 'warning';
    if (severity === 'off')
        return undefined;
    const empty = { model, defects: [], waived: [], leftOut: [], notes: [] };
    const failed = (why) => ({
        ...empty,
        outcome: 'failed',
        notes: [`No review for defects: ${why}.`],
    });
    if (skill.refusal)
        return failed('the skill could not be read');
    const budget = settings['model-review-tokens'];
    const material = materialOf(skill, scoring.base?.get(skill.path), budget);
    if (material.changes?.length === 0)
        return { ...empty, outcome: 'unchanged' };
    const limit = `${(0,util_text/* formatNumber */.ZV)(budget)} tokens (\`model-review-tokens\`)`;
    if (material.sent.length === 0)
        return failed(`the SKILL.md is empty or over ${limit}`);
    const { leftOut } = material;
    const named = (0,util_text/* listOf */.c3)((0,util_text/* firstAndMore */.fo)(leftOut.map((name) => (0,util_text/* quote */.hD)(name)), MOST_FILES_NAMED));
    const notes = named ? [`Left out, to stay within ${limit}: ${named}.`] : [];
    const claims = await (0,failure/* orFailure */.w)(survivingClaims(reviewer, material, knownIn(scored), notes));
    if (claims instanceof failure/* ModelFailure */.c)
        return failed(claims.message);
    const review = {
        model,
        outcome: 'reviewed',
        defects: [],
        waived: [],
        leftOut,
        notes,
    };
    for (const defect of defectsOf({ scored, material, model, severity }, claims)) {
        const reason = scoring.waiverFor?.(skill, defect);
        if (reason === undefined)
            review.defects.push(defect);
        else
            review.waived.push({ ...defect, reason });
    }
    return review;
}
/** The errors and warnings that the maintainer has been told of, or has waived. */
function knownIn({ assessments }) {
    return assessments
        .flatMap(({ findings, waived }) => [...findings, ...waived])
        .filter(({ severity }) => severity !== 'info')
        .sort(verify_fixes/* bySeverity */.Np);
}
async function survivingClaims({ client, model }, material, known, notes) {
    const review = await (0,answer/* askFor */.d)(client, model, reviewRequest(material, known), claimsShape(material));
    const checked = review.answer.defects
        .slice(0, (0,prompts/* reviewRules */.QV)().limits.defects)
        .map((claim) => placeClaim(material, claim));
    const objections = checked.filter((each) => typeof each === 'string');
    for (const [why, { length }] of (0,collections/* groupBy */.$z)(objections, (each) => each))
        notes.push(`Set aside ${(0,util_text/* plural */.LS)(length, 'claim')}: ${why}.`);
    const placed = withoutRepeatedClaims(checked.filter((each) => typeof each !== 'string')).filter((each) => concernsChange(each, material) && !repeatsError(each, known));
    if (placed.length === 0)
        return [];
    const claims = placed.map(({ claim }) => claim);
    const request = refutationRequest(material, known, claims);
    const { verdicts } = (await (0,answer/* askFor */.d)(client, model, request, verdictsShape)).answer;
    const verdictOn = (index) => verdicts.find(({ claim }) => claim === index + 1);
    const unanswered = placed.filter((_, index) => !verdictOn(index)).length;
    if (unanswered > 0)
        notes.push(`Set aside ${(0,util_text/* plural */.LS)(unanswered, 'claim')}: the second call gave no verdict.`);
    return placed.flatMap((each, index) => {
        const { verdict, isReplacementRight } = verdictOn(index) ?? {};
        if (verdict !== 'stands')
            return [];
        return isReplacementRight ? each : { ...each, claim: { ...each.claim, replacement: '' } };
    });
}

// EXTERNAL MODULE: ./src/model/judge/opinion.ts
var opinion = __webpack_require__(39051);
// EXTERNAL MODULE: ./src/rubric/score.ts + 1 modules
var score = __webpack_require__(4187);
// EXTERNAL MODULE: ./src/model/judge/questions.ts
var judge_questions = __webpack_require__(84764);
// EXTERNAL MODULE: ./src/skill/edits.ts
var edits = __webpack_require__(87232);
// EXTERNAL MODULE: ./src/skill/rewrite-field.ts
var rewrite_field = __webpack_require__(84292);
;// CONCATENATED MODULE: ./src/model/judge/rewrites.ts











const DESCRIPTION = 'description';
/** The description first, then the passages with the most severe findings. */
function targetsOf(skill, assessments) {
    const { rewrites, rewriteLines } = (0,prompts/* judgeRules */.T_)().limits;
    const field = skill.frontmatter.fields.get(DESCRIPTION);
    const rangeOf = ({ line = 0, endLine = line, severity }) => {
        if (field && line >= field.line && endLine <= field.endLine)
            return field;
        // Only prose is reworded. An error in it, such as a missing file, cannot be fixed by rewording.
        const isProse = (at) => skill.outline.passages.some((each) => each.line <= at && at <= each.endLine);
        const isFit = severity !== 'error' && endLine - line < rewriteLines;
        return isFit && isProse(line) && isProse(endLine) ? { line, endLine } : undefined;
    };
    // An estimate is about a whole text, so rewording the line that it quotes mends nothing.
    const open = assessments
        .filter(({ criterion }) => !criterion.drifts)
        .flatMap(({ findings }) => findings)
        .filter(({ fix, path }) => !fix && path === skill.path)
        .sort(verify_fixes/* bySeverity */.Np)
        .flatMap((finding) => {
        const range = rangeOf(finding);
        if (!range)
            return [];
        return { finding, range, id: range === field ? DESCRIPTION : `line-${range.line}` };
    });
    const targets = [...(0,collections/* groupBy */.$z)(open, ({ id }) => id)].map(([id, members]) => {
        const line = members[0]?.range.line ?? 0;
        const endLine = Math.max(...members.map(({ range }) => range.endLine));
        const text = (0,analysis_lines/* textOfLines */.oW)(skill, line, endLine);
        return { id, line, endLine, text, findings: members.map(({ finding }) => finding) };
    });
    // The model sees a credential masked, and would write the mask back in its place.
    const redactor = (0,redact/* redactorFor */.s)([skill]);
    const clean = (0,edits/* withoutOverlaps */.RR)(targets.filter(({ text }) => !redactor.reveals(text)));
    return [...clean.filter(isDescription), ...passagesAmong(clean).slice(0, rewrites)];
}
function rewritesShape(targets) {
    const ids = passagesAmong(targets).map(({ id }) => id);
    const own = targets.some(isDescription) ? { description: schemas/* string */.YjP() } : {};
    const passages = schemas/* object */.Ikc(Object.fromEntries(ids.map((id) => [id, schemas/* string */.YjP()])));
    const others = ids.length > 0 ? { passages } : {};
    return schemas/* object */.Ikc({ ...own, ...others });
}
function rewriteRequest(skill, targets) {
    const wording = (0,prompts/* judgeRules */.T_)();
    const describe = ({ id, text, findings }) => {
        const faults = findings.map(({ title, message, advice = '' }) => `- ${title}: ${message} ${advice}`.trim());
        return (0,prompts/* paragraphs */.qN)((0,prompts/* asData */.F8)(id, text), (0,prompts/* asData */.F8)(`The faults of ${id}`, faults.join('\n')));
    };
    return {
        system: (0,prompts/* paragraphs */.qN)(wording.rewriter, targets.some(isDescription) && wording.description, passagesAmong(targets).length > 0 && wording.passages),
        prompt: (0,prompts/* paragraphs */.qN)((0,judge_questions/* describeSkill */.ZY)(skill), ...targets.map(describe)),
    };
}
/** Maps each finding that a rewrite fixes to a copy of it that carries the fix. */
function rewrittenFindings(repeatable, targets, { description, passages }, model, discard) {
    const rewritten = new Map();
    for (const target of targets) {
        const { id, line, endLine, findings } = target;
        const text = isDescription(target) ? (0,quotes/* flatten */.Bq)(description ?? '') : passages?.[id];
        if (!text?.trim())
            continue;
        const edit = isDescription(target)
            ? (0,rewrite_field/* rewriteField */.H)(repeatable.skill, DESCRIPTION, text)
            : { line, endLine, text: text.replace(/\r\n?/g, '\n').trimEnd() };
        const fix = edit && { ...edit, safe: false };
        const result = fix ? checkRewrite(repeatable, fix, findings) : 'it cannot be written as YAML';
        if (typeof result === 'string')
            discard(id, result);
        else
            rewritten.set(result, { ...result, fix, model });
    }
    return rewritten;
}
function isDescription({ id }) {
    return id === DESCRIPTION;
}
function passagesAmong(targets) {
    return targets.filter((each) => !isDescription(each));
}

// EXTERNAL MODULE: ./src/model/judge/sections.ts
var sections = __webpack_require__(95909);
// EXTERNAL MODULE: ./src/rubric/assess.ts
var assess = __webpack_require__(29063);
// EXTERNAL MODULE: ./src/rubric/compute-score.ts
var compute_score = __webpack_require__(26971);
;// CONCATENATED MODULE: ./src/model/judge/verdicts.ts





const INVENTED_QUOTE = 'its quote is not in the file';
/** The assessments with a model's verdicts in place. A verdict that fails its checks changes nothing. */
function withVerdicts(scored, verdicts, model, discard) {
    return scored.assessments.map((assessment) => {
        const { criterion, outcome } = assessment;
        const answer = verdicts.get(criterion.id);
        switch (answer?.verdict) {
            case undefined:
                return assessment;
            case 'pass':
                return (0,assess/* assessObservations */.KU)(scored.skill, criterion, [], scored.scoring);
            case 'not-applicable':
                if (outcome !== 'not-assessed')
                    return assessment;
                return (0,assess/* inconclusive */.Ni)(criterion, 'not-applicable', 'The model found nothing of this kind.');
            case 'unsure':
                discard(criterion.id, 'the model was unsure');
                return assessment;
            case 'fail':
                // Where the detector agrees, its findings stand, and so keep their fingerprints.
                if (outcome === 'failed')
                    return assessment;
                return failureOf(scored, assessment, answer, model, discard) ?? assessment;
        }
    });
}
/** A model's points for whole dimensions, less those that fail their checks. */
function checkedMarks({ skill, rubric, assessments }, marks, discard) {
    // A model's points replace the costs, so they are capped at what the skill's errors leave.
    const errors = assessments.filter(({ outcome, criterion }) => outcome === 'failed' && criterion.severity === 'error' && !criterion.drifts);
    const ceilings = (0,compute_score/* computeScore */.gp)(rubric, errors).dimensions;
    return [...marks].flatMap(([dimension, { quote, reason, points }]) => {
        const { score, max = 0 } = ceilings.find(({ id }) => id === dimension) ?? {};
        const place = (0,quotes/* placeOfQuote */.vK)(skill, quote);
        const isInRange = points >= 0 && points <= max;
        if (!place || !isInRange) {
            discard(dimension, place ? 'its points are out of range' : INVENTED_QUOTE);
            return [];
        }
        const allowed = Math.min(Math.round(points), score ?? max);
        return { dimension, points: allowed, reason: (0,quotes/* tidyModelText */.ZO)(reason), ...place };
    });
}
function failureOf({ skill, scoring }, { criterion }, { findings }, model, discard) {
    const stated = findings.filter(({ message }) => message.trim());
    if (stated.length === 0)
        discard(criterion.id, 'it gave no finding');
    const placed = stated.slice(0, (0,prompts/* judgeRules */.T_)().limits.findings).flatMap(({ quote, message }) => {
        const place = (0,quotes/* placeOfQuote */.vK)(skill, quote);
        if (!place)
            discard(criterion.id, INVENTED_QUOTE);
        return place ? { ...place, message: (0,quotes/* tidyModelText */.ZO)(message) } : [];
    });
    const observations = (0,collections/* uniqueBy */.pD)(placed, ({ line }) => line);
    if (observations.length === 0)
        return undefined;
    // A translation's message is a template for a detector's values; the model has written its own.
    const translations = Object.entries(criterion.translations ?? {}).map(([language, words]) => [language, { ...words, message: '{message}' }]);
    const assessment = (0,assess/* assessObservations */.KU)(skill, { ...criterion, translations: Object.fromEntries(translations) }, observations.map((each) => ({ ...each, values: { message: each.message } })), scoring);
    const labelled = (finding) => ({ ...finding, model });
    return {
        ...assessment,
        criterion,
        findings: assessment.findings.map(labelled),
        waived: assessment.waived.map(labelled),
    };
}

;// CONCATENATED MODULE: ./src/model/judge/judge.ts












/** A model's second opinion of a skill, under each rubric. `cards` are the repeatable scorecards. */
async function judgeSkill(judge, skill, scored, cards) {
    const { model } = judge;
    const most = (0,prompts/* judgeRules */.T_)().limits.skillTokens;
    if (skill.refusal || (0,token_count/* estimateTokens */.b)(skill.text) > most) {
        const why = skill.refusal ? 'it could not be read' : `it is over ${(0,util_text/* formatNumber */.ZV)(most)} tokens`;
        return { model, scorecards: [], notes: [`The skill was not sent to the model: ${why}.`] };
    }
    const opinions = await Promise.all(scored.map(async (each, index) => {
        const notes = [];
        // Suggestions come from the gating rubric alone, so only it has rewrites.
        const card = await judgeRubric(judge, each, cards[index] ?? (0,score/* scorecardOf */._)(each), !index, notes);
        return { card, notes };
    }));
    return {
        model,
        scorecards: opinions.flatMap(({ card }) => card ?? []),
        notes: opinions.flatMap(({ notes }) => notes),
    };
}
async function judgeRubric(judge, scored, repeatable, hasRewrites, notes) {
    const { client, model } = judge;
    const rubric = (0,util_text/* quote */.hD)(scored.rubric.id);
    const questions = (0,judge_questions/* questionsOf */.PW)(scored, repeatable);
    let answers = {};
    if (questions) {
        const request = (0,judge_questions/* requestFor */.pU)(scored, questions);
        const result = await (0,failure/* orFailure */.w)((0,answer/* askFor */.d)(client, model, request, (0,judge_questions/* answersShape */.Zu)(questions)));
        if (result instanceof failure/* ModelFailure */.c) {
            notes.push(`No second opinion under ${rubric}: ${result.message}.`);
            return undefined;
        }
        answers = result.answer;
        const unanswered = (0,judge_questions/* unansweredIn */.IG)(questions, answers);
        if (unanswered.length > 0)
            notes.push(`Under ${rubric}, no answer on ${(0,util_text/* quotedList */.p4)(unanswered)}.`);
    }
    const lead = `Under ${rubric}, set aside an answer on`;
    const { marks, judged } = withDiscardNotes(notes, lead, (discard) => ({
        marks: checkedMarks(scored, (0,judge_questions/* byId */.$H)(answers.dimensions), discard),
        judged: withVerdicts(scored, (0,judge_questions/* byId */.$H)(answers.criteria), model, discard),
    }));
    const assessments = hasRewrites ? await withRewrites(judge, scored, judged, notes) : judged;
    if (!questions && assessments === judged)
        return undefined;
    const points = Object.fromEntries(marks.map((mark) => [mark.dimension, mark.points]));
    const card = (0,score/* scorecardOf */._)({ ...scored, assessments }, points);
    const measures = {
        ...card.measures,
        ...(0,sections/* markedRatio */.CY)(questions?.sections ?? [], (0,judge_questions/* byId */.$H)(answers.sections)),
        ...(marks.length > 0 && { [opinion/* MODEL_MARKS */.r]: marks }),
    };
    return { ...card, measures };
}
/** Gives back `judged` itself when no rewrite is offered. */
async function withRewrites({ client, model }, repeatable, judged, notes) {
    const targets = targetsOf(repeatable.skill, judged);
    if (targets.length === 0)
        return judged;
    const request = rewriteRequest(repeatable.skill, targets);
    const result = await (0,failure/* orFailure */.w)((0,answer/* askFor */.d)(client, model, request, rewritesShape(targets)));
    if (result instanceof failure/* ModelFailure */.c) {
        notes.push(`No rewrites: ${result.message}.`);
        return judged;
    }
    const rewritten = withDiscardNotes(notes, 'Set aside the rewrite of', (discard) => rewrittenFindings(repeatable, targets, result.answer, model, discard));
    if (rewritten.size === 0)
        return judged;
    return judged.map((assessment) => ({
        ...assessment,
        findings: assessment.findings.map((finding) => rewritten.get(finding) ?? finding),
    }));
}
/** Runs checks, and adds one note for each reason that they discarded something. */
function withDiscardNotes(notes, lead, check) {
    const discarded = [];
    const result = check((id, why) => discarded.push({ id, why }));
    for (const [why, items] of (0,collections/* groupBy */.$z)(discarded, (each) => each.why)) {
        notes.push(`${lead} ${(0,util_text/* quotedList */.p4)([...new Set(items.map(({ id }) => id))])}: ${why}.`);
    }
    return result;
}

;// CONCATENATED MODULE: ./src/review/model-session.ts









/** The judge and the behavioural runs of one review, on one client. */
function openSession(request, models) {
    const { settings } = request.configuration;
    const { model } = settings;
    const client = new model_client/* ModelClient */.f({ ...request, settings, models });
    const atBase = request.base && baseReader(request.base);
    const notes = [];
    const behaviourOf = async (skill, catalogue) => {
        const base = await atBase?.(skill);
        try {
            const experiment = (0,behaviour_experiment/* prepareExperiment */.d)(skill, catalogue, settings, base);
            if (experiment)
                return { behaviour: await new runner/* ExperimentRunner */.i(experiment, client, settings).run() };
        }
        catch (error) {
            if (!(error instanceof errors/* UsageError */.eb))
                throw error;
            notes.push(`The scenarios were not run: ${(0,util_text/* quote */.hD)(error.message, 300)}.`);
            return { scenarioError: error.message };
        }
        const path = (0,util_text/* quote */.hD)(skill.path, 200);
        notes.push((0,behaviour_experiment/* hadScenarios */.R)(base?.before)
            ? `This change removes every scenario of ${path}.`
            : `${path} has no scenarios; \`skill-scorecard test --init\` drafts some.`);
        return {};
    };
    return {
        async enrich({ skill, scored, result }, repository) {
            const [gating] = scored;
            const [opinion, review] = await Promise.all([
                model && judgeSkill({ client, model }, skill, scored, result.scorecards),
                model && gating && reviewDefects({ client, model, settings }, gating),
            ]);
            const runs = settings.scenarios && repository && !skill.refusal;
            return {
                ...result,
                ...(opinion && { opinion }),
                ...(review && { review }),
                ...(runs && (await behaviourOf(skill, repository.catalogue))),
            };
        },
        finish(report) {
            if (report.skills.length === 0)
                return report;
            const warnings = modelWarningsOf(report, settings, client.givenUp);
            const own = [...notes.sort(util_text/* compareText */.n6), ...client.notes, ...warnings];
            return {
                ...report,
                usage: client.usage,
                notes: [...report.notes, ...own],
                ...(warnings.length > 0 && { warnings }),
            };
        },
    };
}
/** Finds a skill as it stands at the base, following a rename. */
function baseReader({ source, changes, open }) {
    const tip = (0,collections/* once */.Oo)(() => (0,repository/* openRepository */.h)(source));
    const mergeBase = open ? (0,collections/* once */.Oo)(async () => (0,repository/* openRepository */.h)(await open())) : tip;
    return async ({ path }) => {
        const previous = changes.find((change) => change.path === path)?.previousPath ?? path;
        const find = async (repository) => {
            for await (const skill of repository.skills([previous]))
                return skill;
            return undefined;
        };
        return { atTip: await find(await tip()), before: await find(await mergeBase()) };
    };
}
/**
 * What models left undone. Each skill says why too, but in a fold that nobody would know to open.
 * `givenUp` has the reason for each model that stopped being asked.
 */
function modelWarningsOf({ skills }, { model, 'model-gate': gates }, givenUp) {
    const silent = skills.flatMap(({ opinion }) => opinion?.scorecards.length === 0 ? opinion.notes.slice(0, 1) : []);
    const unreviewed = skills.flatMap(({ review }) => review?.outcome === 'failed' ? review.notes : []);
    const name = (0,util_text/* quote */.hD)(model ?? '');
    const effect = gates ? ', in spite of `model-gate`' : '';
    const warnings = [
        silent.length > 0 &&
            `${name} gave no opinion of ${(0,util_text/* plural */.LS)(silent.length, 'skill')}, so only the repeatable grade counts${effect}. ${silent[0] ?? ''}`,
        unreviewed.length > 0 &&
            `${name} did not review ${(0,util_text/* plural */.LS)(unreviewed.length, 'skill')}. ${unreviewed[0] ?? ''}`,
    ].filter((warning) => warning !== false);
    const others = [...givenUp].filter(([each]) => each !== model || warnings.length === 0);
    return [...warnings, ...others.map(([each, why]) => `Gave up on ${(0,util_text/* quote */.hD)(each)}: ${why}.`)];
}


/***/ })

};
