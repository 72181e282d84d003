import type { Procedure } from './procedures.js';
/** Whether nearly all the steps would fit any task, as "open the file" and "save it" do. */
export declare const isMechanical: (subject: Procedure) => boolean;
