import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { freePath, removableMounts } from '../../../src/main/storage/drives';
import { temporaryFolder } from '../../support/folders';

test('sticks are told from the system’s own mounts', () => {
  const table = [
    '/dev/nvme0n1p2 / ext4 rw 0 0',
    '/dev/nvme0n1p1 /boot/efi vfat rw 0 0',
    'tmpfs /media/scratch tmpfs rw 0 0',
    '/dev/sda1 /media/stand/CLÉ\\040USB vfat rw 0 0',
    '/dev/sdb1 /run/media/stand/Backup fuseblk rw 0 0',
    '/dev/sdc1 /mnt/usb exfat rw 0 0',
    '/dev/sdd1 /mnt/data ext4 rw 0 0',
    '',
  ];
  expect(removableMounts(table.join('\n'))).toEqual([
    '/media/stand/CLÉ USB',
    '/run/media/stand/Backup',
    '/mnt/usb',
  ]);
});

test('a one-tap save never replaces a file', () => {
  const stick = temporaryFolder();
  const names = [1, 2, 3].map(() => {
    const path = freePath(stick, 'leads.xlsx');
    writeFileSync(path, '');
    return path;
  });
  expect(names).toEqual(['leads.xlsx', 'leads-2.xlsx', 'leads-3.xlsx'].map((name) => join(stick, name)));
});
