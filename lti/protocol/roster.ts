// Names and Role Provisioning Services: the request.
import { z } from 'zod';
import { jsonOf, type Reply } from '../../adapters/service/http/outbound.js';
import type { PlatformRow } from '../schema.js';
import type { Role } from '../views.js';
import { foreignId } from './launch.js';
import { SCOPE } from './names.js';
import { courseRole, isAssistant, isTestUser } from './roles.js';
import { ROSTER_PROBLEMS, type RosterProblem } from './roster-problems.js';
import { nextPage, type PlatformServices } from './services.js';

/** Only a hint, but without one Moodle sends everyone in one reply, which may be more than we accept. */
const PAGE_SIZE = 200;
const MOST_PAGES = 1_000;

export interface Listed {
  userId: string;
  name?: string;
  role: Role;
  isAssistant: boolean;
  isTest: boolean;
}

/** Trying again would not help. */
export class RosterRefused extends Error {
  override readonly name = 'RosterRefused';

  constructor(readonly problem: RosterProblem, detail = '') {
    super(`${ROSTER_PROBLEMS[problem]} ${detail}`.trim());
  }
}

const pageSchema = z.object({
  members: z.array(z.object({
    user_id: foreignId,
    name: z.string().min(1).optional().catch(undefined),
    roles: z.array(z.string()).catch([]),
    status: z.string().catch('Active'),
  })),
});

function membersIn(reply: Reply): z.output<typeof pageSchema>['members'] {
  const { ok, status, text } = reply;
  if (status >= 500 || status === 429 || (!ok && /rate limit/i.test(text))) throw new Error(`Roster error ${status}.`);
  if (status === 401 || status === 403) throw new RosterRefused('withheld');
  if (!ok) throw new RosterRefused('refused', `Error ${status}.`);
  const { data } = pageSchema.safeParse(jsonOf(reply));
  if (!data) throw new RosterRefused('unreadable');
  return data.members;
}

/** All who are active in a role that we know, or it throws. Moodle's next link would drop a filter by role. */
export async function fetchRoster(
  services: PlatformServices, platform: PlatformRow, rosterUrl: string, resourceLinkId?: string,
): Promise<Listed[]> {
  const active = new Map<string, Listed>();
  let listed = 0;
  let url: URL | undefined = new URL(rosterUrl);
  url.searchParams.set('limit', String(PAGE_SIZE));
  if (resourceLinkId) url.searchParams.set('rlid', resourceLinkId);
  for (let page = 0; url; page++) {
    if (page === MOST_PAGES) throw new RosterRefused('endless');
    const reply = await services.call(platform, SCOPE.readRoster, url.href, {
      headers: { Accept: 'application/vnd.ims.lti-nrps.v2.membershipcontainer+json' },
    });
    for (const { user_id: userId, name, roles, status } of membersIn(reply)) {
      listed++;
      const role = courseRole(roles);
      if (status !== 'Active' || !role) continue;
      active.set(userId, { userId, name, role, isAssistant: isAssistant(roles), isTest: isTestUser(roles) });
    }
    url = nextPage(reply, url, () => new RosterRefused('elsewhere'));
  }
  // With not even the instructor on it, it cannot mean that every student has left.
  if (listed === 0 && !resourceLinkId) throw new RosterRefused('empty');
  return [...active.values()];
}
