import type { UploadLimits, Uploads } from '../adapters/service/http/uploads.js';
import type { Service } from '../adapters/service/service.js';
import type { Takes } from '../adapters/service/takes/takes.js';
import type { CourseRow, LtiDatabase } from './schema.js';

export interface ToolOptions extends UploadLimits {
  /** Allows plain HTTP, and platforms on loopback or a private network. */
  development: boolean;
  keepAudioDays: number;
}

/** What the tool's routes and jobs are handed. */
export interface Tool extends Omit<Service, 'db'> {
  db: LtiDatabase;
  takes: Takes;
  uploads: Uploads;
  options: ToolOptions;
}

const KEEP_PRACTICE_DAYS = 30;

/** For handed-in audio. */
export const keepAudioDays = ({ options }: Tool, course: CourseRow): number =>
  Math.min(options.keepAudioDays, course.keep_audio_days ?? Infinity);

export const keepPracticeDays = ({ options }: Tool): number => Math.min(KEEP_PRACTICE_DAYS, options.keepAudioDays);
