// Goes through launches over plain HTTP, as a browser in its own window would, and then calls the tool's API.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Json } from './jwt.js';
import { loginFields } from './launch.js';
import type { Course, Intent, Link, Platform, User } from './platform.js';

const unescape = (text: string): string => text.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(Number(code)));

export interface Page {
  status: number;
  text: string;
  /** What the page's script starts from. */
  start?: Json;
  /** The check that a refusal names. */
  cause?: string;
}

export interface Form {
  action: string;
  fields: Record<string, string>;
}

export async function readPage(response: Response): Promise<Page> {
  const source = await response.text();
  const start = /data-start="([^"]*)"/.exec(source)?.[1];
  const cause = /Cause: <code>(.*?)</.exec(source)?.[1];
  return { status: response.status, text: unescape(source), start: start && JSON.parse(unescape(start)), cause };
}

export const post = ({ action, fields }: Form, headers: Record<string, string> = {}): Promise<Response> =>
  fetch(action, { method: 'POST', body: new URLSearchParams(fields), headers, redirect: 'manual' });

/** Follows the platform's self-submitting pages, and stops at a form that leaves it. */
async function followForms(platform: Platform, response: Response): Promise<Form | undefined> {
  const source = await response.text();
  if (!response.ok) throw new Error(`The platform refused: ${response.status} ${response.statusText} ${source}`);
  const action = /<form method="post" action="([^"]*)"/.exec(source)?.[1];
  if (!action) return undefined;
  const inputs = [...source.matchAll(/name="([^"]*)" value="([^"]*)"/g)];
  const form = {
    action: unescape(action),
    fields: Object.fromEntries(inputs.map(([, name, value]) => [name, unescape(value)])),
  };
  return form.action.startsWith(`${platform.url}/`) ? followForms(platform, await post(form)) : form;
}

/** Everything up to the launch: its form, the login's cookies, and what the login's page was told. */
export async function signIn(platform: Platform, intent: Intent, fields = loginFields(platform, intent)):
Promise<{ form: Form; cookie: string; login?: Json }> {
  const response = await post({ action: platform.tool!.loginUrl, fields });
  const cookie = response.headers.getSetCookie().map((line) => line.split(';')[0]).join('; ');
  const { start: login } = await readPage(response);
  const form = await followForms(platform, await fetch(response.headers.get('Location') ?? login!.authorizeUrl));
  return { form: form!, cookie, login };
}

export async function launchPage(platform: Platform, intent: Intent): Promise<Page> {
  const { form, cookie } = await signIn(platform, intent);
  return readPage(await post(form, { cookie }));
}

export class Visitor {
  constructor(readonly toolUrl: string, readonly admission: Json) {}

  static async launch(platform: Platform, intent: Intent): Promise<Visitor> {
    const { start, text } = await launchPage(platform, intent);
    if (!start) throw new Error(`The launch was refused: ${text}`);
    return new Visitor(new URL(platform.tool!.targetUrl).origin, start.admission);
  }

  request(path: string, method = 'GET', body?: object): Promise<Response> {
    const isFile = body instanceof Uint8Array;
    return fetch(`${this.toolUrl}/api/lti${path}`, {
      method,
      headers: {
        Authorization: `Bearer ${this.admission.token}`,
        ...(!isFile && { 'Content-Type': 'application/json' }),
      },
      body: isFile ? new Uint8Array(body) : JSON.stringify(body),
    });
  }

  /** Rejects with the status and the message. */
  async call(path: string, method?: string, body?: object): Promise<Json> {
    const response = await this.request(path, method, body);
    const answer = await response.json() as Json;
    if (!response.ok) throw new Error(`${response.status} ${answer.message}`);
    return answer;
  }

  async upload(file: string, item = 0, uploadId: string = randomUUID()): Promise<string> {
    return (await this.call(`/items/${item}/takes/${uploadId}`, 'PUT', readFileSync(file))).id;
  }

  async scored(takeId: string, pollMs = 50): Promise<Json> {
    for (;;) {
      const take = await this.call(`/takes/${takeId}`);
      if (take.status !== 'waiting') return take;
      await sleep(pollMs);
    }
  }

  async handIn(...takes: string[]): Promise<Json> {
    return this.call('/attempts', 'POST', { takes, version: (await this.call('/work')).version });
  }
}

/** Creates an assignment through deep linking, and publishes it. */
export async function deepLink(platform: Platform, teacher: User, course: Course, content: Json): Promise<Link> {
  const visitor = await Visitor.launch(platform, { user: teacher, course });
  const { returnUrl, jwt } = await visitor.call('/assignments', 'POST', content);
  await followForms(platform, await post({ action: returnUrl, fields: { JWT: jwt } }));
  return Object.assign(platform.links.at(-1)!, { published: true });
}
