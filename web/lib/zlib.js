/*! pako, (C) Vitaly Puzrin and Andrei Tuputcyn, after zlib, (C) Jean-loup Gailly and Mark Adler. Licences: MIT and Zlib. */
// The build puts the library's code in this file. Compression streams need Safari 16.4, and answer too late for a copy to count as the tap's.
export { deflate, Inflate } from "pako";
