import * as z from 'zod';
import { type Run } from '../../report/behaviour/behaviour.js';
import type { Skill } from '../../skill/skill.js';
export declare const overridesSchema: z.ZodObject<{
    version: z.ZodLiteral<1>;
    overrides: z.ZodArray<z.ZodObject<{
        scenario: z.ZodPreprocess<z.ZodString, unknown>;
        agent: z.ZodString;
        run: z.ZodOptional<z.ZodInt>;
        'without-skill': z.ZodDefault<z.ZodBoolean>;
        trace: z.ZodOptional<z.ZodString>;
        outcome: z.ZodEnum<{
            partial: "partial";
            pass: "pass";
            fail: "fail";
        }>;
        reason: z.ZodString;
    }, z.core.$strict>>;
}, z.core.$strict>;
export type Override = z.infer<typeof overridesSchema>['overrides'][number];
/** Which run: the keys by which an override names it. */
type RunName = Required<Pick<Override, 'scenario' | 'agent' | 'run' | 'without-skill'>>;
export declare function overridesFileOf(skill: Skill | undefined): import("../../skill/skill.js").BundledFile | undefined;
/** The grades that a skill's maintainers have given runs, in place of the model's. */
export declare class Overrides {
    private readonly entries;
    private readonly used;
    constructor(skill?: Skill);
    /** The last entry that matches wins. */
    apply(name: RunName, run: Run): Run;
    /** An override for an agent that did not run is not stale. */
    notesFor(agents: readonly string[]): string[];
}
export {};
