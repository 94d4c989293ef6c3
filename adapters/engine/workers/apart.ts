// Parsing what a user sent, away from the process that answers everyone else.
import { MINUTE_MS } from '../../../core/durations.js';
import { AccentorError } from '../../../core/errors.js';
import { WorkerPool, WorkerStopped } from './pool.js';

export const PARSER_HEAP_MEGABYTES = 512;
/** The worst prompt of this length is parsed in about the time that a request takes. */
const BRIEF_CHARACTERS = 200;

/** Two, so that one slow file keeps nobody else waiting. */
const parsers =
  new WorkerPool(2, { deadlineMs: MINUTE_MS, idleMs: MINUTE_MS, heapMegabytes: PARSER_HEAP_MEGABYTES, niceness: 5 });

/**
 * Calls `parse`, which `module` exports under its own name, in a process with limits on its time and memory.
 * `what` names the input, for when it passes them.
 */
export async function apart<Inputs extends unknown[], Output>(
  what: string, module: string, parse: (...inputs: Inputs) => Output, ...inputs: Inputs
): Promise<Awaited<Output>> {
  return await parsers.run('call', { module, name: parse.name, inputs }).catch((cause: unknown) => {
    if (!(cause instanceof WorkerStopped)) throw cause;
    throw new AccentorError('limit', `${what} is too large or too complex to read. Use a part of it.`, { cause });
  }) as Awaited<Output>;
}

/** `apart` for a function of a prompt, which stays here if the prompt is short. */
export async function apartIfLong<Rest extends unknown[], Output>(
  module: string, parse: (text: string, ...rest: Rest) => Output, text: string, ...rest: Rest
): Promise<Output> {
  return text.length <= BRIEF_CHARACTERS ? parse(text, ...rest) : apart('The text', module, parse, text, ...rest);
}
