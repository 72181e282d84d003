import type { Scorecard } from '../../../rubric/scorecard.js';
import * as md from '../../markdown.js';
import type { Settings } from './settings.js';
export declare function checklist({ outcomes }: Scorecard, settings: Settings): md.Blocks;
