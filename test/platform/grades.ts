import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Router, type Request } from 'express';
import { demand, verifyJwt, type Json } from './jwt.js';
import type { Column, Grade, Link, Platform } from './platform.js';

const AGS = 'https://purl.imsglobal.org/spec/lti-ags/scope';
/** A platform may choose any size, so a small class is made to need several pages. */
const RESULTS_A_PAGE = 2;

export const lineItemUrl = (platform: Platform, id: string): string =>
  `${platform.url}/lineitems/${id}${platform.isCanvas ? '' : '?type_id=1'}`;

export const lineItemsUrl = ({ url, isCanvas }: Platform, courseId: string): string =>
  `${url}/courses/${courseId}/lineitems${isCanvas ? '' : '?type_id=1'}`;

export const newGrade = (): Grade => ({ points: null, comments: [], timestamp: 0, writtenAt: 0, attempts: 0 });

const columnOwner = ({ links, ownColumns }: Platform, id: unknown): Link | undefined =>
  [...links, ...ownColumns as unknown as Link[]].find((each) => each.id === id);

async function issueToken(platform: Platform, body: Json, usedIds: Set<string>): Promise<Json> {
  demand(body.grant_type === 'client_credentials', 'unsupported_grant_type');
  demand(body.client_assertion_type === 'urn:ietf:params:oauth:client-assertion-type:jwt-bearer', 'invalid_request');
  const { iss, sub, aud, iat, jti } = await verifyJwt(body.client_assertion, platform.tool!.keysUrl);
  demand(iss === platform.clientId && sub === platform.clientId && jti && !usedIds.has(jti), 'invalid_client');
  usedIds.add(jti);
  const ahead = iat - platform.now() / 1000;
  demand(platform.isCanvas ? ahead <= 30 && ahead >= -300 : ahead <= 0, 'invalid iat');
  const audience = platform.brand?.audience ?? (platform.isCanvas ? platform.url + platform.paths.token : aud);
  demand(aud === audience, 'invalid aud');
  const asked = String(body.scope).split(' ');
  const scopes = asked.filter((scope) => platform.tool!.scopes.includes(scope));
  demand(platform.isCanvas ? scopes.length === asked.length : scopes.length > 0, 'invalid_scope');
  const access_token = randomUUID();
  platform.accessTokens.set(access_token, scopes);
  return { access_token, token_type: 'Bearer', expires_in: 3600, scope: scopes.join(' ') };
}

function authorize(platform: Platform, request: Request, ...anyOf: string[]): void {
  const scopes = platform.accessTokens.get(request.get('Authorization')?.replace('Bearer ', '') ?? '');
  demand(anyOf.some((scope) => scopes?.includes(`${AGS}/${scope}`)), 'Unauthorized', 401);
  demand(platform.isCanvas || request.query.type_id === '1', 'No handler found');
}

function applyCanvas(platform: Platform, link: Link, grade: Grade, score: Json): void {
  const { new_submission = true, submitted_at, submission_type, submission_data, prioritize_non_tool_grade } =
    score['https://canvas.instructure.com/lti/submission'] ?? {};
  demand(link.published, 'This assignment is still unpublished', 422);
  demand(Date.parse(score.timestamp) >= grade.timestamp, 'Provided timestamp is before last updated timestamp');
  const submittedAt = score.submission?.submittedAt ?? submitted_at ?? score.timestamp;
  demand(Date.parse(submittedAt) <= platform.now() + 60_000, 'submitted_at is in the future');
  if (new_submission && submittedAt !== grade.submittedAt) {
    demand(
      grade.attempts < (link.allowedAttempts ?? Infinity) + (grade.extraAttempts ?? 0),
      'The maximum number of allowed attempts was reached',
      422,
    );
    const reviewUrl = submission_type === 'basic_lti_launch' ? submission_data : undefined;
    Object.assign(grade, { submittedAt, attempts: grade.attempts + 1, reviewUrl });
  }
  if (score.comment) grade.comments.push(score.comment);
  if (prioritize_non_tool_grade && grade.points !== null) return;
  grade.points = ['FullyGraded', 'PendingManual'].includes(score.gradingProgress) ? rescaled(link, score) : null;
  grade.result = grade.points === null ? undefined : { score: score.scoreGiven, maximum: score.scoreMaximum };
  if (grade.points === null || !link.latePenalty || !(Date.parse(grade.submittedAt!) > Date.parse(link.dueAt!))) return;
  grade.points = Math.max(0, grade.points - link.latePenalty * link.column!.maximum);
}

function applyMoodle(platform: Platform, link: Link, grade: Grade, score: Json): void {
  const isNewer = Math.floor(Date.parse(score.timestamp) / 1000) > Math.floor(grade.writtenAt / 1000);
  demand(isNewer, 'Refusing score with an earlier timestamp', 409);
  demand(!grade.isLocked, 'Internal Server Error', 500);
  grade.comments = score.comment ? [score.comment] : [];
  grade.points = score.gradingProgress === 'FullyGraded' ? rescaled(link, score) : null;
  grade.writtenAt = platform.now();
}

const rescaled = ({ column }: Link, { scoreGiven, scoreMaximum }: Json): number | null =>
  (scoreGiven === undefined ? null : Math.round((1e4 * scoreGiven * column!.maximum) / scoreMaximum) / 1e4);

