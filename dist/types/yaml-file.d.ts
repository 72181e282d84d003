import type * as z from 'zod';
import { UsageError } from './errors.js';
export type KeyPath = readonly PropertyKey[];
export interface YamlFile<Data> {
    data: Data;
    /** An error that names the file, the line and the key, for faults that the schema cannot see. */
    fault(path: KeyPath, problem: string): UsageError;
}
/** Parses and checks a YAML file. A fault is one line that names the file, the line and the key. */
export declare function parseYamlFile<Data>(name: string, text: string, schema: z.ZodType<Data>): YamlFile<Data>;
/** The same for a file whose value has already been parsed. */
export declare function checkYamlFile<Data>(name: string, text: string, value: unknown, schema: z.ZodType<Data>): YamlFile<Data>;
export declare function faultIn(name: string, text: string): YamlFile<unknown>['fault'];
/** Checks a value against a schema, and throws what `fault` makes of the first problem. */
export declare function check<Data>(schema: z.ZodType<Data>, value: unknown, fault: (path: KeyPath, problem: string) => Error): Data;
