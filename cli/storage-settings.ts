import { join, resolve } from 'node:path';
import { z } from 'zod';
import { MEGABYTE } from '../core/files.js';
import { readSettings, wholeNumberSetting, type Environment } from '../adapters/service/settings.js';
import type { Bucket } from '../adapters/service/storage/recording-bucket.js';
import { AccentorError } from '../core/errors.js';

const BUCKET = /^s3:\/\/([\w.-]+)\/*(.*)$/;
const BUCKET_NEEDS = ['ACCENTOR_S3_ENDPOINT', 'ACCENTOR_S3_ACCESS_KEY_ID', 'ACCENTOR_S3_SECRET_ACCESS_KEY'] as const;

const address = (scheme: RegExp, example: string): z.ZodString =>
  z.string().refine((text) => scheme.test(text) && URL.canParse(text), `must be an address such as ${example}`);

const schema = z.object({
  ACCENTOR_DATA: z.string().default('accentor-data'),
  ACCENTOR_DATABASE_URL: address(/^postgres(ql)?:\/\//, 'postgres://user:password@host/database').optional(),
  ACCENTOR_RECORDINGS: z.string()
    .refine((text) => BUCKET.test(text) || !/^\w{2,}:/.test(text), 'must be a folder, or s3://bucket/prefix')
    .optional(),
  ACCENTOR_S3_ENDPOINT: address(/^https?:\/\/[^?#@]+$/, 'https://s3.example.edu').optional(),
  ACCENTOR_S3_REGION: z.string().default('us-east-1'),
  ACCENTOR_S3_ACCESS_KEY_ID: z.string().optional(),
  ACCENTOR_S3_SECRET_ACCESS_KEY: z.string().optional(),
  ACCENTOR_MIN_FREE_MB: wholeNumberSetting(0, 2 ** 30).default(100),
  ACCENTOR_CLAIM_SECONDS: wholeNumberSetting(2, 3600).default(30),
});

export interface StorageConfig {
  dataDir: string;
  /** Without it, SQLite in the data folder. */
  databaseUrl?: string;
  /** A folder, or a bucket. */
  recordings: string | Bucket;
  reserveBytes: number;
  /** How long a silent process keeps its jobs. */
  claimMs: number;
  /** The recordings are a backup's, whose modes are left as they are. */
  isBackup?: boolean;
}

function bucketOf(settings: z.infer<typeof schema>): Bucket | undefined {
  const [, name, prefix] = BUCKET.exec(settings.ACCENTOR_RECORDINGS ?? '') ?? [];
  if (!name && BUCKET_NEEDS.every((setting) => !settings[setting])) return undefined;
  if (!name) throw new AccentorError('setup', 'ACCENTOR_RECORDINGS must be s3://bucket/prefix, since S3 is set up.');
  const [endpoint, accessKeyId, secretAccessKey] = BUCKET_NEEDS.map((setting) => {
    if (settings[setting]) return settings[setting];
    throw new AccentorError('setup', `${setting} must be set, since ACCENTOR_RECORDINGS names a bucket.`);
  });
  return { name, prefix, endpoint, region: settings.ACCENTOR_S3_REGION, accessKeyId, secretAccessKey };
}

export function readStorageConfig(environment: Environment): StorageConfig {
  const settings = readSettings(schema, environment);
  const dataDir = resolve(settings.ACCENTOR_DATA);
  return {
    dataDir,
    databaseUrl: settings.ACCENTOR_DATABASE_URL,
    recordings: bucketOf(settings) ?? resolve(settings.ACCENTOR_RECORDINGS ?? join(dataDir, 'recordings')),
    reserveBytes: settings.ACCENTOR_MIN_FREE_MB * MEGABYTE,
    claimMs: settings.ACCENTOR_CLAIM_SECONDS * 1000,
  };
}
