/*! idb, (C) Jake Archibald. Licence: ISC. */
// The build puts the library's code in this file.
export { openDB } from "idb";
