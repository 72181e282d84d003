import type { BundledFile, Skill } from '../../skill/skill.js';
/** A bundled Markdown file, and how an agent would come to it. */
export interface BundledDocument {
    file: BundledFile;
    /** `direct`: the SKILL.md names it or its folder. `chained`: only another bundled file does. */
    reach: 'direct' | 'chained' | 'orphaned';
    /** The file that names a chained one. */
    through?: BundledFile;
}
export declare const documentsOf: (subject: Skill) => BundledDocument[];
