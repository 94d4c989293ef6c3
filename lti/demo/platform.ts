// Just enough of an LMS to launch the real tool and take its grades. It trusts whoever reaches it.
import { randomUUID } from 'node:crypto';
import express, { Router } from 'express';
import { createLocalJWKSet, exportJWK, generateKeyPair, jwtVerify, SignJWT, type JWTPayload } from 'jose';
import { notFound } from '../../adapters/service/http/errors.js';
import { html } from '../../adapters/service/http/html.js';
import { sendPage } from '../../adapters/service/http/pages.js';
import { publicKeySet } from '../protocol/keys.js';
import { ALGORITHM, CLAIM, LTI_VERSION, PATH, SCOPE } from '../protocol/names.js';
import type { Tool } from '../tool.js';
import {
  CLIENT_ID, COURSE, DEPLOYMENT_ID, NEW_ACTIVITY, newActivity, PEOPLE, pointsOf, type Activity, type Person,
  type PostedScore,
} from './course.js';

export const GRADE_SCOPES = [SCOPE.score, SCOPE.readLineItems, SCOPE.addLineItems, SCOPE.readResults];

const rolesOf = ({ role }: Person): string[] =>
  [role.includes('#') ? `http://purl.imsglobal.org/vocab/lis/v2/membership/${role}` : role];

interface ContentItem {
  title: string;
  custom: { assignment_id: string };
  lineItem: { scoreMaximum: number };
}

export async function platformRoutes(tool: Tool, url: string, activities: Activity[]): Promise<Router> {
  const { privateKey, publicKey } = await generateKeyPair(ALGORITHM);
  const fromTool = async (jwt: string): Promise<JWTPayload> =>
    (await jwtVerify(jwt, createLocalJWKSet(await publicKeySet(tool.db)))).payload;

  function messageClaims({ role, section }: Person, hint: string, forUser?: string): JWTPayload {
    if (hint === NEW_ACTIVITY) {
      return {
        [CLAIM.messageType]: 'LtiDeepLinkingRequest',
        [CLAIM.deepLinking]: { deep_link_return_url: `${url}/add` },
      };
    }
    const activity = activities[Number(hint)];
    if (!activity) throw notFound('assignment');
    return {
      [CLAIM.messageType]: forUser ? 'LtiSubmissionReviewRequest' : 'LtiResourceLinkRequest',
      [CLAIM.forUser]: forUser && { user_id: forUser },
      [CLAIM.resourceLink]: { id: hint },
      [CLAIM.custom]: {
        assignment_id: activity.assignmentId, section_ids: section?.id, section_names: section && [section.name],
        section_restricted: role === 'Instructor#TeachingAssistant',
      },
      [CLAIM.grades]: { scope: GRADE_SCOPES, lineitems: `${url}/columns`, lineitem: `${url}/columns/${hint}` },
    };
  }

  return Router()
    .use(express.urlencoded(), express.json({ type: 'application/*+json' }))
    .get('/keys', async (_request, response) => void response.json({ keys: [await exportJWK(publicKey)] }))
    .get('/authorize', async ({ query }, response) => {
      const { login_hint, lti_message_hint = '', nonce, state } = query as Record<string, string>;
      const person = PEOPLE.find(({ id }) => id === login_hint);
      if (!person) throw notFound('person');
      const [hint, forUser] = lti_message_hint.split('/');
      const token = await new SignJWT({
        iss: url, aud: CLIENT_ID, sub: person.id, name: person.name, nonce,
        [CLAIM.version]: LTI_VERSION, [CLAIM.deploymentId]: DEPLOYMENT_ID, [CLAIM.context]: COURSE,
        [CLAIM.roles]: rolesOf(person), [CLAIM.roster]: { context_memberships_url: `${url}/members` },
        ...messageClaims(person, hint, forUser),
      }).setProtectedHeader({ alg: ALGORITHM }).setIssuedAt().setExpirationTime('5 minutes').sign(privateKey);
      sendPage(response, 'Signing in', html`<form method="post" action="${tool.url + PATH.launch}">
<input type="hidden" name="id_token" value="${token}"><input type="hidden" name="state" value="${state}"></form>
<script type="module" src="/assets/submit.js"></script>`);
    })
    .post('/add', async ({ body }, response) => {
      const [{ title, custom, lineItem }] = (await fromTool(body.JWT))[CLAIM.contentItems] as ContentItem[];
      activities.push(newActivity(title, lineItem.scoreMaximum, custom.assignment_id));
      sendPage(response, 'Added', html`<main class="message card"><h1>“${title}” is in the course</h1>
<p><a class="button primary" target="_top"
  href="/student?activity=${activities.length - 1}">Do it as the student</a></p>
</main>`);
    })
    .post('/token', async ({ body }, response) => {
      await fromTool(body.client_assertion);
      response.json({ access_token: randomUUID(), expires_in: 3600 });
    })
    .get('/members', (_request, response) => {
      response.json({ members: PEOPLE.map((each) => ({ user_id: each.id, name: each.name, roles: rolesOf(each) })) });
    })
    .get('/columns', ({ query }, response) => {
      response.json(activities.flatMap(({ assignmentId }, index) =>
        (assignmentId ? [] : { id: `${url}/columns/${index}`, tag: query.tag })));
    })
    .post('/columns', ({ body }, response) => {
      response.json({ id: `${url}/columns/${activities.push(newActivity(body.label, body.scoreMaximum)) - 1}` });
    })
    .get('/columns/:activity', ({ params }, response) => {
      response.json({ scoreMaximum: activities[Number(params.activity)].points });
    })
    .get('/columns/:activity/results', ({ params }, response) => {
      const activity = activities[Number(params.activity)];
      response.json(PEOPLE.map(({ id }) =>
        ({ userId: id, resultScore: pointsOf(activity, id), resultMaximum: activity.points })));
    })
    .post('/columns/:activity/scores', ({ params, body }, response) => {
      activities[Number(params.activity)].scores.set((body as PostedScore).userId, body as PostedScore);
      response.end();
    });
}
