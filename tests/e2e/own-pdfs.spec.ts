import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';
import { answerOpenDialog, openDesk } from '../support/desk-window';
import { button, field } from '../support/journeys';
import { errorsOf, projectRoot, visit } from '../support/launch';
import { pdfStream, tinyPdf } from '../support/pdfs';
import { test, type Stand } from '../support/stand';
import { tap } from '../support/touch';

const fixture = (name: string) => readFileSync(join(projectRoot, 'tests/fixtures/pdfs', name));

const blue = '0,102,204';
const fillBlue = '0 0.4 0.8 rg 0 0 200 14400 re f';
const drawn = '/Contents 3 0 R';
const bluePdf = ({ objects = [], ...parts } = {}) =>
  tinyPdf({ pages: [drawn], objects: [pdfStream(fillBlue), ...objects], ...parts });

const picturePdf = (data: string, entries: string) =>
  tinyPdf({
    pages: [`${drawn} /Resources << /XObject << /P 4 0 R >> >>`],
    objects: [pdfStream('200 0 0 200 0 0 cm /P Do'), pdfStream(data, `/Subtype /Image ${entries}`)],
  });

/** 中文, in a font that the file only names. */
const chinesePdf = tinyPdf({
  pages: [`${drawn} /Resources << /Font << /F 4 0 R >> >>`],
  objects: [
    pdfStream(`${fillBlue} 1 g BT /F 24 Tf 10 170 Td <D6D0CEC4> Tj ET`),
    '<< /Type /Font /Subtype /Type0 /BaseFont /STSong-Light /Encoding /GBK-EUC-H /DescendantFonts [5 0 R] >>',
    `<< /Type /Font /Subtype /CIDFontType0 /BaseFont /STSong-Light
        /CIDSystemInfo << /Registry (Adobe) /Ordering (GB1) /Supplement 2 >>
        /FontDescriptor << /Type /FontDescriptor /FontName /STSong-Light /Flags 6 >> >>`,
  ],
});

/** With the colour in the middle of the first page, and words that it holds. */
const shown = {
  'Missing Graphics State': [fixture('flaw-gstate.pdf'), blue, 'Sample brochure'],
  'No Copying': [fixture('no-copying.pdf'), blue, 'Sample brochure'],
  'Missing Font And Picture': [
    tinyPdf({ pages: [drawn], objects: [pdfStream(`/X Do BT /F 9 Tf (Words) Tj ET ${fillBlue}`)] }),
    blue,
  ],
  'JPEG 2000': [
    picturePdf(fixture('blue.jp2').toString('latin1'), '/Width 32 /Height 32 /Filter /JPXDecode'),
    blue,
  ],
  'Fax Scan': [
    picturePdf(
      '\x26\xa2\xff\xfe\x00\x20\x02',
      '/Width 8 /Height 8 /BitsPerComponent 1 /ColorSpace /DeviceGray /Filter /CCITTFaxDecode /DecodeParms << /K -1 /Columns 8 >>',
    ),
    '0,0,0',
  ],
  Chinese: [chinesePdf, blue, '中文'],
  'Static Form': [
    bluePdf({
      pages: [`${drawn} /Annots [4 0 R]`],
      catalog: '/AcroForm << /Fields [4 0 R] /XFA 5 0 R >>',
      objects: ['<< /Subtype /Widget /FT /Tx /T (Name) /Rect [10 10 90 30] >>', pdfStream('<xdp/>')],
    }),
    blue,
  ],
  'Endless Page': [bluePdf({ size: '100 14400' }), blue],
};

/** With words from the cause that each should be given. */
const refused = {
  'xfa-form': [fixture('xfa-form.pdf'), 'It is an XFA form'],
  portfolio: [bluePdf({ catalog: '/Collection << /View /T >>' }), 'It is a portfolio'],
  locked: [bluePdf({ isLocked: true }), 'It is protected by a password'],
  empty: [tinyPdf({ pages: [] }), 'It has no pages'],
  'broken-middle': [bluePdf({ pages: [drawn, 4, drawn], objects: ['(no page)'] }), 'Page 2 is damaged'],
  endless: [bluePdf({ pages: Array(501).fill(drawn) }), 'It has more than 500 pages'],
};

