// Assignment and Grade Services: the requests.
import { z } from 'zod';
import { jsonOf, type Reply } from '../../adapters/service/http/outbound.js';
import type { LinkRow, PlatformRow } from '../schema.js';
import { foreignId } from './launch.js';
import { LINE_ITEM_TAG, SCOPE } from './names.js';
import { nextPage, type PlatformServices } from './services.js';

export interface Score {
  userId: string;
  given: number;
  maximum: number;
  /** Canvas keeps its comments when this is left out. Moodle erases the one that it has. */
  comment?: string;
  /** When it is sent, which is what platforms order scores by. */
  timestamp: number;
  /** Absent for a score that stands for no hand-in. */
  submission?: { at: number; isRegrade: boolean; reviewUrl: string };
}

const MOST_RESULT_PAGES = 1_000;
const RESULTS_A_PAGE = 200;
/** Moodle sends a whole column at once, with every comment. */
const MOST_RESULT_BYTES = 2 ** 25;
const SCORE_TYPE = 'application/vnd.ims.lis.v1.score+json';

/** The message leaves out the body, which may hold grades. */
export class BadReply extends Error {
  override readonly name = 'BadReply';

  constructor(readonly reply: Reply) {
    super(`The platform answered ${reply.status} ${reply.statusText}, with nothing that Accentor can read.`);
  }
}

function read<T>(schema: z.ZodType<T>, reply: Reply): T {
  const { data } = schema.safeParse(jsonOf(reply));
  if (!reply.ok || data === undefined) throw new BadReply(reply);
  return data;
}

/** Moodle's line items have a query, which must stay at the end. */
function below(lineItemUrl: string, part: string): URL {
  const url = new URL(lineItemUrl);
  url.pathname = url.pathname.replace(/\/?$/, `/${part}`);
  return url;
}

/** Every post has a score and `FullyGraded`: a post without one of them erases what is there. */
export function postScore(
  services: PlatformServices, platform: PlatformRow, lineItemUrl: string, score: Score,
): Promise<Reply> {
  const { submission } = score;
  const submittedAt = submission && new Date(submission.at).toISOString();
  return services.call(platform, SCOPE.score, below(lineItemUrl, 'scores').href, {
    method: 'POST',
    headers: { 'Content-Type': SCORE_TYPE },
    body: JSON.stringify({
      userId: score.userId,
      scoreGiven: score.given,
      scoreMaximum: score.maximum,
      comment: score.comment,
      timestamp: new Date(score.timestamp).toISOString(),
      activityProgress: 'Completed',
      gradingProgress: 'FullyGraded',
      submission: submission && { submittedAt },
      'https://canvas.instructure.com/lti/submission': {
        new_submission: submission?.isRegrade === false,
        submitted_at: submittedAt,
        submission_type: submission && 'basic_lti_launch',
        submission_data: submission?.reviewUrl,
      },
    }),
  });
}

/**
 * Whether Moodle would take a grade for this user, or undefined if its answer does not tell. It looks at the user
 * first and then at the timestamp, and one this early is refused wherever there is a grade to erase.
 */
export async function isGradable(
  services: PlatformServices, platform: PlatformRow, lineItemUrl: string, userId: string,
): Promise<boolean | undefined> {
  const { ok, status } = await services.call(platform, SCOPE.score, below(lineItemUrl, 'scores').href, {
    method: 'POST',
    headers: { 'Content-Type': SCORE_TYPE },
    body: JSON.stringify({
      userId, timestamp: '2000-01-01T00:00:00.000Z', activityProgress: 'Initialized', gradingProgress: 'NotReady',
    }),
  });
  return ok || status === 409 ? true : status === 400 ? false : undefined;
}

const lineItemsSchema = z.array(
  z.object({ id: z.url(), tag: z.unknown().optional(), resourceLinkId: z.unknown().optional() }),
);

