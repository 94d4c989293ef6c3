// How the bots reach their platforms: by the proxy that the rest of the service uses, if there is one.
import type { Dispatcher } from 'undici';
import { wayOut } from '../../adapters/engine/hub/proxy.js';
import type { Service } from '../../adapters/service/service.js';

export interface Network {
  dispatcher: Dispatcher;
  fetch: typeof fetch;
}

export async function openNetwork({ onStop }: Service): Promise<Network> {
  const dispatcher = await wayOut();
  onStop(() => dispatcher.destroy());
  // Node's own fetch, since the libraries hand it Node's own forms.
  return { dispatcher, fetch: (input, init) => fetch(input, { ...init, dispatcher } as RequestInit) };
}