async function openPdfList(stand: Stand) {
  await stand.setPin();
  const desk = await openDesk(stand);
  await tap(button(desk.staff, 'Content'));
  await tap(desk.staff.getByRole('button', { name: /^PDFs/ }).first());
  const form = desk.staff.getByRole('region', { name: 'Form' });
  const add = (name: string, buffer: Buffer) =>
    field(desk.staff, 'Add a PDF…').setInputFiles({
      name: `${name}.pdf`,
      buffer,
      mimeType: 'application/pdf',
    });
  return { ...desk, form, add };
}

const middleColour = (viewer: Locator) =>
  viewer
    .locator('canvas')
    .first()
    .evaluate((canvas: HTMLCanvasElement) => {
      const copy = new OffscreenCanvas(1, 1).getContext('2d')!;
      copy.drawImage(canvas, -Math.round(canvas.width / 2), -Math.round(canvas.height / 2));
      return copy.getImageData(0, 0, 1, 1).data.slice(0, 3).join();
    });

test('a PDF that is accepted is drawn for the visitor', async ({ stand }) => {
  const { app, staff, add } = await openPdfList(stand);
  const page = await app.firstWindow();
  const errors = errorsOf(page);
  await visit(page, '/resources');

  for (const [title, [bytes, colour, words = '']] of Object.entries(shown)) {
    await add(title, bytes);
    await expect(staff.getByRole('heading', { level: 1, name: title })).toBeVisible();
    await field(staff, 'Description').fill('One of ours.');
    await field(staff, 'Description').blur();
    await expect(staff.getByText('It is ready to be shown.')).toBeVisible();
    await tap(button(staff, 'Show it'));
    await expect(button(staff, `Hide ${title}`)).toBeVisible();
    await tap(button(staff, 'PDFs'));
    await tap(button(page, `Read ${title}`));
    const viewer = page.getByRole('dialog', { name: title });
    expect.soft(await middleColour(viewer), title).toBe(colour);
    await expect(viewer.getByRole('document')).toContainText(words);
    await tap(button(viewer, 'Close'));
  }
  expect(errors).toEqual([]);
});

test('one that cannot be shown is refused with its cause, and a doubt is named', async ({ stand }) => {
  const { staff, form, add, errors } = await openPdfList(stand);
  for (const [name, [bytes, cause]] of Object.entries(refused)) {
    await add(name, bytes);
    await expect.soft(form.getByRole('alert')).toContainText(`${name}.pdf was not used. ${cause}`);
  }

  const garbled = pdfStream('not deflated', '/Filter /FlateDecode');
  await add('garbled', bluePdf({ pages: [drawn, '/Contents 4 0 R', drawn], objects: [garbled] }));
  await expect(staff.getByText('garbled.pdf was used. Page 2 comes out blank.')).toBeInViewport();
  expect(errors).toEqual([]);
});

/** As a release that checked less would have stored it. */
async function storeUnchecked(staff: Page, id: string, bytes: Buffer) {
  await staff.evaluate(
    async ([resource, data]) => {
      const { value } = await window.vitrine.invoke('editor.uploadPdf', { bytes: Uint8Array.from(data) });
      await window.vitrine.invoke('editor.change', { type: 'set', id: resource, values: value });
    },
    [id, [...bytes]],
  );
}

test('one that comes in a pack is named there and among the checks, and no visitor sees its placeholder', async ({
  stand,
}) => {
  const [{ id, title }] = JSON.parse(
    readFileSync(join(projectRoot, 'resources/content/collections/resources.json'), 'utf8'),
  );
  const pack = join(stand.scratch, 'pack.zip');
  await stand.setPin();
  const { app, staff } = await openDesk(stand);
  await storeUnchecked(staff, id, fixture('xfa-form.pdf'));
  expect(await stand.command(['content', 'export', pack])).toMatchObject({ code: 0 });
  await staff.evaluate(
    (resource) => window.vitrine.invoke('editor.change', { type: 'hide', ids: [resource], isHidden: true }),
    id,
  );

  await tap(button(staff, 'Packs'));
  await answerOpenDialog(app, pack);
  await tap(button(staff, 'Choose a pack…'));
  await tap(button(staff, 'Apply this pack'));
  await expect(staff.getByRole('alert').last()).toContainText(`${title}: It is an XFA form`);

  await tap(button(staff, 'Ready'));
  await expect(staff.getByRole('listitem', { name: 'Your own PDFs' })).toContainText('XFA form');
  await expect(staff.getByRole('status', { name: 'Verdict' })).toContainText('Not ready');

  const page = await app.firstWindow();
  await visit(page, '/resources');
  await tap(button(page, `Read ${title}`));
  await expect(page.getByText('Unable to download file.')).toBeVisible();
});