/** For a link whose launches name no line item, as when it has two. Null unless one is clearly ours. */
export async function findLineItem(
  services: PlatformServices, platform: PlatformRow, lineItemsUrl: string, link: LinkRow,
): Promise<string | null> {
  const url = new URL(lineItemsUrl);
  url.searchParams.set('resource_link_id', link.resource_link_id);
  const reply = await services.call(platform, SCOPE.readLineItems, url.href, {
    headers: { Accept: 'application/vnd.ims.lis.v2.lineitemcontainer+json' },
  });
  const ofLink = read(lineItemsSchema, reply)
    .filter(({ resourceLinkId }) => String(resourceLinkId) === link.resource_link_id);
  const candidates = ofLink.length === 1 ? ofLink : ofLink.filter(({ tag }) => tag === LINE_ITEM_TAG);
  return candidates.length === 1 ? candidates[0].id : null;
}

/** The column's points. */
export async function fetchMaximum(services: PlatformServices, platform: PlatformRow, lineItemUrl: string):
Promise<number> {
  const reply = await services.call(platform, SCOPE.readLineItems, lineItemUrl, {
    headers: { Accept: 'application/vnd.ims.lis.v2.lineitem+json' },
  });
  return read(z.object({ scoreMaximum: z.number().nonnegative() }), reply).scoreMaximum;
}

const resultsSchema = z.array(z.object({
  userId: foreignId,
  resultScore: z.number().nullish(),
  resultMaximum: z.number().nullish(),
  comment: z.string().optional().catch(undefined),
}));

export interface Result {
  score: number;
  maximum: number;
  comment?: string;
}

/** For each user who has one, or it throws. Moodle fails on a limit, and Canvas's pages are small without one. */
export async function fetchResults(
  services: PlatformServices, platform: PlatformRow, lineItemUrl: string,
  { userId, mayLimit }: { userId?: string; mayLimit: boolean },
): Promise<Map<string, Result>> {
  const results = new Map<string, Result>();
  let url: URL | undefined = below(lineItemUrl, 'results');
  if (userId) url.searchParams.set('user_id', userId);
  else if (mayLimit) url.searchParams.set('limit', String(RESULTS_A_PAGE));
  for (let page = 0; url; page++) {
    if (page === MOST_RESULT_PAGES) throw new Error('The results do not end.');
    const reply = await services.call(platform, SCOPE.readResults, url.href, {
      headers: { Accept: 'application/vnd.ims.lis.v2.resultcontainer+json' }, maxReplyBytes: MOST_RESULT_BYTES,
    });
    for (const { userId: id, resultScore, resultMaximum, comment } of read(resultsSchema, reply)) {
      if (resultScore != null) results.set(id, { score: resultScore, maximum: resultMaximum || 1, comment });
    }
    url = nextPage(reply, url, () => new Error('The results go on at another address.'));
  }
  return results;
}

/** The course's column with this tag, which is made unless it is there. It belongs to no link. */
export async function ensureLineItem(
  services: PlatformServices, platform: PlatformRow, lineItemsUrl: string, wanted: { label: string; tag: string },
): Promise<string | undefined> {
  const url = new URL(lineItemsUrl);
  url.searchParams.set('tag', wanted.tag);
  const listed = lineItemsSchema.safeParse(jsonOf(await services.call(platform, SCOPE.addLineItems, url.href, {
    headers: { Accept: 'application/vnd.ims.lis.v2.lineitemcontainer+json' },
  }))).data;
  if (!listed) return undefined;
  const type = 'application/vnd.ims.lis.v2.lineitem+json';
  return listed.find(({ tag }) => tag === wanted.tag)?.id ?? z.object({ id: z.url() }).safeParse(jsonOf(
    await services.call(platform, SCOPE.addLineItems, lineItemsUrl, {
      method: 'POST', headers: { 'Content-Type': type, Accept: type },
      body: JSON.stringify({ ...wanted, scoreMaximum: 100 }),
    }))).data?.id;
}
