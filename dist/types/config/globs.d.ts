/**
 * A test for paths. A glob that matches a folder matches everything in it. One that starts with `!`
 * takes back what those before it matched; a list that starts with one starts from everything.
 */
export declare function matcherOf(globs: readonly string[]): (path: string) => boolean;
