/** An import or export that was refused. Its message is a key of the strings table. */
export class BackupError extends Error {
  /** @param {"damaged" | "foreign" | "newer" | "other_site" | "too_large" | "damaged_link" | "unreachable" | "unreadable"} cause */
  constructor(cause) {
    super(`progress.refused.${cause}`);
  }
}
