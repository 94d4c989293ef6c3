import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { forbidSkips } from './test/helpers/forbid-skips.js';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: 'scripts/test-voices.mjs',
    // The voice and the recogniser each take 700 MB and seconds to load, so only a test that needs one turns it on.
    env: { ACCENTOR_VOICES: 'off', ACCENTOR_FREE_SPEECH: 'false' },
    // Tests run ffmpeg and train small models, often on a busy machine.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // Many tests wait for a microphone, a retry or a clock, and would leave their core idle.
    maxWorkers: availableParallelism() + 2,
    reporters: process.env.CI ? ['default', forbidSkips] : ['default'],
  },
});
