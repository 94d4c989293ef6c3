// Who is on the practice page, which has no accounts: the browser's own user, or a guest for as long as a tab lasts.
import { DAY_MS } from '../../core/durations.js';
import { randomId } from './api.js';
import { stored, type Stored } from './stored.js';
import { forgetTabState } from './tab-state.js';
import type { Tutor } from './tutor.js';
import { forgetPlaces } from './unsent.js';

export interface Visitor {
  isGuest: boolean;
  practice: Stored<unknown>;
  keeping: Tutor['keeping'];
}

const guest = stored<true>('sessionStorage', 'accentor-guest');
const [ownPractice, guestPractice] =
  (['localStorage', 'sessionStorage'] as const).map((storage) => stored(storage, 'accentor-practice'));

/** Recordings belong to a tab: it outlives a reload, and the next visitor opens another. */
const tab = stored<string>('sessionStorage', 'accentor-tab');
const canNameTab = tab.set(tab.get() ?? randomId());
const placePrefix = (): string => `${guest.get() ? 'guest' : 'practice'}/${tab.get()}/`;

export function currentVisitor(): Visitor {
  const [isGuest, prefix] = [guest.get() ?? false, placePrefix()];
  return {
    isGuest,
    practice: isGuest ? guestPractice : ownPractice,
    keeping: (place, text) =>
      ({ place: canNameTab ? prefix + place : null, text, keepMs: DAY_MS, sendsOnReturn: true }),
  };
}

/** The tab's text, feedback and unsent recordings. */
export function forgetVisit(): void {
  forgetTabState();
  void forgetPlaces(placePrefix());
}

export function startAsGuest(): void {
  forgetTabState();
  guest.set(true);
}

export function endVisit(): void {
  forgetVisit();
  guestPractice.set(undefined);
  guest.set(undefined);
}
