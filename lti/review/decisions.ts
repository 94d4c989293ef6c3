// What each decision of an instructor does to a recording's rulings. Nothing here writes.
import { HttpError, notFound } from '../../adapters/service/http/errors.js';
import { isSameLine } from '../../core/feedback/account.js';
import { lineOfFinding, placeOfFinding, type FlagPlace } from '../../core/feedback/dismissals.js';
import { nameLoss } from '../../core/feedback/messages/account.js';
import { asRuled, flagsOfLine, missedPoints, partOfMissed } from '../../core/feedback/rulings.js';
import type { Scored } from '../../core/result.js';
import type { TakeRulings } from '../../core/take.js';
import type { Basis } from '../assignments/views.js';
import { gradedResult } from '../grades/policy.js';
import { wordName } from './changes.js';
import type { RulingDeed } from './deeds.js';
import { flagsAt, unflaggedAt, type PlacesAt } from './flags.js';
import type { Decision } from './views.js';

interface Case {
  basis: Basis;
  /** As the engine gave it. */
  result: Scored;
  rulings: TakeRulings;
}

/** Undefined where things are already as the instructor wants them. */
type Change = { rulings: TakeRulings; deed: RulingDeed } | undefined;
type On<Subject> = Extract<Decision, { on: Subject }>;

const isAmong = (places: FlagPlace[]) => ({ word, place }: FlagPlace): boolean =>
  places.some((each) => each.word === word && each.place === place);

const without = <T extends FlagPlace>(all: T[], some: FlagPlace[]): T[] => all.filter((each) => !isAmong(some)(each));

/** The page names what it showed, since a rescore can put something else in its place. */
function labelAt(result: Scored, placesAt: PlacesAt, { word, place, label }: On<'flag' | 'missed'>): string {
  const found = placesAt(result, word).find((each) => each.place === place);
  if (!found || (label ?? found.label) !== found.label) throw notFound('flag');
  return found.label;
}

function onFlag({ result, rulings: { dismissed = [] } }: Case, decision: On<'flag'>): Change {
  const [{ word, place, isDismissed }, label] = [decision, labelAt(result, flagsAt, decision)];
  if (isAmong(dismissed)(decision) === isDismissed) return undefined;
  return {
    rulings: { dismissed: isDismissed ? [...dismissed, { word, place }] : without(dismissed, [decision]) },
    deed: { code: isDismissed ? 'flag-dismissed' : 'flag-restored', word: wordName(result, word), label },
  };
}

function onMissed({ result, rulings: { missed = [] } }: Case, decision: On<'missed'>): Change {
  const [{ word, place, isAdded }, label] = [decision, labelAt(result, unflaggedAt, decision)];
  if (isAmong(missed)(decision) === isAdded) return undefined;
  const error = { word, place, points: missedPoints(result) };
  return {
    rulings: { missed: isAdded ? [...missed, error] : without(missed, [error]) },
    deed: { code: isAdded ? 'error-added' : 'error-taken-back', word: wordName(result, word), label },
  };
}

function onLine({ basis, result, rulings }: Case, { line, isDismissed }: On<'line'>): Change {
  const { dismissed = [], missed = [], waived = [] } = rulings;
  const [given, standing] = [result, asRuled(result, rulings)]
    .map((each) => gradedResult(basis, each).losses.find((loss) => isSameLine(loss, line)));
  const findings = result.delivery.filter((finding) => lineOfFinding(finding) === line.kind).map(placeOfFinding);
  const flags = given ? [...flagsOfLine(result, given), ...findings] : [];
  const others = waived.filter((each) => !isSameLine(each, line));
  const name = nameLoss(given ?? standing ?? { ...line, points: 0 }, result);
  const deed: RulingDeed = line.kind === 'correction'
    ? { code: isDismissed ? 'correction-accepted' : 'correction-taken-back' }
    : { code: isDismissed ? 'line-dismissed' : 'line-restored', name };
  if (!isDismissed) {
    if (others.length === waived.length && !flags.some(isAmong(dismissed))) return undefined;
    return { rulings: { dismissed: without(dismissed, flags), waived: others }, deed };
  }
  if (!standing) return undefined;
  const kept = missed.filter((error) => !isSameLine(partOfMissed(result, error), line));
  const changes = { dismissed: [...without(dismissed, flags), ...flags], missed: kept };
  const remains = gradedResult(basis, asRuled(result, { ...rulings, ...changes })).losses
    .some((loss) => isSameLine(loss, line));
  return { rulings: { ...changes, waived: remains ? [...others, line] : others }, deed };
}

/** For an item with or without a recording. */
export function onMark(setMark: number | null, { mark, seen }: On<'mark'>): Change {
  if (mark === setMark) return undefined;
  if (seen !== setMark) {
    throw new HttpError(409, 'stale', 'This mark has been changed since this page showed it, so nothing was saved.');
  }
  if (mark !== null) return { rulings: { setMark: mark }, deed: { code: 'mark-set', mark } };
  return { rulings: { setMark: undefined }, deed: { code: 'mark-withdrawn' } };
}

function onCorrection({ result, rulings }: Case): Change {
  if (!result.losses.some(({ kind }) => kind === 'correction')) throw notFound('correction');
  if (rulings.isCorrectionDeclined) return undefined;
  return { rulings: { isCorrectionDeclined: true }, deed: { code: 'correction-declined' } };
}

export function decide(found: Case, decision: Decision): Change {
  switch (decision.on) {
    case 'flag': return onFlag(found, decision);
    case 'missed': return onMissed(found, decision);
    case 'line': return onLine(found, decision);
    case 'mark': return onMark(found.rulings.setMark ?? null, decision);
    case 'correction': return onCorrection(found);
  }
}
