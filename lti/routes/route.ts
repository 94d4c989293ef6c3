// A route is declared with who may call it, what it accepts and its handler, and is checked in that order.
import { promisify } from 'node:util';
import express, { Router, type Request, type Response } from 'express';
import { z } from 'zod';
import { checked, notFound } from '../../adapters/service/http/errors.js';
import { cohortFor, type Cohort } from '../class/sections.js';
import { findSession, tokenOf, type Session } from '../sessions.js';
import { withRoleChecked } from '../staff.js';
import type { Tool } from '../tool.js';
import type { Opening } from '../views.js';
import { enforce, type Rule } from './rules.js';
import { FINDERS } from './scope.js';

type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

type NamesIn<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer More}` ? Name | NamesIn<More> : Rest
  : never;

type Named<Path> = {
  [Name in NamesIn<Path>]: Name extends keyof typeof FINDERS ? Awaited<ReturnType<(typeof FINDERS)[Name]>> : string
};

interface Schemas<Query, Body> {
  query?: z.ZodType<Query>;
  /** Of a JSON body. With neither this nor `form`, the body is left unread, as an upload needs. */
  body?: z.ZodType<Body>;
  /** Of a body that a browser's form posts. */
  form?: z.ZodType<Body>;
}

interface Exchange<Query, Body> {
  query: Query;
  body: Body;
  request: Request;
  response: Response;
}

interface Caller {
  session: Session;
  /** The students whom the caller may see, narrowed to the section that `?section=` names. */
  cohort: Cohort;
}

interface Declaration<Path, Query, Body> extends Omit<Schemas<Query, Body>, 'form'> {
  who: Rule;
  /** The only kind of launch whose session may call it. */
  page?: Opening['page'];
  /** A write that changes no grade and no student's data. Any other needs a role that was confirmed lately. */
  isHarmless?: true;
  /** What it returns is sent as JSON, unless it has answered by itself. */
  handle(call: Caller & Exchange<Query, Body> & Named<Path>): unknown;
}

export interface Route {
  method: Method;
  path: string;
  who: Rule | 'public';
  run(tool: Tool, request: Request, response: Response): Promise<unknown>;
}

export const API = '/api/lti';

/** It can come with pasted text, and PostgreSQL cannot store it. */
const withoutNul = (_key: string, value: unknown): unknown =>
  (typeof value === 'string' ? value.replaceAll('\0', '') : value);

const readJson = promisify(express.json({ limit: '1mb', reviver: withoutNul }));
const readForm = promisify(express.urlencoded({ limit: '200kb' }));
const sectionSchema = z.object({ section: z.string().optional() });

async function exchangeOf<Query, Body>(schemas: Schemas<Query, Body>, request: Request, response: Response):
Promise<Exchange<Query, Body>> {
  const bodySchema = schemas.body ?? schemas.form;
  if (bodySchema) await (schemas.form ? readForm : readJson)(request, response);
  const query = (schemas.query && checked(schemas.query, request.query)) as Query;
  return { query, body: (bodySchema && checked(bodySchema, request.body)) as Body, request, response };
}

async function namedIn(tool: Tool, session: Session, { params }: Request): Promise<Record<string, unknown>> {
  const named: Record<string, unknown> = { ...params };
  for (const [name, find] of Object.entries(FINDERS)) {
    if (name in params) named[name] = await find(tool, session, String(params[name]));
  }
  return named;
}

/** A route of the pages' API, which needs a session. */
export function route<Path extends string, Query = undefined, Body = undefined>(
  method: Method, path: Path, declaration: Declaration<Path, Query, Body>,
): Route {
  const { who, page, isHarmless } = declaration;
  return {
    method, path: API + path, who,
    async run(tool, request, response) {
      const token = tokenOf(request);
      const isSensitive = method !== 'GET' && !isHarmless;
      const session = await withRoleChecked(tool, token, await findSession(tool.db, token), isSensitive);
      enforce(session.member, who);
      if (page && session.opening.page !== page) throw notFound('page');
      const named = await namedIn(tool, session, request) as Named<Path>;
      const cohort = cohortFor(session.member, checked(sectionSchema, request.query).section);
      return declaration.handle({ ...named, session, cohort, ...await exchangeOf(declaration, request, response) });
    },
  };
}

/** A route for those who have no session yet. Whatever proof the protocol asks of them is the handler's to check. */
export const publicRoute = <Query = undefined, Body = undefined>(
  method: Method, path: string, declaration: Schemas<Query, Body> & { handle(call: Exchange<Query, Body>): unknown },
): Route => ({
  method, path, who: 'public',
  run: async (_tool, request, response) => declaration.handle(await exchangeOf(declaration, request, response)),
});

export function routerOf(tool: Tool, routes: Route[]): Router {
  const router = Router();
  for (const { method, path, run } of routes) {
    router[method.toLowerCase() as Lowercase<Method>](path, async (request, response) => {
      const answer = await run(tool, request, response);
      if (!response.headersSent) response.json(answer === undefined ? {} : answer);
    });
  }
  return router;
}
