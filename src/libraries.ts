import { createRequire } from 'node:module';
import type * as Chardet from 'chardet';
import type Picomatch from 'picomatch';
import type * as Yaml from 'yaml';
import { once } from './collections.js';

// Most runs need none of these, so each is loaded when first used. `imports` in package.json says
// where they are: installed for the source, and bundled one to a file for dist/.
const require = createRequire(import.meta.url);

export const chardet = once(() => require('#chardet') as typeof Chardet);
export const picomatch = once(() => require('#picomatch') as typeof Picomatch);
export const yaml = once(() => require('#yaml') as typeof Yaml);
