import { z } from 'zod';
import { MEGABYTE } from '../core/files.js';
import { sized, type Load } from '../adapters/engine/workers/sizing.js';
import { isLoopback } from '../adapters/service/http/server.js';
import type { Role } from '../adapters/service/service.js';
import { readSettings, switchSetting, wholeNumberSetting, type Environment } from '../adapters/service/settings.js';
import { AccentorError } from '../core/errors.js';
import { MAX_AUDIO_BYTES } from '../core/limits.js';
import { readStorageConfig, type StorageConfig } from './storage-settings.js';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];

const origin = z.string()
  .refine((text) => /^https?:\/\/[^/?#@]+\/?$/i.test(text) && URL.canParse(text),
    'must be an address with no path, such as https://accentor.example.edu')
  .transform((text) => new URL(text).origin);

const schema = z.object({
  ACCENTOR_HOST: z.string().default('127.0.0.1'),
  ACCENTOR_PORT: wholeNumberSetting(0, 65_535).default(3000),
  ACCENTOR_METRICS_PORT: wholeNumberSetting(0, 65_535).optional(),
  ACCENTOR_PUBLIC_URL: origin.optional(),
  ACCENTOR_PROXIES: wholeNumberSetting(0, 10).default(0),
  ACCENTOR_OPEN_PRACTICE: switchSetting.optional(),
  ACCENTOR_DEVELOPMENT: switchSetting.default(false),
  ACCENTOR_MODEL: z.string().optional(),
  ACCENTOR_ENCODER: z.string().optional(),
  ACCENTOR_VOICES: z.string().optional(),
  ACCENTOR_FREE_SPEECH: switchSetting.default(true),
  ACCENTOR_WORKERS: wholeNumberSetting(0, 256).optional(),
  ACCENTOR_LONG_WORKERS: wholeNumberSetting(1, 256).optional(),
  ACCENTOR_MAX_UPLOAD_MB: wholeNumberSetting(1, MAX_AUDIO_BYTES / MEGABYTE).default(25),
  ACCENTOR_UPLOADS_PER_MINUTE: wholeNumberSetting(1, 10_000).default(30),
  ACCENTOR_KEEP_AUDIO_DAYS: wholeNumberSetting(1, 36_500).default(365),
  ACCENTOR_LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
});

export interface Config extends StorageConfig, Load {
  host: string;
  port: number;
  metricsPort?: number;
  publicUrl?: string;
  /** How many reverse proxies stand in front, whose X-Forwarded-For is believed. */
  proxies: number;
  /** Whether anonymous visitors get the practice page. */
  openPractice: boolean;
  /** Allows plain HTTP, and platforms on loopback or a private network. */
  development: boolean;
  model?: string;
  encoder?: string;
  voices?: string;
  maxUploadBytes: number;
  uploadsPerMinute: number;
  keepAudioDays: number;
  logLevel: string;
}

function checkRole(role: Role, { databaseUrl }: StorageConfig, workers: number, publicUrl?: string): void {
  const refuse = (message: string): never => {
    throw new AccentorError('setup', message);
  };
  if (workers === 0 && (role === 'worker' || !databaseUrl)) {
    refuse('ACCENTOR_WORKERS must be at least 1, except in a web process that shares PostgreSQL with workers.');
  }
  if (role === 'web') return;
  if (!databaseUrl) refuse('ACCENTOR_DATABASE_URL must be set: a worker shares its work through PostgreSQL.');
  if (!publicUrl) refuse('ACCENTOR_PUBLIC_URL must be set: a worker puts it in the links that it sends with grades.');
}

export function readConfig(environment: Environment, role: Role = 'web'): Config {
  const settings = readSettings(schema, environment);
  const storage = readStorageConfig(environment);
  const { ACCENTOR_PUBLIC_URL: publicUrl, ACCENTOR_HOST: host, ACCENTOR_DEVELOPMENT: development } = settings;
  if (publicUrl?.startsWith('http:') && !development) {
    throw new AccentorError('setup', 'ACCENTOR_PUBLIC_URL must begin with https://, or browsers will withhold the '
      + 'microphone. To try plain HTTP on your own machine, set ACCENTOR_DEVELOPMENT=true.');
  }
  const load = sized({
    workers: settings.ACCENTOR_WORKERS,
    longWorkers: settings.ACCENTOR_LONG_WORKERS,
    freeSpeech: settings.ACCENTOR_FREE_SPEECH,
    hasVoice: settings.ACCENTOR_VOICES?.toLowerCase() !== 'off',
  });
  checkRole(role, storage, load.workers, publicUrl);
  return {
    ...storage,
    ...load,
    host,
    port: settings.ACCENTOR_PORT,
    metricsPort: settings.ACCENTOR_METRICS_PORT,
    publicUrl,
    proxies: settings.ACCENTOR_PROXIES,
    openPractice: settings.ACCENTOR_OPEN_PRACTICE ?? (!publicUrl && isLoopback(host)),
    development,
    model: settings.ACCENTOR_MODEL,
    encoder: settings.ACCENTOR_ENCODER,
    voices: settings.ACCENTOR_VOICES,
    maxUploadBytes: settings.ACCENTOR_MAX_UPLOAD_MB * MEGABYTE,
    uploadsPerMinute: settings.ACCENTOR_UPLOADS_PER_MINUTE,
    keepAudioDays: settings.ACCENTOR_KEEP_AUDIO_DAYS,
    logLevel: settings.ACCENTOR_LOG_LEVEL,
  };
}
