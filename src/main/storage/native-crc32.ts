// The build gives yazl this in place of buffer-crc32, which is JavaScript and takes seconds for each gigabyte.

import { crc32 } from 'node:zlib';

export const unsigned = (bytes: Uint8Array, soFar?: number): number => crc32(bytes, soFar);
