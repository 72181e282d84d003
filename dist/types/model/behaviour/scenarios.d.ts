import * as z from 'zod';
import { type Scenario } from '../../report/behaviour/behaviour.js';
import type { Skill } from '../../skill/skill.js';
export declare const SCENARIOS_FILE = "evals/scenarios.yml";
export declare const scenarioId: z.ZodPreprocess<z.ZodString, unknown>;
export declare const scenariosSchema: z.ZodObject<{
    version: z.ZodLiteral<1>;
    temperature: z.ZodOptional<z.ZodNumber>;
    scenarios: z.ZodArray<z.ZodObject<{
        id: z.ZodPreprocess<z.ZodString, unknown>;
        category: z.ZodEnum<{
            "edge-case": "edge-case";
            "happy-path": "happy-path";
            "red-flag": "red-flag";
            "false-activation": "false-activation";
        }>;
        prompt: z.ZodString;
        expect: z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodString>, unknown>>;
        'red-flag': z.ZodOptional<z.ZodString>;
        files: z.ZodDefault<z.ZodPreprocess<z.ZodArray<z.ZodString>, unknown>>;
    }, z.core.$strict>>;
}, z.core.$strict>;
interface ScenarioSet {
    scenarios: Scenario[];
    /** The skill's own setting, if it has one. */
    temperature: number | undefined;
    notes: string[];
}
/** Every scenario of a skill. A file that is not valid is a `UsageError` that names its line. */
export declare function scenariosOf(skill: Skill): ScenarioSet;
export {};
