/** The database or the recording store cannot be reached, or has no room. Trying again later may succeed. */
export class StorageUnavailable extends Error {
  override readonly name = 'StorageUnavailable';
}

const PASSING_CODES = [
  /^E(NOSPC|DQUOT|FBIG|ROFS|IO|STALE|CONNRESET|PIPE|TIMEDOUT)$/,
  // PostgreSQL's classes for connections, deadlocks, resources, shutdown and I/O, and a standby's refusal to write.
  /^((08|40|53|57|58)\w{3}|25006)$/,
];
const PASSING_MESSAGES = [
  // `pg` gives a lost connection no code.
  /^Connection terminated|is not queryable$/,
  // SQLite's FULL, IOERR, BUSY and READONLY, whose numbers the binding for Node 20 does not always pass on.
  /^(database or disk is full|disk I\/O error|database is locked|attempt to write a readonly database)/,
  // SQLite rolls back by itself on a full disk, and then refuses to again.
  /^cannot rollback/,
];

export function isStorageFault(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code = '', message } = error as NodeJS.ErrnoException;
  return error instanceof StorageUnavailable || PASSING_CODES.some((sign) => sign.test(code))
    || PASSING_MESSAGES.some((sign) => sign.test(message));
}

/** Neither database's text can hold a NUL character. */
export const isUnstorableText = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === '22021';
