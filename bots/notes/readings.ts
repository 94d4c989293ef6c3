// What follows from a note once its text is known: the score or a step's verdict, and what the loop remembers.
import { inTurn } from '../../core/feedback/messages/joining.js';
import { reasonOf } from '../../core/feedback/messages/recording.js';
import { coded, type Coded } from '../../core/language/types.js';
import { judgeStep } from '../../core/practice/judge.js';
import { answerAloud, currentStep, type Answer } from '../../core/practice/loop.js';
import { aimsOf } from '../../core/practice/phrases.js';
import type { SayStep, Step } from '../../core/practice/profile.js';
import { noteReading } from '../../core/practice/readings.js';
import type { Assessment, Failed, Retake, Scored } from '../../core/result.js';
import { againButton, button, hearButton, suggested } from '../conversation/buttons.js';
import { setPhrase } from '../conversation/state.js';
import { cutOwnAudio } from '../delivery/clips.js';
import type { Button, Message } from '../delivery/message.js';
import { quotation } from '../delivery/quotation.js';
import type { Replier } from '../delivery/replier.js';
import { line, lines, notice } from '../delivery/wording.js';
import { comparison, mouthPicture } from '../practice/replies/hearing.js';
import { verdictOf } from '../practice/replies/round.js';
import { Rounds } from '../practice/rounds.js';
import { isPrivate, placePhrase } from '../store/phrases.js';
import type { NoteRow } from '../store/schema.js';
import { addTry } from '../store/tries.js';
import { isOtherText, type Candidate } from './candidates.js';
import { MOST_EXPLAINED, piecesOf, type Piece } from './mends.js';
import { briefReply, noticesOf, retryButton, scoreReply } from './replies/score.js';

export interface Reading {
  note: NoteRow;
  candidate: Candidate;
  result: Assessment;
  /** The recording, if some of it may be played back beside the model. */
  samples?: Float32Array;
}

/** The first thing to mend, and the first phrase: once the recording is deleted, it cannot be heard. */
const worthHearing = (pieces: Piece[]): Piece[] =>
  pieces.filter((piece, at) => at === 0 || piece === pieces.find(({ target }) => target.kind === 'point'));

export class Readings {
  private readonly rounds: Rounds;

  constructor(private readonly replier: Replier, private readonly reading: Reading) {
    this.rounds = new Rounds(replier);
  }

  async answer(): Promise<void> {
    const { db, place, learner: { profile, state } } = this.replier;
    const { note, candidate: { text, free }, result } = this.reading;
    delete state.heard;
    if (state.question?.about === 'word') delete state.question;
    if (free) return this.answerTalk();
    if (!place.direct) noteReading(profile, text, result, Date.now());
    const answer = place.direct ? answerAloud(profile, text, result, Date.now()) : undefined;
    if (result.status !== 'scored' && this.step) return this.refuseInRound(result, answer !== undefined);
    // The current phrase gives way neither to a text that was not read, nor to a note that is older than it.
    const isMisfit = isOtherText(result) && state.task?.text !== undefined;
    if (!answer && !isMisfit && (state.task?.at ?? 0) <= note.at) {
      // It dates from the note, or one that was sent meanwhile would seem to have been left behind.
      setPhrase(state, text, note.at);
      await placePhrase(db, place, text, this.isPublic);
    }
    if (result.status !== 'scored') return this.refuse(result);
    await (answer?.step.target ? this.judge(answer, result) : this.score(result, answer));
  }

  private async answerTalk(): Promise<void> {
    const { note, result } = this.reading;
    if (result.status !== 'scored') return this.refuse(result);
    noteReading(this.replier.learner.profile, result.transcript!, result, Date.now(), { id: note.id, edition: '' });
    await this.score(result);
  }

  private get step(): Step | undefined {
    return this.replier.place.direct ? currentStep(this.replier.learner.profile) : undefined;
  }

  private get isPublic(): boolean {
    return this.reading.candidate.isShown && !isPrivate(this.replier.place);
  }

  private post(message: Message): Promise<void> {
    const { replier, reading: { candidate } } = this;
    const text = candidate.free ? undefined : candidate.text;
    return this.isPublic ? replier.post(message, text) : replier.postPrivately(message, text);
  }

  private remember(...said: Coded[]): void {
    this.replier.learner.state.feedback = { at: Date.now(), said };
  }

