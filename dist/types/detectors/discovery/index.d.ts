export { descriptionCapability } from './description-capability.js';
export { descriptionOverlap } from './description-overlap.js';
export { descriptionSpecific } from './description-specific.js';
export { descriptionStuffing } from './description-stuffing.js';
export { descriptionTrigger } from './description-trigger.js';
export { descriptionVoice } from './description-voice.js';
export { nameDuplicate } from './name-duplicate.js';
