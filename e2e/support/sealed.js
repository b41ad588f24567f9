// The envelope of every stored value, as docs/storage.md gives it.

export function seal(version, body) {
  const bytes = Buffer.from([version, ...body, 0, 0, 0, 0]);
  // The low 32 bits of 64-bit FNV-1a need only the low 32 bits of its constants.
  const hash = bytes.subarray(0, -4).reduce((hash, byte) => Math.imul(hash ^ byte, 0x1b3), 0x84222325);
  bytes.writeUInt32LE(hash >>> 0, bytes.length - 4);
  return bytes;
}
