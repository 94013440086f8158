// Packs text to go in a link: zlib, whose checksum shows any damage, and then base64url.
import { deflate, Inflate } from "pako";

export class PackedTextError extends Error {
  /** @param {"damaged" | "too_large"} reason */
  constructor(reason) {
    super(reason);
    this.reason = reason;
  }
}

/** @param {string} text */
export function packText(text) {
  const base64 = btoa(Array.from(deflate(text), (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * @param {string} code
 * @param {number} maxBytes The most that the text may take once it is unpacked.
 * @throws {PackedTextError}
 */
export async function unpackText(code, maxBytes) {
  if (!/^[\w-]+$/.test(code) || code.length % 4 === 1) throw new PackedTextError("damaged");
  const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  const inflater = new Inflate();
  /** @type {BlobPart[]} */
  const chunks = [];
  let size = 0;
  // The size is checked during decompression, because a short link can expand to any size.
  inflater.onData = (chunk) => {
    if ((size += chunk.length) > maxBytes) throw new PackedTextError("too_large");
    chunks.push(chunk);
  };
  inflater.push(bytes, true);
  if (inflater.err || !inflater.ended) throw new PackedTextError("damaged");
  return new Blob(chunks).text();
}
