import { migrateLti } from '../lti/migrations/index.js';
import { ensureKey } from '../lti/protocol/keys.js';
import type { LtiDatabase } from '../lti/schema.js';
import { readConfig, type Config } from './config.js';
import { loadEnvironment } from './environment.js';
import { openDatabase } from './storage.js';

export interface Installation {
  config: Config;
  db: LtiDatabase;
  url: string;
}

/** Opens the service's settings and database for one command. The service itself may be running, or not. */
export async function withInstallation(use: (installation: Installation) => Promise<void>): Promise<void> {
  const config = readConfig(await loadEnvironment());
  const opened = await openDatabase(config);
  try {
    const db = await migrateLti(opened);
    await ensureKey(db);
    await use({ config, db, url: config.publicUrl ?? `http://localhost:${config.port}` });
  } finally {
    await opened.destroy();
  }
}
