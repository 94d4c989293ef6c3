import { webApi } from '@slack/bolt';
import { z } from 'zod';
import type { ChatFile } from '../transport.js';

/** Slack's own types lack the fields of a clip, and a Slack Connect stub has little more than an id. */
const fileSchema = z.object({
  id: z.string(),
  user: z.string().nullish(),
  mimetype: z.string().nullish(),
  subtype: z.string().nullish(),
  mode: z.string().nullish(),
  is_external: z.boolean().nullish(),
  file_access: z.string().nullish(),
  url_private: z.string().nullish(),
  url_private_download: z.string().nullish(),
});
type SlackFile = z.infer<typeof fileSchema>;

/** The fields of a message that may hold files. A forwarded message has them among its attachments. */
export const withFilesSchema = z.object({
  files: z.array(fileSchema).default([]),
  attachments: z.array(z.object({ files: z.array(fileSchema).default([]) })).default([]),
});

export interface SlackSource {
  /** Absent when Slack would not describe the file. */
  url?: string;
  external: boolean;
  /** Labelled as text, so a web page may be the file itself. */
  isText: boolean;
}

const OUT_OF_REACH = /^(file_|not_visible|access_denied|missing_scope)/;

async function inFull(file: SlackFile, web: webApi.WebClient): Promise<SlackFile> {
  if (file.file_access !== 'check_file_info') return file;
  try {
    return fileSchema.parse((await web.files.info({ file: file.id })).file);
  } catch (error) {
    // Any other fault leaves the event unacknowledged, and Slack sends it again.
    if (error instanceof webApi.WebAPIPlatformError && OUT_OF_REACH.test(error.data.error)) return file;
    throw error;
  }
}

function toChatFile(file: SlackFile, foreign: boolean): ChatFile<SlackSource> {
  return {
    id: file.id,
    seemsAudio: file.subtype === 'slack_audio' || Boolean(file.mimetype?.startsWith('audio/')),
    foreign,
    source: {
      url: file.url_private_download ?? file.url_private ?? undefined,
      external: file.is_external === true || file.mode === 'external',
      isText: Boolean(file.mimetype?.startsWith('text/')),
    },
  };
}

/** Anyone can share a file that someone else uploaded, so each file's own owner is checked. */
export async function filesOf(
  message: z.infer<typeof withFilesSchema>, user: string, web: webApi.WebClient,
): Promise<ChatFile<SlackSource>[]> {
  const own = await Promise.all(message.files.map((file) => inFull(file, web)));
  return [
    ...own.map((file) => toChatFile(file, (file.user ?? user) !== user)),
    ...message.attachments.flatMap(({ files }) => files).map((file) => toChatFile(file, file.user !== user)),
  ];
}
