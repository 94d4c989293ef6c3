// @ts-nocheck
// What follows from a note once its text is known: the score or a step's verdict, and what the loop remembers.
import { answerAloud, currentStep, type Answer } from '../../core/practice/loop.js';
import type { Step } from '../../core/practice/profile.js';
import { noteReading } from '../../core/practice/readings.js';
import type { Assessment, Failed, Retake, Scored } from '../../core/result.js';
import { wordButton } from '../conversation/buttons.js';
import { isOtherText, type Candidate } from './candidates.js';
import { cutOwnAudio } from '../delivery/clips.js';
import { wordsToMend } from './fixes.js';
import type { Button, Message } from '../delivery/message.js';
import type { Replier } from '../delivery/replier.js';
import { freeSpeechLead, freeSpeechLines, notUnderstood } from './replies/free-speech.js';
import { comparison } from '../practice/replies/hearing.js';
import { notScored } from '../conversation/replies/notices.js';
import { BACK_TO_ROUND, BY_EAR, stepNotHeard, verdictLines } from '../practice/replies/round.js';
import { explanation, scoreReply, type Offers } from './replies/score.js';
import { mouthPicture } from '../delivery/wording.js';
import { Rounds } from '../practice/rounds.js';
import { addTry, saveLearner, type Learner } from '../store/learners.js';
import { adoptPhrase, isPrivate, setLastHeard } from '../store/phrases.js';
import type { NoteRow } from '../store/schema.js';

export interface Reading {
  note: NoteRow;
  candidate: Candidate;
  result: Assessment;
  /** The recording, if some of it may be played back beside the model. */
  samples?: Float32Array;
}

export class Readings {
  private readonly rounds: Rounds;

  constructor(private readonly replier: Replier, private readonly learner: Learner, private readonly reading: Reading) {
    this.rounds = new Rounds(replier, learner);
  }

  async answer(): Promise<void> {
    const { replier: { db, place }, learner: { profile, phrase, phrase_at } } = this;
    const { note, candidate: { text, free }, result } = this.reading;
    await setLastHeard(db, place.learner, undefined);
    if (free) return this.answerTalk(free);
    if (!place.direct) noteReading(profile, text, result, Date.now());
    const answer = place.direct ? answerAloud(profile, text, result, Date.now()) : undefined;
    if (result.status !== 'scored' && this.step) return this.refuseInRound(result, answer !== undefined);
    // The current phrase gives way neither to a text that was not read, nor to a note that is older than it.
    const isMisfit = isOtherText(result) && phrase !== null;
    // It dates from the note, or one that was sent meanwhile would seem to have been left behind.
    if (!answer && !isMisfit && (phrase_at ?? 0) <= note.at) await adoptPhrase(db, place, text, this.isPublic, note.at);
    if (result.status !== 'scored') return this.refuse(notScored(text, result, this.replier.hints));
    await (answer?.step.target ? this.judge(answer, result) : this.score({ ...note, text }, result, answer));
  }

  private async answerTalk({ missedText = false }: NonNullable<Candidate['free']>): Promise<void> {
    const { note, candidate, result } = this.reading;
    if (result.status !== 'scored') return this.refuse(notUnderstood(result));
    noteReading(this.learner.profile, result.transcript!, result, Date.now(), { id: note.id, edition: '' });
    const free = { lead: freeSpeechLead(result, missedText), lines: freeSpeechLines(result, this.replier.hints) };
    await this.score({ ...note, text: candidate.text }, result, undefined, free);
  }

  private get step(): Step | undefined {
    return this.replier.place.direct ? currentStep(this.learner.profile) : undefined;
  }

  private async refuse(message: Message): Promise<void> {
    await this.explain({ paragraphs: message.paragraphs });
    await this.say(message);
  }

  private async refuseInRound(result: Retake | Failed, wasForStep: boolean): Promise<void> {
    const why = this.step!.kind === 'listen' ? BY_EAR
      : !wasForStep && isOtherText(result) ? BACK_TO_ROUND : stepNotHeard(result);
    await this.explain(why);
    await this.rounds.goOn(why);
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

  private async compare(pieces: { text: string; start: number; end: number }[], buttons: Button[] = []): Promise<void> {
    const { samples } = this.reading;
    if (!samples || pieces.length === 0) return;
    const compared = pieces.map(({ text, start, end }) => ({ text, own: cutOwnAudio(samples, start, end) }));
    await this.say(comparison(compared, this.learner.voice, buttons));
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
    await this.explain(explanation(result, earlier, offers));
    const toSayAgain = answer && !answer.summary ? [] : mending.map(({ target }) => wordButton(target));
    await this.compare(mending.map(({ target, ...times }) => ({ text: target.text, ...times })), toSayAgain);
    const why = answer?.repeats ? { paragraphs: verdictLines(answer) } : undefined;
    if (answer) return this.rounds.goOn(why, { summary: answer.summary });
    if (!this.step) return;
    // Reading on is as good an end to "say that word again" as any.
    await (this.learner.profile.round!.kind === 'word' ? this.rounds.leave() : this.rounds.goOn(BACK_TO_ROUND));
  }

  private async judge(answer: Answer, result: Scored): Promise<void> {
    const verdict = verdictLines(answer, result);
    const picture = mouthPicture(answer.fault);
    await this.explain({ paragraphs: verdict, picture });
    // Once for a step is enough.
    const lead = { paragraphs: verdict, picture: this.learner.profile.round?.misses === 1 ? picture : undefined };
    await this.rounds.goOn(lead, { summary: answer.summary });
    const read = result.words.filter(({ omitted }) => !omitted);
    if (answer.verdict !== 'failed' || !answer.repeats || read.length === 0) return;
    await this.compare([{ text: answer.step.text, start: read[0].start, end: read.at(-1)!.end }]);
  }
}
