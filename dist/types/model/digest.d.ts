export declare function digestOf(value: unknown, length?: number): string;
