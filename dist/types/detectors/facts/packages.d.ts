export declare const packages: () => {
    version: 1;
    pythonStandard: Set<string>;
    installedAs: Record<string, string>;
};
