// Takes the guides' screenshots from the demo: npx tsx scripts/guide-pictures.ts [FOLDER] [--phone] [--model NAME]
// It needs a build, Chromium (at CHROMIUM_PATH or /usr/bin/chromium) and ffmpeg.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium, type Locator, type Page } from 'playwright-core';
import { packageFile } from '../adapters/engine/package-files.js';
import { RECORDINGS } from '../lti/demo/course.js';
import { spawnService } from '../test/platform/service-process.js';

const { values: flags, positionals: [folder = 'docs/images'] } = parseArgs({
  allowPositionals: true, options: { phone: { type: 'boolean' }, model: { type: 'string', default: 'neural' } },
});
const width = flags.phone ? 375 : 1060;
const PALETTE = 'split[a][b];[a]palettegen=max_colors=96[p];[b][p]paletteuse=dither=none';

const demo = await spawnService({ HOME: homedir() }, ['demo', '--model', flags.model]);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH ?? '/usr/bin/chromium' });
const page: Page = await browser.newPage({ viewport: { width, height: 2600 }, locale: 'en-GB' });
page.setDefaultTimeout(120_000);
const tool = page.frameLocator('iframe');
const button = (name: string | RegExp): Locator => tool.getByRole('button', { name, exact: true }).first();

/** A small palette keeps the files small. */
async function picture(name: string, ready: Locator, mostHeight = Infinity, area = tool.locator('.page:visible')):
Promise<void> {
  await ready.first().waitFor();
  await page.mouse.move(0, 0);
  await page.waitForTimeout(1_000);
  const box = (await area.boundingBox())!;
  const clip = { ...box, height: flags.phone ? box.height : Math.min(box.height, mostHeight) };
  execFileSync('ffmpeg', ['-v', 'error', '-y', '-i', '-', '-vf', PALETTE, join(folder, `${name}.png`)],
    { input: await page.screenshot({ clip }) });
}

async function waitForClass(): Promise<void> {
  // One grade is overridden in the gradebook, and so is never sent.
  const attempts = new Set(RECORDINGS.map(({ student, week }) => student + week)).size - 1;
  const deadline = Date.now() + 600_000;
  do {
    if (Date.now() > deadline) throw new Error('Not all of the synthetic class was graded.');
    await page.waitForTimeout(5_000);
  } while ((await (await fetch(`${demo.url}/gradebook`)).text()).split('>Review<').length <= attempts);
}

async function instructorPictures(): Promise<void> {
  await page.goto(`${demo.url}/instructor`);
  await picture('class', tool.getByText('Class list from the LMS'), 1_010);
  await button('Review, least certain first').click();
  await button(/^Think ?: /).click();
  await tool.getByLabel('Comment to the student').fill('Good pace. Put your tongue between your teeth for “th”.');
  await button('Save and send').click();
  await picture('review', tool.getByText('Who changed what'), 1_015);
  await button('Back').click();
  await button('Synthetic Student C').click();
  await picture('progress', tool.getByText('Over time'), 900);
  await button('Back').click();
  await button('Edit').click();
  await tool.getByLabel('Strictness').selectOption('lenient');
  await button('Preview the rescore').click();
  await picture('rescore', tool.getByText('largest change first'), 720);
  await button('Discard').click();
  await button('What to teach').click();
  await tool.getByLabel('Work to include').selectOption('The whole course');
  await picture('needs', tool.getByText('Hardest words'), 1_285);
  await button('Listener study').click();
  await button('Refit and compare').click();
  await picture('study', tool.getByText('Mean gap'));
}

async function editorAndStudentPictures(): Promise<void> {
  await page.goto(`${demo.url}/instructor?activity=new`);
  await tool.getByLabel('Title').fill('Week 4: names and places');
  await tool.getByLabel('Type or paste').fill('Does Zorblatt live by the *old* harbour, | or the new one? ↘');
  await button('Add text').click();
  await button(/^Zorblatt.*Guessed/).click();
  await picture('editor', tool.getByLabel('in ARPAbet'), 1_060);
  await page.goto(`${demo.url}/student`);
  await tool.locator('.recorder:visible').getByLabel('Upload a file')
    .setInputFiles(packageFile('samples/synthetic-think.ogg'));
  await button('Get feedback').click();
  await button(/^Think ?: /).click();
  await picture('student', button('Hear yourself'), 1_095);
}

/** The woman's voice plays a learner who stops inside a phrase. It needs the model voice: see ACCENTOR_VOICES. */
async function deliveryPicture(): Promise<void> {
  const data = mkdtempSync(join(tmpdir(), 'accentor-pictures-'));
  const voices = process.env.ACCENTOR_VOICES ?? '';
  const settings = { HOME: homedir(), ACCENTOR_DATA: data, ACCENTOR_PORT: '0', ACCENTOR_VOICES: voices };
  const service = await spawnService(settings);
  try {
    const speech = new URLSearchParams({ text: 'After work, we walk to the. Old market by the river.' });
    const buffer = Buffer.from(await (await fetch(`${service.url}/api/practice/speech?${speech}`)).arrayBuffer());
    await page.goto(service.url);
    await page.getByLabel('Text to read').fill('After work, we walk to the old market by the river.');
    await page.locator('.own-text').getByLabel('Upload a file')
      .setInputFiles({ name: 'learner.wav', mimeType: 'audio/wav', buffer });
    await page.getByRole('button', { name: 'Get feedback' }).click();
    await page.getByRole('button', { name: 'the: No pause here' }).click();
    await page.getByRole('button', { name: 'Today’s practice' }).click();
    await page.getByText('Change my plan').or(page.getByText('Tell us about you')).click();
    await page.getByLabel('Your level').selectOption('Intermediate');
    await page.getByRole('button', { name: 'Read a text' }).click();
    await page.getByText('Show the melody').click();
    await picture('delivery', page.locator('.swatch.model'), 872, page.locator('.card:has(.feedback)'));
  } finally {
    await service.end('SIGTERM');
    rmSync(data, { recursive: true });
  }
}

try {
  await waitForClass();
  await instructorPictures();
  await editorAndStudentPictures();
  await deliveryPicture();
} finally {
  await browser.close();
  await demo.end('SIGTERM');
}
