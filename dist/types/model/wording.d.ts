export declare const judgeRules: () => {
    limits: {
        skillTokens: number;
        files: number;
        sections: number;
        findings: number;
        rewrites: number;
        rewriteLines: number;
    };
    judge: string;
    criteria: string;
    language: string;
    derivedQuestion: string;
    dimensions: string;
    sections: string;
    rewriter: string;
    description: string;
    passages: string;
    version: 1;
};
export declare const protocol: () => {
    name: string;
    scenarios: number;
    categories: Record<"edge-case" | "happy-path" | "red-flag" | "false-activation", number>;
    agents: number;
    runs: number;
    temperature: number;
    credit: {
        pass: number;
        partial: number;
        fail: number;
    };
    limits: {
        scenarios: number;
        attachments: number;
        steps: number;
        neighbours: number;
        files: number;
        fileCharacters: number;
    };
    version: 1;
};
export declare const behaviourWording: () => {
    agent: string;
    catalogue: string;
    invoked: string;
    tools: {
        load: string;
        read: string;
    };
    grader: string;
    falseActivation: string;
    drafter: string;
    version: 1;
};
/** Fills `{name}` slots in one pass, so that a value cannot open another. */
export declare function fill(template: string, values: Record<string, string | number>): string;
/** Others' text, with credentials masked, in a tag named after its hash, which it cannot close. */
export declare function asData(label: string, content: string): string;
export declare function paragraphs(...parts: (string | false | undefined)[]): string;
