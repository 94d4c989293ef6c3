import express, { Router, type Request } from 'express';
import { z } from 'zod';
import { checked, notFound } from '../../adapters/service/http/errors.js';
import { html, type Markup } from '../../adapters/service/http/html.js';
import { sendPage } from '../../adapters/service/http/pages.js';
import { SAMPLE } from '../../adapters/engine/sample.js';
import { round } from '../../core/math/statistics.js';
import { PATH } from '../protocol/names.js';
import { CLIENT_ID, COURSE, NEW_ACTIVITY, PEOPLE, pointsOf, type Activity } from './course.js';
import { MOODS, type Mood, type Temper } from './moods.js';

const TABS = [
  ['/student', 'Student'], ['/instructor', 'Instructor'], ['/assistant', 'Assistant'], ['/gradebook', 'Gradebook'],
];

const STUDENTS = PEOPLE.filter(({ role }) => role === 'Learner');

const moodSchema = z.object({ mood: z.enum(Object.keys(MOODS) as Mood[]) });
const typedSchema = z.object({
  student: z.enum(STUDENTS.map(({ id }) => id)),
  activity: z.coerce.number().int(),
  points: z.literal('').or(z.coerce.number().min(0)),
});

function sendCourse({ path, res }: Request, body: Markup): void {
  const tabs = TABS.map(([href, name]) =>
    html`<a href="${href}" aria-current="${href === path ? 'page' : 'false'}">${name}</a>`);
  sendPage(res!, COURSE.title, html`<div class="demo">
<header class="row apart"><h1 class="brand">${COURSE.title}</h1>
<nav class="row" aria-label="View">${tabs}</nav></header>
<main>${body}</main></div>`);
}

const controls = (activities: Activity[], { mood }: Temper): Markup => html`<section class="card stack">
<h2>Make this LMS misbehave</h2>
<form class="row" method="post" action="/mood">${Object.entries(MOODS).map(([value, name]) =>
    html`<button class="small ${value === mood ? 'primary' : ''}" name="mood" value="${value}"
aria-pressed="${String(value === mood)}">${name}</button>`)}</form>
<p class="hint">Then hand in, change a grade or press “Update the list”, and look at the instructor's page.</p>
<form class="stack" method="post" action="/typed"><div class="fields">
<label class="field">Student <select name="student">${STUDENTS.map(({ id, name }) =>
    html`<option value="${id}">${name}</option>`)}</select></label>
<label class="field">Assignment <select name="activity">${activities.map(({ title }, index) =>
    html`<option value="${index}">${title}</option>`)}</select></label>
<label class="field">Points <input type="number" name="points" min="0" step="any">
<span class="hint">Empty lifts the override.</span></label>
</div><div class="row"><button class="small">Override in the gradebook</button></div></form></section>`;

function gradebook(activities: Activity[], temper: Temper): Markup {
  const rows = activities.flatMap((activity, index) =>
    STUDENTS.map(({ id, name }) => {
      const { title, points, scores, overrides, assignmentId } = activity;
      const [score, held] = [scores.get(id), pointsOf(activity, id)];
      const review = !!assignmentId && html`<a href="/instructor?activity=${index}/${id}">Review</a>`;
      return html`<tr><th scope="row">${name}</th><td>${title}</td>
<td><strong>${held === undefined ? '–' : round(held, 2)}</strong>&nbsp;/&nbsp;${points}
${overrides.has(id) && html`<span class="tag fair">Overridden</span>`}</td>
<td>${score ? html`${score.comment} ${review}` : 'Nothing from Accentor.'}</td>
</tr>`;
    }));
  const headings = ['Student', 'Assignment', 'Grade', 'Comment'].map((name) => html`<th scope="col">${name}</th>`);
  return html`<div class="page stack">${controls(activities, temper)}
<section class="card stack"><h2>Gradebook</h2>
<table class="table"><thead><tr>${headings}</tr></thead><tbody>${rows}</tbody></table></section></div>`;
}

export function courseRoutes(toolUrl: string, url: string, activities: Activity[], temper: Temper): Router {
  const framed = (person: string, extra: Markup) => (request: Request): void => {
    const hint = typeof request.query.activity === 'string' ? request.query.activity : '0';
    const login = new URLSearchParams({ iss: url, client_id: CLIENT_ID, login_hint: person, lti_message_hint: hint });
    const links = activities.map(({ title, assignmentId }, index) =>
      !!assignmentId && html`<a class="button small" href="?activity=${index}">${title}</a>`);
    request.res!.set('Content-Security-Policy', `default-src 'self'; frame-src 'self' ${toolUrl}`);
    sendCourse(request, html`<div class="row">${links}${extra}</div>
<iframe title="Accentor" allow="microphone *" src="${toolUrl}${PATH.login}?${String(login)}"></iframe>`);
  };
  return Router()
    .get('/', (_request, response) => response.redirect('/student'))
    .get('/student', framed('student', html`<span class="hint">No microphone?
<a href="/sample">Download a synthetic reading</a> of the first sentence, and upload it.</span>`))
    .get('/instructor', framed('instructor',
      html`<a class="button small primary" href="?activity=${NEW_ACTIVITY}">New assignment</a>
<span class="hint">The class is synthetic speech, and hands in over the first minute or two.</span>`))
    .get('/assistant', framed('assistant', html`<span class="hint">This assistant teaches the evening section.</span>`))
    .get('/gradebook', (request) => sendCourse(request, gradebook(activities, temper)))
    .post('/mood', express.urlencoded(), ({ body }, response) => {
      temper.set(checked(moodSchema, body).mood);
      response.redirect(303, '/gradebook');
    })
    .post('/typed', express.urlencoded(), ({ body }, response) => {
      const { student, activity, points } = checked(typedSchema, body);
      const overrides = activities[activity]?.overrides;
      if (!overrides) throw notFound('assignment');
      if (points === '') overrides.delete(student);
      else overrides.set(student, points);
      response.redirect(303, '/gradebook');
    })
    .get('/sample', (_request, response) => response.download(SAMPLE.file, 'sample.ogg', { dotfiles: 'allow' }));
}
