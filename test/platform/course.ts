// The pages that a browser sees around the tool.
import { Router } from 'express';
import { loginFields } from './launch.js';
import { autoForm, escape, page } from './markup.js';
import type { Platform } from './platform.js';

/** Values are kept apart by the origin that stored them. */
const STORAGE = `<script>
const values = new Map();
addEventListener('message', ({ data, origin, source }) => {
  if (data.subject !== 'lti.put_data' && data.subject !== 'lti.get_data') return;
  if (data.subject === 'lti.put_data') values.set(origin + data.key, data.value);
  const { subject, message_id, key } = data;
  source.postMessage({ subject: subject + '.response', message_id: 'another', key, value: 'not the answer' }, origin);
  source.postMessage({ subject: subject + '.response', message_id, key, value: values.get(origin + key) }, origin);
});
</script>`;

/** Hands the tool's requests to a frame of another origin, which answers them correctly. */
const RELAY = `<script>
const loaded = new Promise((resolve) => document.querySelector('[name=other]').addEventListener('load', resolve));
addEventListener('message', ({ data }) => loaded.then(() => frames.other.postMessage(data, '*')));
</script>`;
const RELAYED = `<script>addEventListener('message', ({ data }) => {
  if (data.subject !== 'lti.put_data') return;
  parent.frames.tool.postMessage({ ...data, subject: 'lti.put_data.response' }, '*');
  document.title = 'Answered';
})</script>`;

const RESIZE = `<script>addEventListener('message', ({ data }) => {
  if (data.subject === 'lti.frameResize') document.querySelector('[name=tool]').style.height = data.height + 'px';
})</script>`;

export const courseRoutes = (platform: Platform): Router => Router()
  .get('/forwarding', (_request, response) => void response.send(page(STORAGE)))
  .get('/courses/:id', (_request, response) => void response.send(page('<main><h1>Course home</h1></main>')))
  .get('/relayed', (_request, response) => void response.send(page(RELAYED)))
  .get('/page/:id', ({ params }, response) => {
    const intent = platform.intents.get(params.id)!;
    const { noMicrophone, storage = 'frame' } = intent.frame ?? {};
    const allow = noMicrophone
      ? ''
      : `microphone ${platform.isCanvas ? '*' : new URL(platform.tool!.targetUrl).origin}`;
    const lent = {
      frame: `<iframe hidden name="post_message_forwarding" src="${platform.signInUrl}/forwarding"></iframe>`,
      parent: STORAGE,
      silent: '',
      // The same script, at an origin that is not the platform's.
      elsewhere: `<iframe hidden name="other" src="${platform.url.replace('127.0.0.1', 'localhost')}/relayed"></iframe>
${RELAY}`,
    }[storage];
    response.send(page(`<iframe name="tool" title="Tool" allow="${allow}"
style="display:block;border:0;width:100%;height:100vh"></iframe>${platform.isCanvas ? lent + RESIZE : ''}
${autoForm(platform.tool!.loginUrl, loginFields(platform, intent), 'tool')}`));
  })
  .get('/gradebook/:link', ({ params }, response) => {
    const rows = [...platform.links.find(({ id }) => id === params.link)!.column!.grades].map(([userId, grade]) =>
      `<tr><th>${escape(platform.users.get(userId)!.name)}<td>${grade.points}<td>${escape(grade.comments.at(-1))}`);
    response.send(page(`<table>${rows.join('')}</table>`));
  });
