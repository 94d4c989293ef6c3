// Shows a learner how something is said: by the model voice, and by a drawing of the mouth.
import { tipFor } from '../../core/feedback/messages/tips.js';
import { coded } from '../../core/language/types.js';
import { targetOf, type Phone } from '../../core/phones.js';
import { currentStep } from '../../core/practice/loop.js';
import { howToSay } from '../../core/practice/wording.js';
import type { Hearing } from '../conversation/commands.js';
import { faultInText } from '../conversation/readable.js';
import type { Replier } from '../delivery/replier.js';
import type { Phrases } from './phrases.js';
import { hearing, mendReply, mouthReply } from './replies/hearing.js';
import { Rounds } from './rounds.js';
import { asSpelt } from './spelling.js';

export class Hearings {
  constructor(private readonly replier: Replier, private readonly phrases: Phrases) {}

  async play({ text: given, textId, slow, voice }: Hearing): Promise<void> {
    const { replier, phrases, replier: { learner, learner: { state, profile }, place } } = this;
    learner.voice = voice ?? learner.voice;
    // "Slowly" is about what was just played, which need not be the phrase.
    const heard = given === undefined && textId === undefined ? state.heard : undefined;
    const step = place.direct ? currentStep(profile) : undefined;
    if (step?.kind === 'listen' && !(given ?? textId ?? heard)) return new Rounds(replier).goOn(undefined, { slow });
    const meant = given !== undefined ? { text: given, isShown: true }
      : heard ? await phrases.asShown(heard) : await phrases.textMeant(textId);
    if (!replier.reader.hasVoice) return replier.tell('chat.voice.off');
    if (!meant) return replier.tell('chat.noText');
    const { text, isShown } = meant;
    const fault = faultInText(text);
    if (fault) return replier.tell(fault);
    // Having heard a word, they are likely to try it.
    if (given) await phrases.offerWords(given);
    state.heard = text;
    const reference = (step?.text === text && profile.round?.reference) || replier.reader.settings.reference;
    const message = hearing(replier.reader, { text, slow, reference }, step !== undefined);
    await (isShown ? replier.post(message, text) : replier.postPrivately(message, text));
  }

  showMouth(asked: { sound: Phone; heard?: Phone }): Promise<void> {
    const { reader, reader: { settings }, learner: { state } } = this.replier;
    const [sound, heard] = [asked.sound, asked.heard ?? asked.sound].map((phone) =>
      targetOf(phone, settings.reference));
    const [tip, easier] = [false, true].map((easier) => tipFor(sound, heard, { ...settings, easier }));
    state.feedback = { at: Date.now(), said: [tip], easier, sound, heard };
    return this.replier.post(mouthReply(reader, sound, heard, tip));
  }

  /** Where the spelling shows no fault, the way to find it is to hear the word and say it. */
  async mend(typed: string): Promise<void> {
    const { replier, replier: { reader } } = this;
    const { word = typed, skill } = asSpelt(typed) ?? {};
    const target = skill && { kind: 'skill', skill } as const;
    const fault = faultInText(word);
    if (fault) return replier.tell(fault);
    await this.phrases.offerWords(word);
    const shown = target && { target, tip: howToSay(target, reader.settings) };
    if (shown) replier.learner.state.feedback = { at: Date.now(), said: [shown.tip], easier: coded('easy.slowly') };
    await replier.post(mendReply(reader, word, shown), word);
  }
}
