import { pino, type DestinationStream, type Logger } from 'pino';

export type { Logger };

/** Libraries hang requests, bodies and tokens on their errors, so only these fields are kept. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, stack, code, cause } = error as NodeJS.ErrnoException;
  return { name, message, code, stack, cause: cause instanceof Error ? cause.message : undefined };
}

/** JSON Lines, on standard output by default. Log an error as `err`. Never log a token, a query string or audio. */
export const createLogger = (level: string, destination?: DestinationStream): Logger =>
  pino({ level, base: undefined, timestamp: pino.stdTimeFunctions.isoTime, serializers: { err: describeError } },
    destination);
