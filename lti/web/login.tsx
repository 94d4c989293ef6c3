// Between login and launch, in a frame: goes on only if this browser will be recognised when it comes back.
import { render } from 'preact';
import { Api } from '../../adapters/web/api.js';
import { Brand, Busy } from '../../adapters/web/elements.js';
import { loadLanguage, say } from '../../adapters/web/language.js';
import { appElement, startData } from '../../adapters/web/start.js';
import type { LoginStart } from '../views.js';
import { NewWindow } from './new-window.js';
import { putData } from './platform-storage.js';

const { authorizeUrl, state, secret, storage, parameters } = startData<LoginStart>();

await loadLanguage();
render(
  <main class="page">
    <Busy>{say('pages.open.busy')}</Busy>
  </main>,
  appElement(),
);
const stored = storage ? putData(storage, secret) : false;
const { kept } = await new Api('/api/login')
  .json<{ kept: boolean }>(`/cookie?state=${state}`)
  .catch(() => ({ kept: false }));

if (kept || (await stored)) {
  location.replace(authorizeUrl);
} else {
  const { lti_storage_target, ...withoutStorage } = parameters;
  const isFramed = window.parent !== window;
  render(
    <main class="message card">
      <Brand />
      <h1>{say(isFramed ? 'pages.open.needs-window' : 'pages.open.needs-cookie')}</h1>
      <p>{say('pages.open.blocked')}</p>
      {isFramed ? (
        <p>
          <NewWindow action="/lti/login" fields={withoutStorage} />
        </p>
      ) : (
        <p>{say('pages.open.allow-cookies')}</p>
      )}
    </main>,
    appElement(),
  );
}
