// Assignment and Grade Services: the requests.
import { z } from 'zod';
import { jsonOf, type Reply } from '../../adapters/service/http/outbound.js';
import type { LinkRow, PlatformRow } from '../schema.js';
import { LINE_ITEM_TAG, SCOPE } from './names.js';
import type { PlatformServices } from './services.js';

export interface Score {
  userId: string;
  given: number;
  maximum: number;
  comment: string;
  /** When it is sent, which is what platforms order scores by. */
  timestamp: number;
  submittedAt: number;
  isRegrade: boolean;
  reviewUrl: string;
}

/** Every post has a score, a comment and `FullyGraded`: a post without one of them erases what is there. */
export function postScore(
  services: PlatformServices, platform: PlatformRow, lineItemUrl: string, score: Score,
): Promise<Reply> {
  // Moodle's line items have a query, which must stay at the end.
  const url = new URL(lineItemUrl);
  url.pathname = url.pathname.replace(/\/?$/, '/scores');
  const submittedAt = new Date(score.submittedAt).toISOString();
  return services.call(platform, SCOPE.score, url.href, {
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
      submission: { submittedAt },
      'https://canvas.instructure.com/lti/submission': {
        new_submission: !score.isRegrade,
        submitted_at: submittedAt,
        submission_type: 'basic_lti_launch',
        submission_data: score.reviewUrl,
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
