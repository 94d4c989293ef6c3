// Reads what a gradebook holds, and says why when it cannot.
import { Unreachable } from '../../adapters/service/http/outbound.js';
import { SCOPE } from '../protocol/names.js';
import { BadReply, fetchMaximum, fetchResults, findLineItem, type Result } from '../protocol/scores.js';
import { TokenRefused, type PlatformServices } from '../protocol/services.js';
import type { LinkRow, PlatformRow } from '../schema.js';
import type { Tool } from '../tool.js';
import type { Family } from '../views.js';
import { outcomeOf, type Outcome } from './outcomes.js';

export interface Place {
  platform: PlatformRow;
  family: Family | null;
  link: LinkRow;
}

export interface Column extends Place {
  url: string;
  /** Undefined where Accentor may not read them, or it has none. */
  points?: number;
}

/** One person's grade in the gradebook. */
export interface Entry {
  percent: number;
  /** The percentage that it was when it was written. Canvas keeps a grade's points when the maximum changes. */
  written: number;
  /** The smaller of the maximums that it has had, which says how coarsely it may have been rounded. */
  points: number;
  comment?: string;
}

export type Failure = 'outage' | 'forbidden' | 'unreadable';
export type Reading<T> =
  | { value: T; failure?: undefined; outcome?: undefined }
  /** `outcome` is what the platform's reply would mean, were it to a score. */
  | { value?: undefined; failure: Failure; outcome?: Outcome };

function failureOf(error: unknown): Reading<never> {
  if (error instanceof TokenRefused) return { failure: [400, 401].includes(error.status) ? 'forbidden' : 'outage' };
  if (!(error instanceof BadReply)) return { failure: error instanceof Unreachable ? 'outage' : 'unreadable' };
  const outcome = outcomeOf(error.reply);
  if (outcome.kind === 'later') return { failure: 'outage', outcome };
  return { failure: [401, 403].includes(error.reply.status) ? 'forbidden' : 'unreadable', outcome };
}

/** Once a maximum has changed, Moodle rescales a result's score but not its maximum, and Canvas rescales neither. */
function entryOf({ family, points }: Column, { score, maximum, comment }: Result): Entry {
  const present = family === 'moodle' || family === 'canvas' ? points ?? maximum : maximum;
  const original = family === 'moodle' ? present : maximum;
  const [percent, written] = [(100 * score) / present, (100 * score) / original];
  return { percent, written, points: Math.min(points ?? maximum, maximum), comment };
}

export class Reader {
  constructor(private readonly tool: Tool, private readonly services: PlatformServices) {}

  /** Null if the link has none. Its points are the assignment's from then on. */
  async column(place: Place): Promise<Reading<Column | null>> {
    const { platform, link } = place;
    const { line_item_url, line_items_url } = link;
    const found: Reading<string | null> = line_item_url || !line_items_url ? { value: line_item_url }
      : await this.attempt(link, SCOPE.readLineItems, () =>
        findLineItem(this.services, platform, line_items_url, link));
    if (found.failure && found.failure !== 'forbidden') return found;
    const url = found.value;
    if (!url) return { value: null };
    const points = await this.attempt(link, SCOPE.readLineItems, () => fetchMaximum(this.services, platform, url));
    if (points.failure && points.failure !== 'forbidden') return points;
    // Canvas lets an assignment be worth nothing, which is no scale for a score.
    if (!points.value) return { value: { ...place, url } };
    await this.tool.db.updateTable('lti_assignments').set({ points: points.value, points_read_at: Date.now() })
      .where('id', '=', link.assignment_id).execute();
    return { value: { ...place, url, points: points.value } };
  }

  /** By user id, for those who have a grade. */
  entries(column: Column, userId?: string): Promise<Reading<Map<string, Entry>>> {
    const { platform, family, link, url } = column;
    return this.attempt(link, SCOPE.readResults, async () => {
      const results = await fetchResults(this.services, platform, url, { userId, mayLimit: family === 'canvas' });
      return new Map([...results].map(([id, result]) => [id, entryOf(column, result)]));
    });
  }

  private async attempt<T>(link: LinkRow, scope: string, read: () => Promise<T>): Promise<Reading<T>> {
    if (!link.scopes.includes(scope)) return { failure: 'forbidden' };
    try {
      return { value: await read() };
    } catch (error) {
      this.tool.log.warn({ link: link.id, cause: (error as Error).message }, 'A gradebook could not be read');
      return failureOf(error);
    }
  }
}
