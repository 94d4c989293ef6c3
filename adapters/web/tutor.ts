// What the teaching parts need from whichever page holds them.
import { createContext, type ComponentChildren } from 'preact';
import { useContext } from 'preact/hooks';
import type { Api } from './api.js';
import type { Keeping } from './unsent.js';

export interface Tutor {
  api: Api;
  hasVoice: boolean;
  maxUploadBytes: number;
  /** `place` says what a recording is for. The page adds whose it is. */
  keeping(place: string, text: string): Keeping;
  /** Offered when the microphone cannot be had here. */
  newWindow?: ComponentChildren;
}

export const TutorContext = createContext<Tutor | undefined>(undefined);

export const useTutor = (): Tutor => useContext(TutorContext)!;
