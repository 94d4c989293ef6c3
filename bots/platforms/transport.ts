// What passes between the conversation and a platform.
import type { Say } from '../../core/language/say.js';
import type { Hints } from './hints.js';
import type { Wording } from '../delivery/message.js';

export type Platform = 'discord' | 'slack';

/** Someone did something in a chat. Keys are unique across platforms, and mean nothing to the conversation. */
export interface Request<Route = unknown> {
  /** The same for every delivery of the event. */
  id: string;
  learner: string;
  /** For a thread, the channel that it belongs to. */
  channel: string;
  /** Who can read what is said here: the channel, or the thread if that is a private one. */
  room: string;
  direct: boolean;
  /** A command, button or menu item: the platform waits for an answer, and only the asker sees it. */
  interactive: boolean;
  /** The request's own message, the message that it replies to, and the first message of its thread. */
  message?: string;
  repliesTo?: string;
  thread?: string;
  /** Where the answer goes. Plain data, since it is stored. */
  route: Route;
  /** Where a message for the whole channel goes. */
  channelRoute: Route;
  mayModerate(): Promise<boolean>;
  /** As far as the platform tells it. */
  account(): Promise<{ locale?: string; zone?: string }>;
}

export interface ChatFile<Source = unknown> {
  id: string;
  /** By its label alone. The decoder has the last word. */
  seemsAudio: boolean;
  /** Someone else recorded it, or it was forwarded and nobody can tell. */
  foreign: boolean;
  /** What `download` needs. Plain data. */
  source: Source;
}

export interface ChatMessage<Source = unknown> {
  text: string;
  /** By a mention or a command (`named`), by replying to the bot, or not at all. */
  addressed: 'named' | 'replied' | 'no';
  /** What a person wrote in the message that this one replies to. */
  quoted?: string;
  /** The message is a voice note that the platform keeps from the bot. */
  hidden?: boolean;
  /** Called only where the bot may touch audio, since it may have to ask the platform. */
  files(): Promise<ChatFile<Source>[]>;
}

export interface OutgoingFile {
  name: string;
  type: 'image/png' | 'audio/mpeg' | 'application/json';
  data: Buffer;
  alt: string;
}

export interface Outgoing extends Wording {
  /** The same on every try at sending this message. */
  id: string;
  learner: string;
  /** For what a transport adds. */
  say: Say;
  file?: OutgoingFile;
  /** When sending it was first tried, if that try may have arrived. */
  triedAt?: number;
}

export interface DownloadLimits {
  maxBytes: number;
  timeoutMs: number;
}

/** The platform refused for good: the same message to the same place would fail again. */
export class Undeliverable extends Error {
  override readonly name = 'Undeliverable';
}

export interface Transport<Route = unknown, Source = unknown> {
  platform: Platform;
  hints: Hints;
  /** A voice note that replies to an interactive answer is hidden from the bot, so phrases go to the channel. */
  invitesInChannel: boolean;
  /** Throws as `download` in download.ts does. */
  download(source: Source, limits: DownloadLimits): Promise<Buffer>;
  /** Returns the message's key, if the platform tells it. A message that has arrived is not sent again. */
  send(route: Route, message: Outgoing): Promise<string | undefined>;
  /** The way to the same person by direct message, unless `route` is that already. */
  directRoute(route: Route): Route | undefined;
  /** The way for a second message, with a file, to the same readers. */
  followUpRoute(route: Route): Route;
}
