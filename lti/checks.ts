// What `accentor doctor` checks of the tool. Each returns what it found, or throws what to fix.
import { lookup } from 'node:dns/promises';
import { isPublicAddress, send } from '../adapters/service/http/outbound.js';
import { fetchKeySet } from './protocol/id-token.js';
import { publicKeySet } from './protocol/keys.js';
import { PATH, SCOPE } from './protocol/names.js';
import { reachOf } from './protocol/platforms.js';
import { PlatformServices, TokenRefused } from './protocol/services.js';
import type { LtiDatabase, PlatformRow } from './schema.js';

const MOST_SKEW_SECONDS = 25;

const advising = (advice: string) => (error: Error): never => {
  throw new Error(`${error.message} ${advice}`, { cause: error });
};

export async function checkPublicAddress(db: LtiDatabase, url: string, development: boolean): Promise<string> {
  const served = await fetchKeySet(url + PATH.keys, development ? 'anywhere' : 'private').catch(
    advising(
      'Check that the service is running, and that ACCENTOR_PUBLIC_URL, its certificate and the proxy lead to it.',
    ),
  );
  if (JSON.stringify(served) !== JSON.stringify(await publicKeySet(db))) {
    throw new Error(
      `${url} serves other keys than this data folder holds. Check ACCENTOR_DATA, and any cache in the proxy.`,
    );
  }
  const { hostname, port } = new URL(url);
  const isPublic = isPublicAddress((await lookup(hostname.replace(/^\[|\]$/g, ''))).address);
  return `${url} serves this tool's keys.${isPublic && !port ? '' : ' It has a private address or an unusual port, '
    + 'which Moodle blocks by default. Hosted Canvas needs a public address.'}`;
}

export async function checkPlatform(db: LtiDatabase, platform: PlatformRow, development: boolean): Promise<string> {
  const reach = reachOf(platform, development);
  await fetchKeySet(platform.keys_url, reach).catch(advising("Check the platform's keys URL, and the firewall."));
  const skew = Math.abs(Date.now() - Date.parse((await send(platform.keys_url, {}, reach)).headers.date ?? '')) / 1000;
  if (skew > MOST_SKEW_SECONDS) {
    throw new Error(
      `Its clock and this machine's differ by ${Math.round(skew)} seconds. Turn on time synchronisation.`,
    );
  }
  const ifRefused = advising(`Check that the tool is active there with client id ${platform.client_id} and may write `
    + `grades, that the platform can fetch ${PATH.keys} from this tool, and that the token URL is exact.`);
  const ifUnreachable = advising('Check the token URL, and the firewall.');
  const { scopes } = await new PlatformServices(db, development).requestToken(platform, [SCOPE.score])
    .catch((error: Error) => (error instanceof TokenRefused ? ifRefused(error) : ifUnreachable(error)));
  if (!scopes.includes(SCOPE.score)) {
    throw new Error("It gives a token that cannot write grades. Allow the grade service in the tool's settings there.");
  }
  return 'Its keys load, and its token endpoint lets Accentor write grades.';
}
