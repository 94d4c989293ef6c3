// What follows from a note once its text is known: the score or a step's verdict, and what the loop remembers.
import { needsWork, weakest, withoutRepeats } from '../core/feedback/findings.js';
import { answerAloud, noteReading, type Answer } from '../core/practice/loop.js';
import type { WordTarget } from '../core/practice/profile.js';
import { wordTargets } from '../core/practice/words.js';
import type { Assessment, Scored } from '../core/result.js';
import type { Candidate } from './candidates.js';
import { cutOwnAudio } from './clips.js';
import type { Message } from './message.js';
import type { Replier } from './replier.js';
import { freeSpeechLead, freeSpeechLines, notUnderstood } from './replies/free-speech.js';
import { comparison } from './replies/hearing.js';
import { notScored } from './replies/notices.js';
import { verdictLines } from './replies/round.js';
import { explanation, scoreReply, type Offers } from './replies/score.js';
import { mouthPicture } from './replies/wording.js';
import { Rounds } from './rounds.js';
import { addTry, saveLearner, type Learner } from './store/learners.js';
import { adoptPhrase, isPrivate } from './store/phrases.js';
import type { NoteRow } from './store/schema.js';

const WORDS_COMPARED = 3;

export interface Reading {
  note: NoteRow;
  candidate: Candidate;
  result: Assessment;
  /** The recording, if some of it may be played back beside the model. */
  samples?: Float32Array;
}

/** The words to hear and to say again, the weakest first. */
function wordsToMend(text: string, result: Scored): { target: WordTarget; start: number; end: number }[] {
  const words = weakest(withoutRepeats(result.words.filter(needsWork)), WORDS_COMPARED)
    .sort((a, b) => a.score - b.score);
  return wordTargets(text, result, words.map((word) => result.words.indexOf(word)))
    .map((target, index) => ({ target, start: words[index].start, end: words[index].end }));
}

export class Readings {
  private readonly rounds: Rounds;

  constructor(private readonly replier: Replier, private readonly learner: Learner, private readonly reading: Reading) {
    this.rounds = new Rounds(replier, learner);
  }

  /** Returns whether the recording is to be kept. */
  async answer(): Promise<boolean> {
    const { replier: { db, place, speaker }, learner: { profile, phrase, phrase_at } } = this;
    const { note, candidate: { text, free }, result } = this.reading;
    if (free) return this.answerTalk(free);
    if (!place.direct) noteReading(profile, text, result, Date.now());
    const answer = place.direct ? answerAloud(profile, text, result, Date.now()) : undefined;
    // The current phrase gives way neither to a text that was not read, nor to a note that is older than it.
    const isMisfit = result.status === 'retake' && result.cause === 'other-text' && phrase !== null;
    if (!answer && !isMisfit && (phrase_at ?? 0) <= note.at) await adoptPhrase(db, place, text, this.isPublic);
    if (result.status !== 'scored') {
      const message = notScored(text, result, speaker.transport.hints);
      await this.say(answer ? { paragraphs: message.paragraphs } : message);
      return false;
    }
    if (answer?.step.target) {
      await this.judge(answer, result);
      return false;
    }
    await this.score({ ...note, text }, result, answer);
    return speaker.rules.keepAudio;
  }

  private async answerTalk({ meant, missedText = false }: NonNullable<Candidate['free']>): Promise<boolean> {
    const [{ note, candidate, result }, { transport, rules }] = [this.reading, this.replier.speaker];
    if (result.status !== 'scored') {
      await this.say(notUnderstood(result));
      return false;
    }
    if (meant === undefined) noteReading(this.learner.profile, result.transcript!, result, Date.now());
    const free = { lead: freeSpeechLead(result, missedText), lines: freeSpeechLines(result, transport.hints) };
    await this.score({ ...note, text: candidate.text }, result, undefined, free);
    return rules.keepAudio;
  }

  private get isPublic(): boolean {
    return this.reading.candidate.isShown && !isPrivate(this.replier.place);
  }

  private say(message: Message): Promise<void> {
    const { candidate } = this.reading;
    const text = candidate.free ? undefined : candidate.text;
    return this.isPublic ? this.replier.say(message, text) : this.replier.sayPrivately(message, text);
  }

  private async explain(message: Message): Promise<void> {
    await saveLearner(this.replier.db, this.replier.place, { explanation: JSON.stringify(message) });
  }

  private async compare(pieces: { text: string; start: number; end: number }[]): Promise<void> {
    const { samples } = this.reading;
    if (!samples || pieces.length === 0) return;
    const compared = pieces.map(({ text, start, end }) => ({ text, own: cutOwnAudio(samples, start, end) }));
    await this.say(comparison(compared, this.learner.voice));
  }

  private async score(note: NoteRow & { text: string }, result: Scored, answer?: Answer, free?: Offers['free']):
  Promise<void> {
    const { db, place, speaker: { rules, hasVoice } } = this.replier;
    const earlier = await addTry(db, note, result, rules.keepAudio, this.isPublic ? place.room : undefined);
    const text = result.transcript ?? note.text;
    const mending = wordsToMend(text, result);
    const offers = { hasVoice, isPublic: this.isPublic, word: mending.at(0)?.target, free };
    const reply = scoreReply(text, result, earlier, offers);
    // In a round, the way on is its next step.
    await this.say(answer ? { ...reply, buttons: [] } : reply);
    await this.explain(explanation(result));
    await this.compare(mending.map(({ target, ...times }) => ({ text: target.text, ...times })));
    if (answer) await this.rounds.goOn([], answer.summary);
  }

  private async judge(answer: Answer, result: Scored): Promise<void> {
    const verdict = verdictLines(answer, result);
    const picture = mouthPicture(answer.fault);
    await this.explain({ paragraphs: verdict, picture });
    // Once for a step is enough.
    await this.rounds.goOn(verdict, answer.summary, this.learner.profile.round?.misses === 1 ? picture : undefined);
    const read = result.words.filter(({ omitted }) => !omitted);
    if (answer.verdict !== 'failed' || !answer.repeats || read.length === 0) return;
    await this.compare([{ text: answer.step.text, start: read[0].start, end: read.at(-1)!.end }]);
  }
}
