import type * as Chardet from 'chardet';
import type Picomatch from 'picomatch';
import type * as Yaml from 'yaml';
export declare const chardet: () => typeof Chardet;
export declare const picomatch: () => typeof Picomatch;
export declare const yaml: () => typeof Yaml;
