import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { Art } from '@/blocks/art/art';

test('an uploaded picture is an img, which printing waits for, and keeps clear of the edges', () => {
  expect(renderToStaticMarkup(<Art name="/uploads/ours.png" />)).toContain(
    '<foreignObject x="56" y="45" width="528" height="430"><img src="/uploads/ours.png"',
  );
});
