import '@/lib/zod-without-eval';
import '@/styles/base.css';
import './paper.css';
import { fillBrand } from '@shared/content/fill-brand';
import { page } from '@shared/content/site';
import { useSite } from '@/lib/site';
import { mount } from '../mount';
import { Sheets } from './sheets';

// The document travels in the address, so that none is built into the app.
const source = page.parse(JSON.parse(decodeURIComponent(location.hash.slice(1))));
const content = fillBrand(source, useSite.getState().settings);

// Blocks are measured once, which must be in their own font.
await Promise.all(
  [400, 500, 600].map((weight) => document.fonts.load(`${weight} 1em 'IBM Plex Sans Arabic'`)),
);

document.title = content.title;
mount(<Sheets content={content} />);
