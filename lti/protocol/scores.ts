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
  comment: string;
  /** When it is sent, which is what platforms order scores by. */
  timestamp: number;
  /** Absent for a score that stands for no hand-in. */
  submission?: { at: number; isRegrade: boolean; reviewUrl: string };
}

const MOST_RESULT_PAGES = 1_000;
const RESULTS_A_PAGE = 200;

/** Moodle's line items have a query, which must stay at the end. */
function below(lineItemUrl: string, part: string): URL {
  const url = new URL(lineItemUrl);
  url.pathname = url.pathname.replace(/\/?$/, `/${part}`);
  return url;
}

/** Every post has a score, a comment and `FullyGraded`: a post without one of them erases what is there. */
export function postScore(
  services: PlatformServices, platform: PlatformRow, lineItemUrl: string, score: Score,
): Promise<Reply> {
  const { submission } = score;
  const submittedAt = submission && new Date(submission.at).toISOString();
  return services.call(platform, SCOPE.score, below(lineItemUrl, 'scores').href, {
    method: 'POST',
    headers: { 'Content-Type': 'application/vnd.ims.lis.v1.score+json' },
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

const lineItemsSchema = z.array(
  z.object({ id: z.url(), tag: z.unknown().optional(), resourceLinkId: z.unknown().optional() }),
);

/** For a link whose launches name no line item, as when it has two. `url` is undefined unless one is clearly ours. */
export async function findLineItem(
  services: PlatformServices, platform: PlatformRow, lineItemsUrl: string, link: LinkRow,
): Promise<{ reply: Reply; url?: string }> {
  const url = new URL(lineItemsUrl);
  url.searchParams.set('resource_link_id', link.resource_link_id);
  const reply = await services.call(platform, SCOPE.readLineItems, url.href, {
    headers: { Accept: 'application/vnd.ims.lis.v2.lineitemcontainer+json' },
  });
  const ofLink = (lineItemsSchema.safeParse(jsonOf(reply)).data ?? [])
    .filter(({ resourceLinkId }) => String(resourceLinkId) === link.resource_link_id);
  const candidates = ofLink.length === 1 ? ofLink : ofLink.filter(({ tag }) => tag === LINE_ITEM_TAG);
  return { reply, url: candidates.length === 1 ? candidates[0].id : undefined };
}

/** The column's points. Undefined if the platform does not give them. */
export async function fetchMaximum(services: PlatformServices, platform: PlatformRow, lineItemUrl: string):
Promise<number | undefined> {
  const reply = await services.call(platform, SCOPE.readLineItems, lineItemUrl, {
    headers: { Accept: 'application/vnd.ims.lis.v2.lineitem+json' },
  });
  return z.object({ scoreMaximum: z.number().positive() }).safeParse(jsonOf(reply)).data?.scoreMaximum;
}

const resultsSchema = z.array(z.object({
  userId: foreignId,
  resultScore: z.number().nullish(),
  resultMaximum: z.number().nullish(),
}));

/** The percentage that the gradebook holds for each user who has one. Undefined unless all of it could be read. */
export async function fetchResults(
  services: PlatformServices, platform: PlatformRow, lineItemUrl: string, userId?: string,
): Promise<Map<string, number> | undefined> {
  const percents = new Map<string, number>();
  let url: URL | undefined = below(lineItemUrl, 'results');
  url.searchParams.set(userId ? 'user_id' : 'limit', userId ?? String(RESULTS_A_PAGE));
  for (let page = 0; url; page++) {
    const reply = await services.call(platform, SCOPE.readResults, url.href, {
      headers: { Accept: 'application/vnd.ims.lis.v2.resultcontainer+json' },
    });
    const { data } = resultsSchema.safeParse(jsonOf(reply));
    if (!reply.ok || !data || page === MOST_RESULT_PAGES) return undefined;
    for (const { userId: id, resultScore, resultMaximum } of data) {
      if (resultScore != null) percents.set(id, (100 * resultScore) / (resultMaximum || 1));
    }
    url = nextPage(reply, url, () => new Error('The results go on at another address.'));
  }
  return percents;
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
