// Who is on the practice page, which has no accounts: the browser's own user, or a guest for as long as a tab lasts.
import { DAY_MS } from '../../core/durations.js';
import { randomId } from './api.js';
import { currentEra, onEraEnded } from './era.js';
import { stored, type Stored } from './stored.js';
import { forgetTabState } from './tab-state.js';
import type { Tutor } from './tutor.js';
import { forgetPlaces } from './unsent.js';

export interface Visitor {
  isGuest: boolean;
  practice: Stored<unknown>;
  keeping: Tutor['keeping'];
}

/** Each has an id, so that a recording which ends after they have left is not given to the tab's next guest. */
const guest = stored<string>('sessionStorage', 'accentor-guest');
const [ownPractice, guestPractice] =
  (['localStorage', 'sessionStorage'] as const).map((storage) => stored(storage, 'accentor-practice'));

// Where the storage is full, this tab has a copy in memory, which it would write back.
onEraEnded(() => ownPractice.set(undefined));

/** Recordings belong to a tab: it outlives a reload, and the next visitor opens another. */
const tab = stored<string>('sessionStorage', 'accentor-tab');
const canNameTab = tab.set(tab.get() ?? randomId());
const placePrefix = (): string => `practice/${guest.get() ?? tab.get()}/`;

export function currentVisitor(): Visitor {
  const [isGuest, prefix] = [guest.get() !== undefined, placePrefix()];
  return {
    isGuest,
    practice: isGuest ? guestPractice : ownPractice,
    keeping: (place, text) =>
      ({
        place: canNameTab ? prefix + place : null, text, keepMs: DAY_MS, sendsOnReturn: true, occasion: currentEra(),
      }),
  };
}

/** The tab's text, feedback and unsent recordings. Its state becomes `kept`. */
export function forgetVisit(kept?: Record<string, unknown>): void {
  forgetTabState(kept);
  void forgetPlaces(placePrefix());
}

export function startAsGuest(): void {
  forgetTabState();
  // An answer may have come after the last guest had left.
  guestPractice.set(undefined);
  guest.set(randomId());
}

export function endVisit(): void {
  forgetVisit();
  guestPractice.set(undefined);
  guest.set(undefined);
}
