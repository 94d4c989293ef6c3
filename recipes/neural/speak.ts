// train.ts runs this beside itself, since the voice keeps one core busy: speak.ts WORK CORPUS...
import { keptMaterial } from './clips.js';
import { synthesiseMistakes } from './made-speech.js';
import { readTrainingSpeech, selectUtterances } from './settings.js';

const [work, ...corpora] = process.argv.slice(2);
await synthesiseMistakes(keptMaterial(selectUtterances(await readTrainingSpeech(corpora)), work), work);
