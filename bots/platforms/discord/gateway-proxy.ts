// discord.js has no setting for its gateway's proxy. It takes its socket class from `ws` once, as it is loaded.
import { createRequire } from 'node:module';
import { WebSocket, type Dispatcher } from 'undici';

const hasProxy = (): boolean =>
  Object.entries(process.env).some(([name, value]) => /^https?_proxy$/i.test(name) && value);

/** Call it before discord.js is imported. The class is one that discord.js also uses on Deno and Bun. */
export function routeGateway(dispatcher: Dispatcher): void {
  if (!hasProxy()) return;
  const fromDiscord = createRequire(createRequire(import.meta.url).resolve('discord.js'));
  const ws = createRequire(fromDiscord.resolve('@discordjs/ws'))('ws') as { WebSocket: unknown };
  const own = ws.WebSocket;
  ws.WebSocket = class extends WebSocket {
    constructor(url: string) {
      super(url, { dispatcher });
    }
  };
  fromDiscord('@discordjs/ws');
  ws.WebSocket = own;
}
