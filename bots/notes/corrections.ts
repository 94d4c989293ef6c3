// Correcting what was heard in free speech: all of it, or one word.
import { closest, distance } from 'fastest-levenshtein';
import { MINUTE_MS } from '../../core/durations.js';
import { shorten } from '../../core/feedback/findings.js';
import { unmarked } from '../../core/feedback/letters.js';
import type { WordResult } from '../../core/result.js';
import { labelled } from '../conversation/buttons.js';
import type { Correction } from '../conversation/commands.js';
import type { Replier } from '../delivery/replier.js';
import { notice } from '../delivery/wording.js';
import type { Request } from '../platforms/transport.js';
import { storedScore, type Score } from '../store/tries.js';
import type { Notes } from './notes.js';
import { answeredNote, rescoreTalk } from './waiting-notes.js';

/** Discord has room for 25 buttons. */
const MOST_WORDS_OFFERED = 20;
const WAIT_FOR_WORD_MS = 10 * MINUTE_MS;

/** The transcript with `text` for the word at `place`. Its punctuation stays. */
export function withWord({ text: transcript, result: { words } }: Score, place: number, text: string): string {
  const end = words.slice(0, place + 1).reduce((from, word) => {
    const start = transcript.indexOf(word.text, from);
    return start < 0 ? from : start + word.text.length;
  }, 0);
  return transcript.slice(0, end - words[place].text.length) + text + transcript.slice(end);
}

/** The places of the words, the likeliest to have been misheard first. */
const byDoubt = (words: WordResult[]): number[] => {
  const trust = ({ excused, score }: WordResult): number => (excused === 'unsure' ? -1 : score);
  return [...words.keys()].filter((place) => words[place].text).sort((a, b) => trust(words[a]) - trust(words[b]));
};

/** The word that `text` replaces: the one that was named, or else one that is spelt nearly like it. */
function placeMeant(words: WordResult[], text: string, instead?: string): number | undefined {
  const places = byDoubt(words);
  const [spellings, wanted] = [places.map((place) => words[place].text.toLowerCase()), (instead ?? text).toLowerCase()];
  const nearest = instead ? wanted : closest(wanted, spellings.filter((spelling) => spelling !== wanted)) ?? '';
  const isNear = distance(wanted, nearest) <= Math.max(wanted.length, nearest.length) / 2;
  return isNear ? places[spellings.indexOf(nearest)] : undefined;
}

export class Corrections {
  constructor(private readonly notes: Notes, private readonly replier: Replier, private readonly request: Request) {}

  /** Returns whether there was any free speech to correct. */
  async obey(command: Correction): Promise<boolean> {
    const { notes, request, replier, replier: { db } } = this;
    const note = await answeredNote(replier, request, command.kind === 'correct' ? command.score : undefined);
    if (!note) return false;
    const score = await storedScore(db, request.learner, note.id);
    const rescore = (meant: string): Promise<void> => rescoreTalk(notes, db, request, note, meant);
    if (command.kind === 'meant' && /\s/.test(command.text)) await rescore(command.text);
    else if (score) await this.correctWord(score, command, rescore);
    else return false;
    return true;
  }

  private correctWord(score: Score, command: Correction, rescore: (meant: string) => Promise<void>): Promise<void> {
    const { replier, replier: { say, learner: { state } } } = this;
    const [{ id, result: { words } }, { text }] = [score, command];
    const place = command.kind === 'meant' ? placeMeant(words, command.text, command.instead) : command.place;
    if (place === undefined || !words[place]) {
      const buttons = byDoubt(words).slice(0, MOST_WORDS_OFFERED).sort((a, b) => a - b)
        .map((at) => labelled(shorten(words[at].text), `correct:${id}:${at}`));
      return replier.postPrivately({ ...notice(say, 'chat.free.whichWord'), buttons, standsAlone: true });
    }
    if (text !== undefined) return rescore(withWord(score, place, text));
    state.question = { about: 'word', score: id, place, until: Date.now() + WAIT_FOR_WORD_MS };
    return replier.postDirectly(notice(say, 'chat.free.whatWord', { word: unmarked(words[place].text) }));
  }
}
