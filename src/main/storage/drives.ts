import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { access, constants, readdir, readFile, stat, statfs } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { promisify } from 'node:util';
import type { Drive } from '@shared/desk/overview';

/** Where Linux desktops mount a stick, or the file systems that a stick mounted by hand has. */
export function removableMounts(mountTable: string): string[] {
  return mountTable.split('\n').flatMap((line) => {
    const [device = '', escapedPath = '', type = ''] = line.split(' ');
    const path = escapedPath.replace(/\\([0-7]{3})/g, (_escape, octal: string) =>
      String.fromCharCode(parseInt(octal, 8)),
    );
    const isStick =
      /^(\/run)?\/media\//.test(path) || (/^\/mnt(\/|$)/.test(path) && /^(vfat|exfat)$/.test(type));
    return device.startsWith('/dev/') && isStick ? [path] : [];
  });
}

async function macVolumes(): Promise<string[]> {
  const system = (await stat('/')).dev;
  const volumes = (await readdir('/Volumes'))
    .filter((name) => !name.startsWith('.'))
    .map((name) => join('/Volumes', name));
  const devices = await Promise.all(volumes.map((volume) => stat(volume).catch(() => undefined)));
  return volumes.filter((_volume, index) => (devices[index]?.dev ?? system) !== system);
}

async function windowsDrives(): Promise<string[]> {
  const script = "[IO.DriveInfo]::GetDrives() | ? { $_.DriveType -eq 'Removable' -and $_.IsReady } | % Name";
  const options = { windowsHide: true, timeout: 10_000 };
  const { stdout } = await promisify(execFile)('powershell.exe', ['-NoProfile', '-Command', script], options);
  return stdout.match(/[A-Z]:\\/g) ?? [];
}

export function mountedPaths(): Promise<string[]> {
  if (process.platform === 'win32') return windowsDrives();
  return process.platform === 'darwin'
    ? macVolumes()
    : readFile('/proc/mounts', 'utf8').then(removableMounts);
}

/** The USB drives that can be written to. A window knows one by its id, never by its path. */
export async function mountedDrives(): Promise<(Drive & { path: string })[]> {
  const drives = (await mountedPaths().catch(() => [])).map(async (path) => {
    await access(path, constants.W_OK);
    const { bavail, bsize } = await statfs(path);
    const id = createHash('sha256').update(path).digest('hex').slice(0, 16);
    return { id, path, name: basename(path) || path, freeBytes: bavail * bsize };
  });
  return (await Promise.allSettled(drives)).flatMap((drive) =>
    drive.status === 'fulfilled' ? [drive.value] : [],
  );
}

/** One tap asks nothing, so it must not replace another kiosk's file, or yesterday's. */
export function freePath(folder: string, name: string): string {
  const extension = extname(name);
  for (let copy = 1; ; copy++) {
    const path = join(folder, copy === 1 ? name : `${basename(name, extension)}-${copy}${extension}`);
    if (!existsSync(path)) return path;
  }
}