function takeScore(platform: Platform, request: Request): void {
  authorize(platform, request, 'score');
  const score = request.body as Json;
  demand(request.get('Content-Type') === 'application/vnd.ims.lis.v1.score+json', 'No handler found');
  const link = columnOwner(platform, request.params.id);
  demand(link?.column, 'Not found', 404);
  demand(
    score.userId && score.activityProgress && score.gradingProgress && Date.parse(score.timestamp),
    'missing field',
  );
  demand(score.scoreGiven === undefined || score.scoreMaximum > 0, 'scoreMaximum', platform.isCanvas ? 422 : 400);
  const user = platform.users.get(score.userId);
  const isStudent = user?.isAlsoStudent || /student/.test(user?.role ?? '');
  if (platform.isCanvas) demand(isStudent, 'User not found in course or is not a student', 422);
  else demand(isStudent, 'Incorrect score received');
  const grade = link.column.grades.get(score.userId) ?? newGrade();
  (platform.isCanvas ? applyCanvas : applyMoodle)(platform, link, grade, score);
  grade.timestamp = Date.parse(score.timestamp);
  link.column.grades.set(score.userId, grade);
}

/** Canvas leaves out its Test Student. */
const resultsIn = ({ isCanvas, users }: Platform, { grades, maximum, firstMaximum = maximum }: Column): Json[] =>
  [...grades].filter(([userId]) => !isCanvas || users.get(userId)?.role !== 'test-student')
    .map(([userId, { points, override = points, result, comments }]) => ({
      userId, comment: comments.at(-1),
      resultScore: isCanvas ? result?.score : override ?? undefined,
      resultMaximum: isCanvas ? result?.maximum : firstMaximum,
    }));

export function gradeRoutes(platform: Platform): Router {
  const usedIds = new Set<string>();
  let inProgress = 0;
  return Router()
    .post(platform.paths.token, async ({ body }, response) => {
      const fault = platform.faults.token.shift();
      if (fault) return void fault(response, () => {});
      const token = await issueToken(platform, body, usedIds);
      response.type(platform.isCanvas ? 'json' : 'html').send(JSON.stringify(token));
    })
    .get('/courses/:id/lineitems', (request, response) => {
      const { query, params } = request;
      authorize(platform, request, 'lineitem.readonly', 'lineitem');
      demand(request.get('Accept') === 'application/vnd.ims.lis.v2.lineitemcontainer+json', 'No handler found');
      const own = platform.ownColumns.filter((each) => each.courseId === params.id && each.column!.tag === query.tag);
      const link = platform.links.find(({ id }) => id === query.resource_link_id);
      response.json(!link?.column ? own.map(({ id }) => ({ id: lineItemUrl(platform, id), tag: query.tag })) : [
        ...(link.hasSecondColumn ? [{ id: lineItemUrl(platform, 'other'), resourceLinkId: link.id }] : []),
        { id: lineItemUrl(platform, link.id), resourceLinkId: link.id, tag: link.column.tag },
      ]);
    })
    .post('/courses/:id/lineitems', (request, response) => {
      authorize(platform, request, 'lineitem');
      demand(request.get('Content-Type') === 'application/vnd.ims.lis.v2.lineitem+json', 'No handler found');
      const { label: title, scoreMaximum: maximum, tag } = request.body as Json;
      demand(title && maximum > 0, 'missing field');
      const [id, column] = [platform.newId(), { maximum, tag, hasReview: false, grades: new Map() }];
      platform.ownColumns.push({ id, title, column, courseId: request.params.id, published: true });
      response.status(201).json({ ...request.body, id: lineItemUrl(platform, id) });
    })
    .get('/lineitems/:id', (request, response) => {
      authorize(platform, request, 'lineitem.readonly', 'lineitem');
      demand(request.get('Accept') === 'application/vnd.ims.lis.v2.lineitem+json', 'No handler found');
      const fault = platform.faults.lineItem.shift();
      if (fault) return void fault(response, () => {});
      const { column } = columnOwner(platform, request.params.id) ?? {};
      demand(column, 'Not found', 404);
      response.json({ id: lineItemUrl(platform, request.params.id), scoreMaximum: column.maximum });
    })
    .get('/lineitems/:id/results', (request, response) => {
      authorize(platform, request, 'result.readonly');
      demand(request.get('Accept') === 'application/vnd.ims.lis.v2.resultcontainer+json', 'No handler found');
      const fault = platform.faults.result.shift();
      if (fault) return void fault(response, () => {});
      const { column } = columnOwner(platform, request.params.id) ?? {};
      demand(column, 'Not found', 404);
      const { user_id, limit } = request.query;
      const results = resultsIn(platform, column).filter(({ userId }) => userId === (user_id ?? userId));
      if (!platform.isCanvas && limit && !user_id) return void response.status(404).send('<b>Warning</b>: in PHP');
      if (!platform.isCanvas) return void response.json(results);
      const next = new URL(request.originalUrl, platform.url);
      const from = Number(request.query.from ?? 0);
      next.searchParams.set('from', String(from + RESULTS_A_PAGE));
      if (from + RESULTS_A_PAGE < results.length) response.links({ next: next.href });
      response.json(results.slice(from, from + RESULTS_A_PAGE));
    })
    .post('/lineitems/:id/scores', async (request, response) => {
      const { seen } = platform;
      seen.scores.push(request.body);
      seen.mostAtOnce = Math.max(seen.mostAtOnce, ++inProgress);
      response.on('finish', () => seen.statuses.push(response.statusCode));
      // Long enough for parallel calls to overlap.
      await sleep(5);
      inProgress--;
      const fault = platform.faults.score.shift();
      if (fault) return void fault(response, () => takeScore(platform, request));
      takeScore(platform, request);
      if (platform.isCanvas) response.set('X-Rate-Limit-Remaining', '600.0').json({ resultUrl: request.url });
      else response.end();
    });
}
