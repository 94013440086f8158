// What `addBackupScript` bundles.
export * from "../../../web/progress/backup.js";
export { importDays } from "../../../web/progress/import.js";
