import { randomUUID } from 'node:crypto';
import { Router } from 'express';
import { claimsFor } from './claims.js';
import { demand, signJwt, verifyJwt, type Json } from './jwt.js';
import { autoForm, page } from './markup.js';
import type { Intent, Link, Platform } from './platform.js';

const LTI = 'https://purl.imsglobal.org/spec/lti';

/** What the platform posts to the tool's login address. The message hint works once. */
export function loginFields(platform: Platform, intent: Intent): Record<string, string> {
  const hint = platform.isCanvas ? randomUUID() : JSON.stringify({ cmid: 1, launchid: `a&b=${randomUUID()} +#` });
  platform.hints.set(hint, intent);
  return {
    iss: platform.issuer, client_id: platform.clientId, login_hint: intent.user.id, lti_message_hint: hint,
    target_link_uri: platform.tool!.targetUrl,
    ...(platform.isCanvas
      ? { deployment_id: platform.deploymentId, lti_storage_target: 'post_message_forwarding' }
      : { lti_deployment_id: platform.deploymentId }),
  };
}

/** Staff could not launch unless they were enrolled. Moodle's administrators can. */
function enrolStaff({ rosters }: Platform, { user, link, course = link!.course }: Intent): void {
  const roster = rosters.get(course.id);
  const isStaff = ['teacher', 'assistant', 'designer'].includes(user.role);
  if (isStaff && !roster?.some(({ id }) => id === user.id)) roster?.push(user);
}

function authorize(platform: Platform, query: Json): string {
  const fixed = { scope: 'openid', response_type: 'id_token', response_mode: 'form_post', prompt: 'none' };
  for (const [name, value] of Object.entries(fixed)) demand(query[name] === value, `${name} must be ${value}`);
  demand(query.state && query.nonce && query.lti_message_hint, 'missing parameter');
  demand(platform.tool!.redirectUris.includes(query.redirect_uri), 'invalid redirect_uri');
  const answer = (fields: Json): string => page(autoForm(query.redirect_uri, { ...fields, state: query.state }));
  if (query.client_id !== platform.clientId) return answer({ error: 'unauthorized_client' });
  const intent = platform.hints.get(query.lti_message_hint);
  platform.hints.delete(query.lti_message_hint);
  if (!intent && platform.isCanvas) return answer({ error: 'launch_no_longer_valid' });
  demand(intent, 'invalid request');
  if (query.login_hint !== intent.user.id) return answer({ error: 'login_required' });
  demand(platform.isCanvas || intent.link || intent.user.role !== 'assistant', 'may not edit the course', 403);
  enrolStaff(platform, intent);
  const token = { claims: claimsFor(platform, intent, query.nonce), key: platform.keys[0], alg: 'RS256' };
  intent.tamper?.(token);
  return answer({
    id_token: signJwt(token.claims, token.key, token.alg),
    lti_storage_target: platform.isCanvas ? 'post_message_forwarding' : undefined,
  });
}

async function addContent(platform: Platform, jwt: unknown, course: Link['course']): Promise<void> {
  const claims = await verifyJwt(jwt, platform.tool!.keysUrl);
  demand(claims.iss === platform.clientId && claims.aud === platform.issuer, 'issuer or audience');
  demand(claims.iat <= platform.now() / 1000 && claims.nonce, 'iat or nonce');
  demand(claims[`${LTI}/claim/message_type`] === 'LtiDeepLinkingResponse', 'message type');
  demand(claims[`${LTI}/claim/version`] === '1.3.0', 'version');
  demand(claims[`${LTI}/claim/deployment_id`] === platform.deploymentId, 'deployment');
  demand(claims[`${LTI}-dl/claim/data`] === (platform.isCanvas ? 'echo this' : undefined), 'data');
  const [item, ...more] = claims[`${LTI}-dl/claim/content_items`] as Json[];
  demand(more.length === 0 && item.type === 'ltiResourceLink', 'one link');
  demand(new URL(item.url).host === new URL(platform.tool!.targetUrl).host, "not the tool's domain");
  demand(!item.lineItem || item.lineItem.scoreMaximum > 0, 'scoreMaximum');
  const points = item.lineItem?.scoreMaximum ?? 1;
  demand(platform.isCanvas || (Number.isInteger(points) && points <= 100), 'Invalid grade value');
  // Neither takes the item's dates: Canvas does so only from placements other than assignment_selection.
  platform.links.push({
    id: platform.newId(), course, title: item.lineItem?.label ?? item.title, url: item.url, custom: item.custom,
    column: item.lineItem && {
      maximum: item.lineItem.scoreMaximum, tag: item.lineItem.tag, hasReview: 'submissionReview' in item.lineItem,
      grades: new Map(),
    },
    published: !platform.isCanvas,
  });
}

// Without its own cookie Moodle serves a page that posts to itself, so its endpoints are hit twice.
export const launchRoutes = (platform: Platform): Router => Router()
  .all(platform.paths.authorize, ({ query, body, path }, response) => {
    if (platform.isCanvas || body?.repost) response.send(authorize(platform, { ...query, ...body }));
    else response.send(page(autoForm(platform.url + path, { ...query, repost: true })));
  })
  .post('/content', async ({ query, body, url }, response) => {
    if (!platform.isCanvas && !body.repost)
      return void response.send(page(autoForm(platform.url + url, { ...body, repost: true })));
    await addContent(platform, body.JWT, JSON.parse(String(query.course)));
    response.send(page('<main><h1>Content added</h1></main>'));
  });
