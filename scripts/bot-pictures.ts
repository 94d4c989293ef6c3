// Draws the pictures in the bots' pages: `npx tsx scripts/bot-pictures.ts [MODEL]`.
// The words, buttons and attached picture are a real reply to the sample. The frame only imitates each app.
import { mkdirSync, writeFileSync } from 'node:fs';
import { assessRecording } from '../adapters/engine/assess-recording.js';
import { openModel, prepareModel } from '../adapters/engine/models/prepare.js';
import { packageFile } from '../adapters/engine/package-files.js';
import { svgToPng } from '../adapters/render/png.js';
import { element, svgDocument, text, type Child } from '../adapters/render/svg.js';
import { textWidth } from '../adapters/render/theme.js';
import { fillRows } from '../adapters/render/wrap.js';
import type { Message, Span } from '../bots/delivery/message.js';
import type { Reader } from '../bots/delivery/reader.js';
import { scoreReply } from '../bots/notes/replies/score.js';
import { sayIn } from '../core/language/languages.js';
import { newProfile } from '../core/practice/profile.js';
import { settingsOf } from '../core/practice/settings.js';

const TEXT = 'Think of three things.';
const [WIDTH, LEFT, ROOM, SIZE, LINE] = [390, 16, 358, 14, 21];
const THEMES = {
  discord: { paper: '#313338', ink: '#dbdee1', button: '#4e5058', underlines: true },
  slack: { paper: '#ffffff', ink: '#1d1c1d', button: '#e4e4e4', underlines: false },
};

/** The font has no emoji. */
const drawable = (shown: string): string => shown.replace('✅', '✓').replace('💡', '→').replace('🔊 ', '');

function draw({ paragraphs, buttons = [], picture }: Message, theme: typeof THEMES.slack): string {
  const isBold = ({ style }: Span): boolean => style === 'strong' || style === 'weak';
  const styled = (span: Span): Child => element('tspan', {
    'font-weight': isBold(span) ? 'bold' : undefined,
    'text-decoration': span.style === 'weak' && theme.underlines ? 'underline' : undefined,
  }, span.text);
  const parts: Child[] = [text(LEFT, 28, 'Accentor', { 'font-weight': 'bold', 'font-size': 15 })];
  let y = 32;
  for (const { spans, quoted } of paragraphs) {
    const words = spans.flatMap((span) => drawable(span.text).split(/(?<= )/).map((word) => ({ ...span, text: word })));
    for (const row of fillRows(words, (word) => textWidth(word.text, SIZE, isBold(word)), 0, ROOM)) {
      y += LINE;
      if (quoted) parts.push(element('rect', { x: LEFT, y: y - 15, width: 4, height: LINE, fill: theme.button }));
      parts.push(text(LEFT + (quoted ? 12 : 0), y, row.map(styled), { 'xml:space': 'preserve' }));
    }
  }
  y += 14;
  if (picture) {
    const png = svgToPng(picture.svg);
    const height = (ROOM * png.readUInt32BE(20)) / png.readUInt32BE(16);
    const href = `data:image/png;base64,${png.toString('base64')}`;
    parts.push(element('image', { x: LEFT, y, width: ROOM, height, href }));
    y += height + 12;
  }
  let x = LEFT;
  for (const label of buttons.map((button) => drawable(button.label))) {
    const width = textWidth(label, SIZE) + 24;
    if (x + width > LEFT + ROOM) [x, y] = [LEFT, y + 40];
    parts.push(element('rect', { x, y, width, height: 32, rx: 6, fill: theme.button }), text(x + 12, y + 21, label));
    x += width + 8;
  }
  const paper = element('rect', { width: WIDTH, height: y + 48, fill: theme.paper });
  return svgDocument(WIDTH, y + 48, paper, element('g', { fill: theme.ink, 'font-size': SIZE }, parts));
}

const model = await openModel(await prepareModel({ model: process.argv[2] }));
const result = await assessRecording(packageFile('samples/synthetic-think.ogg'), { text: TEXT }, model);
if (result.status !== 'scored') throw new Error(`The sample was not scored: ${result.cause}.`);
mkdirSync(packageFile('docs/images'), { recursive: true });
for (const [name, language, level] of [['discord', 'en', 'intermediate'], ['slack', 'es', 'beginner']] as const) {
  const reader = { say: sayIn(language), settings: settingsOf(newProfile({ language, level })), hasVoice: true };
  const reply = scoreReply(reader as Reader, { id: 'sample', text: TEXT, result });
  writeFileSync(packageFile(`docs/images/${name}-reply.png`), svgToPng(draw(reply, THEMES[name])));
}
