import type { Settings } from './settings.js';
/** Gives the reason why a skill is out of scope, or undefined when it is to be scored. */
export declare function scopeOf(settings: Settings): (path: string) => string | undefined;
