import { z } from 'zod';
import { html } from '../../adapters/service/http/html.js';
import { sendMessage } from '../../adapters/service/http/pages.js';
import { canvasConfiguration } from '../protocol/configuration.js';
import { withInvitation } from '../protocol/invitations.js';
import { publicKeySet } from '../protocol/keys.js';
import { PATH } from '../protocol/names.js';
import { register } from '../protocol/registration.js';
import type { Tool } from '../tool.js';
import { publicRoute, type Route } from './route.js';

const querySchema = z.object({
  openid_configuration: z.url("Paste this address into your LMS's dynamic registration form, and not into a browser."),
  registration_token: z.string().optional(),
});

const NEXT_STEPS = new Map([
  ['moodle', 'Moodle lists the tool as pending. Activate it, then edit it and choose "Show in activity chooser".'],
  ['canvas', 'Turn the new developer key on. If Admin → Apps lists Accentor, make it available there, under '
    + '"Availability and Exceptions". If not, install it in an account or a course by its client id.'],
]);
const AFTER_UPDATE = new Map([
  ['moodle', 'Moodle has taken the tool out of the activity chooser. Edit it, and choose "Show in activity chooser".'],
]);

export const registrationRoutes = (tool: Tool): Route[] => [
  publicRoute('GET', PATH.keys, { handle: () => publicKeySet(tool.db) }),
  publicRoute('GET', PATH.canvasConfiguration, { handle: () => canvasConfiguration(tool.url) }),
  publicRoute('GET', `${PATH.register}/:invitation`, {
    query: querySchema,
    async handle({ request, response, query: { openid_configuration, registration_token } }) {
      const { family, isUpdate } = await withInvitation(tool.db, String(request.params.invitation), () =>
        register(tool, openid_configuration, registration_token));
      tool.log.info({ host: new URL(openid_configuration).host }, 'A platform registered');
      sendMessage(response, isUpdate ? 'Accentor is updated' : 'Accentor is registered', html`
<p>${(isUpdate ? AFTER_UPDATE : NEXT_STEPS).get(family) ?? 'Check that the tool is enabled in your LMS.'}</p>
<p>Then run <code>accentor doctor</code> on the server, to check that grades can be sent.</p>
<p><button class="primary" id="finish">Finish</button></p>
<script type="module" src="/assets/registered.js"></script>`);
    },
  }),
];
