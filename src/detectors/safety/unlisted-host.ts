import { hostsOf } from '../../analysis/capabilities/hosts/hosts.js';
import { prepareJavaScript } from '../../analysis/scripts/javascript.js';
import { escapeRegExp, quote } from '../../util/text.js';
import { defineDetector, notApplicable } from '../detector.js';

/** A host that a change begins to contact, and that `allowed-hosts` does not have. */
export const unlistedHost = defineDetector({
  id: 'unlisted-host',
  prepare: prepareJavaScript,
  detect(skill, _options, { allowedHosts, base }) {
    if (!allowedHosts) return notApplicable('The config has no `allowed-hosts`.');
    if (!base) return notApplicable('There is no earlier version.');
    const before = base.get(skill.path);
    if (before === skill) return [];
    const known = new Set(before && hostsOf(before).map(({ value }) => value));
    const allowed = allowedHosts.map(patternOf);
    return hostsOf(skill)
      .filter(({ value }) => !known.has(value) && !allowed.some((pattern) => pattern.test(value)))
      .map(({ value, path, line }) => ({
        message: `This change contacts ${quote(value, 120)}, which is not in \`allowed-hosts\`. Use a host that is, or ask a maintainer to add this one.`,
        path,
        line,
        identity: value,
        cause: value,
      }));
  },
});

/** A name also allows its subdomains. A `*` stands for any part of a name, dots included. */
function patternOf(entry: string): RegExp {
  const name = entry.split('*').map(escapeRegExp).join('.*');
  return new RegExp(`(?:^|\\.)${name}$`, 'i');
}
