import type { Request, Response } from 'express';
import { english, matchLanguage, sayIn } from '../../../core/language/languages.js';
import type { Say } from '../../../core/language/say.js';
import { html, type Markup } from './html.js';

/** In the first of `locales` that has a catalogue, or else in the browser's language. */
export const sayFor = (request: Request, ...locales: string[]): Say =>
  sayIn(matchLanguage(...locales, ...request.acceptsLanguages()));

/** `say` is the language that `title` and `body` are in. */
export function sendPage(response: Response, title: string, body: Markup, say = english): void {
  response.type('html').send(html`<!doctype html>
<html lang="${say.language}" dir="${say.direction}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title && `${title} · `}Accentor</title>
<link rel="icon" href="/assets/logo.svg">
<link rel="stylesheet" href="/assets/style.css">
</head>
<body>${body}</body>
</html>`.source);
}

/** A page drawn and titled in the browser by the bundle `script`, which reads `start` with `startData`. */
export function sendApp(response: Response, script: string, start: object): void {
  const say = sayFor(response.req);
  sendPage(response, '', html`<div id="app" data-start="${JSON.stringify(start)}"></div>
<noscript><p class="message card">${say('pages.error.no-script')}</p></noscript>
<script type="module" src="/assets/${script}.js"></script>`, say);
}

export const sendMessage = (response: Response, title: string, body: Markup, say?: Say): void =>
  sendPage(response, title, html`<main class="message card">
<p class="brand"><img src="/assets/logo.svg" alt="">Accentor</p><h1>${title}</h1>${body}</main>`, say);
