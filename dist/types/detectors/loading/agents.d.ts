import * as z from 'zod';
import { type Context, type Inconclusive } from '../detector.js';
declare const keyType: z.ZodUnion<readonly [z.ZodEnum<{
    boolean: "boolean";
    map: "map";
    text: "text";
    any: "any";
    "text-or-list": "text-or-list";
}>, z.ZodArray<z.ZodString>]>;
declare const breach: z.ZodEnum<{
    "name-missing": "name-missing";
    "name-folder": "name-folder";
    "description-length": "description-length";
    "list-for-text": "list-for-text";
}>;
declare const quirk: z.ZodEnum<{
    "byte-order-mark": "byte-order-mark";
    "description-tag": "description-tag";
    "non-text-value": "non-text-value";
    "argument-placeholder": "argument-placeholder";
    "load-command": "load-command";
}>;
declare const agentSchema: z.ZodObject<{
    name: z.ZodString;
    tolerates: z.ZodDefault<z.ZodArray<z.ZodEnum<{
        "name-missing": "name-missing";
        "name-folder": "name-folder";
        "description-length": "description-length";
        "list-for-text": "list-for-text";
    }>>>;
    mishandles: z.ZodDefault<z.ZodArray<z.ZodEnum<{
        "byte-order-mark": "byte-order-mark";
        "description-tag": "description-tag";
        "non-text-value": "non-text-value";
        "argument-placeholder": "argument-placeholder";
        "load-command": "load-command";
    }>>>;
    longestDescription: z.ZodOptional<z.ZodInt>;
    reservedWords: z.ZodDefault<z.ZodArray<z.ZodString>>;
    reservedFolders: z.ZodDefault<z.ZodArray<z.ZodString>>;
    keys: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodEnum<{
        boolean: "boolean";
        map: "map";
        text: "text";
        any: "any";
        "text-or-list": "text-or-list";
    }>, z.ZodArray<z.ZodString>]>>>;
    demands: z.ZodDefault<z.ZodObject<{
        onlySpecifiedKeys: z.ZodOptional<z.ZodBoolean>;
        asciiName: z.ZodOptional<z.ZodBoolean>;
        noAngleBrackets: z.ZodOptional<z.ZodBoolean>;
        longestDescription: z.ZodOptional<z.ZodInt>;
        longestFile: z.ZodOptional<z.ZodInt>;
    }, z.core.$strict>>;
}, z.core.$strict>;
export declare const profilesSchema: z.ZodObject<{
    version: z.ZodLiteral<1>;
    specification: z.ZodObject<{
        keys: z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodEnum<{
            boolean: "boolean";
            map: "map";
            text: "text";
            any: "any";
            "text-or-list": "text-or-list";
        }>, z.ZodArray<z.ZodString>]>>;
    }, z.core.$strict>;
    conventionalKeys: z.ZodArray<z.ZodString>;
    defaults: z.ZodRecord<z.ZodString, z.ZodBoolean>;
    agents: z.ZodRecord<z.ZodString, z.ZodObject<{
        name: z.ZodString;
        tolerates: z.ZodDefault<z.ZodArray<z.ZodEnum<{
            "name-missing": "name-missing";
            "name-folder": "name-folder";
            "description-length": "description-length";
            "list-for-text": "list-for-text";
        }>>>;
        mishandles: z.ZodDefault<z.ZodArray<z.ZodEnum<{
            "byte-order-mark": "byte-order-mark";
            "description-tag": "description-tag";
            "non-text-value": "non-text-value";
            "argument-placeholder": "argument-placeholder";
            "load-command": "load-command";
        }>>>;
        longestDescription: z.ZodOptional<z.ZodInt>;
        reservedWords: z.ZodDefault<z.ZodArray<z.ZodString>>;
        reservedFolders: z.ZodDefault<z.ZodArray<z.ZodString>>;
        keys: z.ZodDefault<z.ZodRecord<z.ZodString, z.ZodUnion<readonly [z.ZodEnum<{
            boolean: "boolean";
            map: "map";
            text: "text";
            any: "any";
            "text-or-list": "text-or-list";
        }>, z.ZodArray<z.ZodString>]>>>;
        demands: z.ZodDefault<z.ZodObject<{
            onlySpecifiedKeys: z.ZodOptional<z.ZodBoolean>;
            asciiName: z.ZodOptional<z.ZodBoolean>;
            noAngleBrackets: z.ZodOptional<z.ZodBoolean>;
            longestDescription: z.ZodOptional<z.ZodInt>;
            longestFile: z.ZodOptional<z.ZodInt>;
        }, z.core.$strict>>;
    }, z.core.$strict>>;
}, z.core.$strict>;
export type Agent = z.infer<typeof agentSchema>;
export type KeyType = z.infer<typeof keyType>;
export declare const profiles: () => {
    version: 1;
    specification: {
        keys: Record<string, "boolean" | string[] | "map" | "text" | "any" | "text-or-list">;
    };
    conventionalKeys: string[];
    defaults: Record<string, boolean>;
    agents: Record<string, {
        name: string;
        tolerates: ("name-missing" | "name-folder" | "description-length" | "list-for-text")[];
        mishandles: ("byte-order-mark" | "description-tag" | "non-text-value" | "argument-placeholder" | "load-command")[];
        reservedWords: string[];
        reservedFolders: string[];
        keys: Record<string, "boolean" | string[] | "map" | "text" | "any" | "text-or-list">;
        demands: {
            onlySpecifiedKeys?: boolean | undefined;
            asciiName?: boolean | undefined;
            noAngleBrackets?: boolean | undefined;
            longestDescription?: number | undefined;
            longestFile?: number | undefined;
        };
        longestDescription?: number | undefined;
    }>;
};
/** The option of a detector whose rule the `agents` setting may drop. */
export declare const byAgent: z.ZodDefault<z.ZodBoolean>;
export declare function targetedAgents({ agents }: Context): Agent[];
/** A repository that names no agent may be used with any. */
export declare function possibleAgents(context: Context): Agent[];
export declare function isTolerated(fault: z.infer<typeof breach>, context: Context): boolean;
/** The names of the agents that mishandle this, as a phrase. Empty when none is targeted. */
export declare function whoMishandles(fault: z.infer<typeof quirk>, context: Context): string;
export declare function namesOf(agents: readonly Agent[]): string;
export declare const TOLERATED: Inconclusive;
export {};
