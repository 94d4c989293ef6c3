import type { Response } from 'express';
import { html, type Markup } from './html.js';

export function sendPage(response: Response, title: string, body: Markup): void {
  response.type('html').send(html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} · Accentor</title>
<link rel="icon" href="/assets/logo.svg">
<link rel="stylesheet" href="/assets/style.css">
</head>
<body>${body}</body>
</html>`.source);
}

/** A page drawn in the browser by the bundle `script`, which reads `start` with `startData`. */
export const sendApp = (response: Response, title: string, script: string, start: object): void =>
  sendPage(response, title, html`<div id="app" data-start="${JSON.stringify(start)}"></div>
<noscript><p class="message card">Accentor needs JavaScript.</p></noscript>
<script type="module" src="/assets/${script}.js"></script>`);

export const sendMessage = (response: Response, title: string, body: Markup): void =>
  sendPage(response, title, html`<main class="message card">
<p class="brand"><img src="/assets/logo.svg" alt="">Accentor</p><h1>${title}</h1>${body}</main>`);
