// What the two stand-in platforms share: a loopback server, a record of what the bot did, and planned faults.
import type { Server } from 'node:http';
import express, { type Express, type Request, type Response } from 'express';
import { WebSocketServer, type WebSocket } from 'ws';
import { listen } from '../../../adapters/service/http/server.js';

/** A message from the bot, in the same shape for both platforms. */
export interface Reply {
  id: string;
  channel: string;
  /** The message replied to, or the thread. */
  under?: string;
  ephemeral: boolean;
  /** As a reader sees it, without marks or escapes. */
  text: string;
  /** The text to read, or the one that was read. */
  quoted?: string;
  /** As it was sent: Discord's Markdown, or Slack's JSON. */
  raw: string;
  buttons: { label: string; action: string }[];
  picture?: { png: Buffer; alt: string };
  /** Any other attachment. */
  file?: { name: string; bytes: Buffer; alt: string };
}

export interface Upload {
  bytes: Buffer;
  name?: string;
  /** Null for a file that comes with none. */
  type?: string | null;
}

/** What a learner can do on either platform. */
export interface Chat {
  replies: Reply[];
  locales: Map<string, string>;
  newUser(): string;
  newChannel(): string;
  directChannel(user: string): string;
  tell(user: string, text: string): unknown;
  sendNote(user: string, note: Upload): unknown;
  sendFile(user: string, file: Upload, caption?: string): unknown;
  press(user: string, reply: Reply, label: string | RegExp): unknown;
}

type Handler = (response: Response, proceed: () => void, request: Request) => void;

export const formOf = ({ body, headers }: Request): Promise<FormData> =>
  new globalThis.Response(body, { headers: { 'content-type': headers['content-type']! } }).formData();

const isPng = (bytes: Buffer): boolean => bytes.toString('latin1', 1, 4) === 'PNG';

/** The content is what the name promises. */
export function fitsName(name: string, bytes: Buffer): boolean {
  if (name.endsWith('.mp3')) return bytes.toString('latin1', 0, 3) === 'ID3' || bytes.readUInt16BE() >= 0xffe0;
  return name.endsWith('.png') ? isPng(bytes) : name.endsWith('.json') && Boolean(JSON.parse(String(bytes)));
}

export const attached = (name: string, bytes: Buffer, alt: string): Pick<Reply, 'picture' | 'file'> =>
  (isPng(bytes) ? { picture: { png: bytes, alt } } : { file: { name, bytes, alt } });

export function actionOf({ buttons }: Reply, label: string | RegExp): string {
  const button = buttons.find((one) => one.label.match(label));
  if (!button) throw new Error(`No button is labelled ${label}.`);
  return button.action;
}

export abstract class StandIn {
  url = '';
  readonly replies: Reply[] = [];
  /** The language of each user's app, if not English. */
  readonly locales = new Map<string, string>();
  /** Broken rules of the platform. Tests expect none. */
  readonly violations: string[] = [];
  /** As "POST /path". */
  readonly requests: string[] = [];
  private readonly plans: { pattern: RegExp; handle: Handler; times: number }[] = [];
  private server!: Server;
  private sockets!: WebSocketServer;

  protected abstract route(app: Express): void;
  protected abstract welcome(socket: WebSocket): void;

  async start(): Promise<this> {
    const { server, port } = await listen('127.0.0.1', 0);
    const app = express().use(express.raw({ type: () => true, limit: '30mb' }), (request, response, next) => {
      const line = `${request.method} ${decodeURIComponent(request.path)}`;
      this.requests.push(line);
      const plan = this.plans.find(({ pattern, times }) => times > 0 && pattern.test(line));
      if (!plan) return next();
      plan.times--;
      plan.handle(response, next, request);
    });
    this.route(app);
    app.use(({ method, path }, response) => {
      this.violations.push(`No such route: ${method} ${path}`);
      response.sendStatus(404);
    });
    this.server = server.on('request', app);
    this.sockets = new WebSocketServer({ server }).on('connection', (socket) => this.welcome(socket));
    this.url = `http://127.0.0.1:${port}`;
    return this;
  }

  stop(): void {
    this.dropConnections();
    this.server.close().closeAllConnections();
  }

  dropConnections(): void {
    for (const socket of this.sockets.clients) socket.terminate();
  }

  /** The next `times` requests that match go to `handle`, which answers them or lets them proceed. */
  intercept(pattern: RegExp, handle: Handler, times = 1): void {
    this.plans.push({ pattern, handle, times });
  }

  /** Resolves when a request matches, with the function that lets it go on. */
  hold(pattern: RegExp): Promise<() => void> {
    return new Promise((resolve) => this.intercept(pattern, (_, proceed) => resolve(proceed)));
  }

  count(pattern: RegExp): number {
    return this.requests.filter((line) => pattern.test(line)).length;
  }

  /** Records the rules that do not hold, and says whether all did. */
  protected obeys(rules: Record<string, unknown>): boolean {
    const broken = Object.keys(rules).filter((rule) => !rules[rule]);
    this.violations.push(...broken);
    return broken.length === 0;
  }
}
