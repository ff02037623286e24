import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import PostalMime from 'postal-mime';
import { LeadStore } from '../../src/main/leads/lead-store';
import { DataFolder } from '../../src/main/storage/data-folder';
import { sampleLead } from '../support/leads';
import { pdfPages } from '../support/pdf';
import { weakIn } from '../support/self-check';
import { site } from '../support/site';
import { test } from '../support/stand';

const asked = (id: string, kind: string) => ({ id, kind, title: id });
const cloud = site.pages.find(({ id }) => id === 'cloud-security');

/** A line's end leaves no space in a PDF's text. */
const squeezed = (text: string) => text.replace(/\s/g, '');

function expectToSay(pages: string[], ...phrases: string[]) {
  for (const phrase of phrases) expect(squeezed(pages.join(''))).toContain(squeezed(phrase));
}

/** For each address, the pages of each attachment by its name. */
async function attachedIn(folder: string) {
  const attached = {};
  for (const file of readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.eml'))) {
    const { to, attachments } = await PostalMime.parse(readFileSync(join(folder, file)));
    const files = (attached[to[0].address] = {});
    for (const { filename, content } of attachments)
      files[filename] = await pdfPages(new Uint8Array(content));
  }
  return attached;
}

test('with no display, a follow-up prints what each person asked for, in their language', async ({
  stand,
}) => {
  test.slow();
  await stand.configure({ 'brand.name': 'Acme "Cyber"' });
  const store = new LeadStore(new DataFolder(stand.dataDir));
  const people = [
    ['en', 'Data', [asked(cloud.id, 'service'), asked('overview', 'handout')]],
    [
      'fr',
      'People',
      [
        asked('gone', 'pdf'),
        asked('case-socaap-mdr', 'case'),
        asked(site.collections.resources[0].id, 'pdf'),
      ],
    ],
    ['ar', 'Devices', [asked('socaas', 'service')]],
  ];
  for (const [place, [language, weakest, shortlist]] of people.entries()) {
    const details = {
      firstName: weakest,
      email: `${language}@client.example`,
      phoneNumber: `+216 00 111 22${place}`,
    };
    await store.add({ ...sampleLead(), ...details, language, shortlist, selfCheck: weakIn(weakest) });
  }

  const out = join(stand.scratch, 'drafts');
  const { code, stderr } = await stand.command(['follow-up', '--out', out]);
  expect(stderr.match(/^Note: .*/gm)).toEqual([expect.stringMatching(/“gone”.*not on this PC/)]);
  expect(code).toBe(0);
  const attached = await attachedIn(out);
  const [en, fr, ar] = people.map(([language]) => attached[`${language}@client.example`]);

  const service = en['Cloud Security.pdf'];
  const tabs = cloud.blocks.find(({ kind }) => kind === 'panels').items;
  expectToSay(service, ...tabs.map(({ text }) => text), 'hello@borjline.example');
  for (const page of service) expectToSay([page], 'Acme "Cyber" · Cloud Security');
  for (const { label } of cloud.blocks.flatMap(({ actions = [] }) => actions))
    expect(service.join('')).not.toContain(label);
  expectToSay(en['Security, from alert to recovery.pdf'], 'Security, from alert to recovery');
  expectToSay(
    en['Your Zero Trust self-check.pdf'],
    '83%',
    'Start with this pillar Data 0% List your most sensitive data sets',
    'and who owns it? No, or not sure',
    'not an audit',
  );

  const [study, guide, report] = Object.values(fr);
  for (const page of study) expectToSay([page], 'Exemple d’étude de cas');
  expectToSay(guide, 'Qui appeler', 'Acme "Cyber"');
  expectToSay(report, 'Commencez par ce pilier Personnes 0 %', 'pas un audit');

  expectToSay(ar['SOC كخدمة (SOCaaS).pdf'], 'من الحدث الخام إلى احتواء التهديد');
  expectToSay(ar['نتيجة تقييمك الذاتي.pdf'], 'ابدأ بهذه الركيزة', 'الأجهزة', 'ناقش نتيجتك معنا');
});
