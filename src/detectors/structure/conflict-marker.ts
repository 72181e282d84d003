import { isInCode } from '../../analysis/checked-files.js';
import { hasPhrase } from '../../analysis/language/phrases.js';
import type { MarkdownFile } from '../../skill/markdown/file.js';
import { once } from '../../util/collections.js';
import { defineDetector, type Observation } from '../detector.js';
import { inCheckedFiles } from '../each-file.js';

/** With a branch or commit after it, and not the rest of a pattern that looks for markers. */
const MARKER = /^(?:<{7}|>{7}) [^\s|\\]+(?: .*)?$/m;

export const conflictMarker = defineDetector({
  id: 'conflict-marker',
  detect: (skill) => inCheckedFiles(skill, conflictsIn, MARKER),
});

function conflictsIn(file: MarkdownFile): Observation[] {
  const showsMarkers = once(() => hasPhrase(file.text, 'merge-conflict'));
  const found: Observation[] = [];
  let open: Observation | undefined;
  file.lines.forEach((text, index) => {
    const line = index + 1;
    if (!MARKER.test(text)) return;
    if (open && text.startsWith('>')) {
      open.endLine = line;
      open = undefined;
    } else if (!isInCode(file, line) || !showsMarkers()) {
      const message = 'A merge left its markers here. Keep one version, and delete the markers.';
      const conflict = { message, line, cause: file.path };
      found.push(conflict);
      open = text.startsWith('<') ? conflict : undefined;
    }
  });
  return found;
}
