/** An import or export that was refused. The message is a string key. */
export class BackupError extends Error {
  /** @param {"damaged" | "foreign" | "newer" | "other_site" | "too_large" | "damaged_link" | "unreachable" | "unreadable"} cause */
  constructor(cause) {
    super(`progress.refused.${cause}`);
  }
}
