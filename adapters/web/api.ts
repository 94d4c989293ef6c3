import { coded, type Coded } from '../../core/language/types.js';
import type { Reference } from '../../core/reference.js';
import type { TakeView } from '../../core/take.js';
import { say } from './language.js';

/** Its message is in whatever language the page has when it is shown. */
export class WordedError extends Error {
  constructor(readonly wording: Coded | string) {
    super();
  }

  override get message(): string {
    return typeof this.wording === 'string' ? this.wording : say(this.wording);
  }
}

/** `status` is 0 when the server was not reached. */
export class ApiError extends WordedError {
  constructor(readonly status: number, wording: Coded | string) {
    super(wording);
  }

  get mayPass(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

const LOST = coded('pages.error.lost');
/** With no byte taken and no answer. */
const STALLED_MS = 45_000;

interface Refusal {
  message?: string;
  wording?: Coded;
}

const lostConnection = (): Promise<never> => Promise.reject(new ApiError(0, LOST));

/** A proxy's error page is not JSON. */
const refusal = (status: number, body: Refusal | null): ApiError =>
  new ApiError(status, body?.wording ?? body?.message ?? coded('pages.error.status', { status }));

export class Api {
  constructor(private readonly base: string, private readonly token?: string) {}

  async json<T>(path: string, method = 'GET', body?: object): Promise<T> {
    return (await this.request(path, method, body)).json().catch(lostConnection) as Promise<T>;
  }

  /** Waits for no answer, and goes even if the page is closing. */
  tell(path: string, method: string, body?: object): void {
    this.request(path, method, body, true).catch(() => undefined);
  }

  async blob(path: string): Promise<Blob> {
    return (await this.request(path, 'GET')).blob().catch(lostConnection);
  }

  /** By XMLHttpRequest, since `fetch` cannot tell a slow upload from one that has stalled. */
  upload(path: string, { id, blob, readText }: Recording, text: string, reference?: Reference):
  Promise<Pick<TakeView, 'id'>> {
    const query = new URLSearchParams({ text: readText ?? text, ...(reference && { reference }) });
    return new Promise((resolve, reject) => {
      const request = new XMLHttpRequest();
      let timer = 0;
      const wait = (): void => {
        clearTimeout(timer);
        timer = window.setTimeout(() => request.abort(), STALLED_MS);
      };
      request.open('PUT', `${this.base}${path}/${id}?${query}`);
      if (this.token) request.setRequestHeader('Authorization', `Bearer ${this.token}`);
      request.responseType = 'json';
      request.upload.onprogress = wait;
      request.onloadend = () => clearTimeout(timer);
      request.onabort = () => reject(new ApiError(0, coded('pages.error.stalled')));
      request.onerror = () => reject(new ApiError(0, LOST));
      request.onload = () => {
        const { status, response } = request as { status: number; response: (TakeView & Refusal) | null };
        // A network's own sign-in page answers 200 too, and is no acknowledgement.
        if (status < 300) return response?.id ? resolve(response) : reject(new ApiError(0, LOST));
        return reject(refusal(status, response));
      };
      wait();
      request.send(blob);
    });
  }

  private async request(path: string, method: string, body?: object, keepalive = false): Promise<Response> {
    const isJson = body !== undefined && !(body instanceof Blob);
    const response = await fetch(this.base + path, {
      method,
      keepalive,
      headers: {
        ...(this.token && { Authorization: `Bearer ${this.token}` }),
        ...(isJson && { 'Content-Type': 'application/json' }),
      },
      body: isJson ? JSON.stringify(body) : body as Blob | undefined,
    }).catch(lostConnection);
    if (response.ok) return response;
    throw refusal(response.status, await response.json().catch(() => null) as Refusal | null);
  }
}

/** The id stays the same through every try at sending it. */
export interface Recording {
  id: string;
  blob: Blob;
  /** The text that was shown when it was made, against which it is sent. Without one, it follows the page's. */
  readText?: string;
  /** See `Keeping`. */
  occasion?: number | string;
  /** The server has turned it away, so only its speaker may send it again. */
  wasRefused?: boolean;
  /** Its page was closed while the microphone was still listening. */
  isCutShort?: boolean;
}

/** Not `randomUUID`, which plain HTTP lacks. */
export const randomId = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

export const newRecording = (blob: Blob): Recording => ({ id: randomId(), blob });
