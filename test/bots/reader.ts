import type { Reader } from '../../bots/delivery/reader.js';
import { HINTS } from '../../bots/platforms/discord/commands.js';
import { sayIn } from '../../core/language/languages.js';
import type { Language } from '../../core/language/types.js';
import { newProfile, type ChosenSettings } from '../../core/practice/profile.js';
import { settingsOf } from '../../core/practice/settings.js';

/** Someone in a direct message with a bot that has no voice. */
export const readerWith = (settings: ChosenSettings = {}, language: Language = 'en'): Reader => ({
  ...HINTS, say: sayIn(language), settings: settingsOf(newProfile(settings)), direct: true, hasVoice: false,
  hasFreeSpeech: false, keepAudio: false,
});