  private refuse(result: Retake | Failed): Promise<void> {
    const [{ say }, { text, free }] = [this.replier, this.reading.candidate];
    const why = coded('chat.noScore', { reason: reasonOf(result) });
    this.remember(why);
    if (free) return this.post({ ...notice(say, why), buttons: [suggested(button(say, 'topic'))] });
    const heading = line(say, inTurn(why, coded('chat.listenedFor')));
    const buttons = [suggested(againButton(say('chat.button.tryAgain'), text)), button(say, 'next')];
    return this.post({ paragraphs: [heading, quotation(say, text, [heading])], buttons });
  }

  private refuseInRound(result: Retake | Failed, wasForStep: boolean): Promise<void> {
    const reason = isOtherText(result) ? coded('chat.round.notMadeOut') : reasonOf(result);
    const why = this.step!.kind === 'listen' ? coded('chat.round.byEar')
      : !wasForStep && isOtherText(result) ? coded('chat.round.otherText') : coded('chat.round.notCounted', { reason });
    this.remember(why);
    return this.rounds.goOn(notice(this.replier.say, why));
  }

  private async compare(pieces: { text: string; start: number; end: number }[], buttons: Button[]): Promise<void> {
    const [{ reader, say }, { samples, result, candidate }] = [this.replier, this.reading];
    if (!samples || pieces.length === 0 || result.status !== 'scored') return;
    const compared = pieces.map(({ text, start, end }) => ({ text, own: cutOwnAudio(samples, start, end) }));
    // A button's text is stored, and a transcript is kept only as long as its recording.
    const slowly = candidate.free ? []
      : [hearButton(say('chat.button.slowly'), pieces.map(({ text }) => text).join('\n'), { slow: true })];
    await this.post(comparison(reader, compared, result.reference, [...buttons, ...slowly]));
  }

  private async score(result: Scored, answer?: Answer): Promise<void> {
    const { db, place, reader, say, learner: { state, profile } } = this.replier;
    const { note, candidate: { text, free } } = this.reading;
    const score = await addTry(db, { ...note, text }, result, reader.keepAudio, this.isPublic ? place.room : null);
    state.feedback = { at: Date.now(), score: score.id };
    // Which sounds a learner is working on is not for a channel to guess.
    const troubles = this.isPublic ? [] : aimsOf(profile).flatMap((aim) => (aim.kind === 'sound' ? aim.sound : []));
    if (answer) {
      const lead = answer.repeats ? notice(say, verdictOf(answer)) : briefReply(reader, score, troubles);
      return this.rounds.goOn(lead, { summary: answer.summary });
    }
    // Reading on is as good an end to "say that word again" as any.
    if (this.step && profile.round!.kind === 'retry') this.rounds.leave();
    const onward = this.step ? button(say, 'backToRound')
      : place.direct && state.question?.about === 'welcome' ? button(say, 'goOn') : undefined;
    const reply = scoreReply(reader, score, { troubles, missedText: free?.missedText, onward });
    await this.post(reply);
    const pieces = worthHearing(piecesOf(score, MOST_EXPLAINED));
    const buttons = [reply.buttons![0], ...pieces.map((piece) => retryButton(say, score, piece))];
    await this.compare(pieces.map(({ target, ...times }) => ({ text: target.text, ...times })), buttons);
  }

  private async judge(answer: Answer, result: Scored): Promise<void> {
    const { reader, say, learner: { state, profile } } = this.replier;
    const [said, { fault }] = [[verdictOf(answer), ...noticesOf(result)], answer];
    const easier = judgeStep(answer.step as SayStep, result, { ...reader.settings, easier: true }).fault?.tip;
    const { expected: sound, heard } = fault ?? {};
    state.feedback = { at: Date.now(), said, easier, sound, heard };
    // Once for a step is enough.
    const picture = profile.round?.misses === 1 ? mouthPicture(reader, result.reference, sound, heard) : undefined;
    const willRepeat = answer.verdict === 'failed' && answer.repeats;
    const buttons = willRepeat ? [button(say, 'simpler')] : [];
    const leaving = answer.verdict === 'failed' && !answer.repeats && coded('chat.round.later');
    const lead = { paragraphs: lines(say, [...said, leaving]), picture, buttons };
    await this.rounds.goOn(lead, { summary: answer.summary });
    const read = result.words.filter(({ omitted }) => !omitted);
    if (!willRepeat || read.length === 0) return;
    await this.compare([{ text: answer.step.text, start: read[0].start, end: read.at(-1)!.end }], []);
  }
}
