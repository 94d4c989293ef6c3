// Tells each tab what came before the practice was last forgotten, whichever tab that was done in.
import { randomId } from './api.js';
import { stored } from './stored.js';

const KEY = 'accentor-era';
const era = stored<string>('localStorage', KEY);

export const currentEra = (): string | undefined => era.get();

export const endEra = (): void => void era.set(randomId());

/** Only for what another tab does. */
export const onEraEnded = (listener: () => void): void =>
  addEventListener('storage', ({ key }) => key === KEY && listener());
