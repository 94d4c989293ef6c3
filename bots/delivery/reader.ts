import type { Say } from '../../core/language/say.js';
import type { Settings } from '../../core/practice/settings.js';
import type { VoiceName } from '../../core/speech.js';
import type { Hints } from '../platforms/hints.js';

/** Whom a reply is written for, and what the bot can offer them. */
export interface Reader extends Hints {
  say: Say;
  settings: Settings;
  voice?: VoiceName;
  direct: boolean;
  hasVoice: boolean;
  hasFreeSpeech: boolean;
  keepAudio: boolean;
}
