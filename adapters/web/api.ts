import type { TakeView } from '../../core/take.js';

/** `status` is 0 when the server was not reached. */
export class ApiError extends Error {
  constructor(readonly status: number, message: string) {
    super(message);
  }

  get mayPass(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

const lostConnection = (): Promise<never> => Promise.reject(new ApiError(0, 'The connection was lost.'));

export class Api {
  constructor(private readonly base: string, private readonly token?: string) {}

  async json<T>(path: string, method = 'GET', body?: object): Promise<T> {
    return (await this.request(path, method, body)).json().catch(lostConnection) as Promise<T>;
  }

  async blob(path: string): Promise<Blob> {
    return (await this.request(path, 'GET')).blob().catch(lostConnection);
  }

  upload(path: string, { id, blob }: Recording, text: string): Promise<Pick<TakeView, 'id'>> {
    return this.json(`${path}/${id}?${new URLSearchParams({ text })}`, 'PUT', blob);
  }

  private async request(path: string, method: string, body?: object): Promise<Response> {
    const isJson = body !== undefined && !(body instanceof Blob);
    const response = await fetch(this.base + path, {
      method,
      headers: {
        ...(this.token && { Authorization: `Bearer ${this.token}` }),
        ...(isJson && { 'Content-Type': 'application/json' }),
      },
      body: isJson ? JSON.stringify(body) : body as Blob | undefined,
    }).catch(lostConnection);
    if (response.ok) return response;
    // A proxy's error page is not JSON.
    const { message } = await response.json().catch(() => ({})) as { message?: string };
    throw new ApiError(response.status, message ?? `The server answered with error ${response.status}.`);
  }
}

/** The id stays the same through every try at sending it. */
export interface Recording {
  id: string;
  blob: Blob;
}

/** Not `randomUUID`, which plain HTTP lacks. */
export const randomId = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

export const newRecording = (blob: Blob): Recording => ({ id: randomId(), blob });
