import { Router } from 'express';
import { CANVAS_ROLES } from './claims.js';
import { demand, type Json } from './jwt.js';
import type { Platform, User } from './platform.js';

const SCOPE = 'https://purl.imsglobal.org/spec/lti-nrps/scope/contextmembership.readonly';
const MEDIA_TYPE = 'application/vnd.ims.lti-nrps.v2.membershipcontainer+json';
const CANVAS_PAGE = 50;

export const rosterClaim = ({ url, tool }: Platform, courseId: string): Json | undefined => (
  tool!.scopes.includes(SCOPE) ? { context_memberships_url: `${url}/courses/${courseId}/members` } : undefined);

/** Moodle uses short names, and calls a non-editing teacher a learner. Canvas leaves out a status that is Active. */
const memberOf = ({ isCanvas, tool }: Platform, { id, name, role, isInactive }: User): Json => ({
  user_id: id,
  name: tool!.sendsNames ? name : undefined,
  roles: isCanvas ? CANVAS_ROLES[role] : [role === 'teacher' ? 'Instructor' : 'Learner'],
  status: isInactive ? 'Inactive' : isCanvas ? undefined : 'Active',
});

export const rosterRoutes = (platform: Platform): Router => Router()
  .get('/courses/:id/members', (request, response) => {
    const { query, params, path } = request;
    if (!query.rlid) platform.seen.rosterPages++;
    demand(platform.accessTokens.get(request.get('Authorization')!.replace('Bearer ', ''))?.includes(SCOPE), 'No', 401);
    demand(request.get('Accept') === MEDIA_TYPE, 'No handler found');
    const fault = platform.faults[query.rlid ? 'linkRoster' : 'roster'].shift();
    if (fault) return void fault(response, () => {});
    const assigned = platform.isCanvas ? platform.links.find(({ id }) => id === query.rlid)?.assignedTo : undefined;
    const all = (platform.rosters.get(params.id) ?? []).filter(({ id }) => assigned?.includes(id) ?? true);
    const limit = Math.min(Number(query.limit ?? Infinity), platform.isCanvas ? CANVAS_PAGE : Infinity);
    const from = Number(query.from ?? 0);
    const rlid = platform.isCanvas && query.rlid ? `&rlid=${query.rlid}` : '';
    const page = (start: number): string => `<${platform.url}${path}?limit=${limit}&from=${start}${rlid}>`;
    const links = [
      ...(platform.isCanvas ? [`${page(from)}; rel="current"`, `${page(0)}; rel="first"`] : []),
      ...(from + limit < all.length ? [`${page(from + limit)}; rel="next"`] : []),
    ];
    if (links.length > 0) response.set(platform.isCanvas ? 'link' : 'Link', links.join(','));
    response.type(MEDIA_TYPE).json({ members: all.slice(from, from + limit).map((user) => memberOf(platform, user)) });
  });
