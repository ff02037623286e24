// The preview is inert, so what a finger touched in it is found by its place.

import { fillBrand } from '@shared/brand/fill-brand';
import { partsUnder, type Part } from '@shared/content/part';
import { textFieldsOf, translatedValues, type BundledTranslation } from '@shared/content/translation';
import { withoutIsolates } from '@shared/text-direction';
import { useSite } from '@/domain/site';

interface Tap {
  currentTarget: Element;
  clientX: number;
  clientY: number;
}

/** Innermost first. */
function elementsAt({ currentTarget, clientX: x, clientY: y }: Tap): Element[] {
  return [...currentTarget.querySelectorAll(':not(svg *)')].reverse().filter((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const isThere = x >= left && x <= right && y >= top && y <= bottom;
    return isThere && element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  });
}

/** A block or an item bears its id. What does not, such as a point, a tab or a menu entry, is known by its words. */
export function partTapped(tap: Tap, within: Part, translation?: BundledTranslation): Part {
  const elements = elementsAt(tap);
  const byId = new Map([...partsUnder(within)].map((part) => [part.id, part]));
  const holder = elements.map(({ id }) => byId.get(id)).find((part) => part !== undefined) ?? within;

  const { settings } = useSite.getState();
  const touched = elements.map(({ textContent }) => withoutIsolates(textContent).trim());
  const isTouched = (part: Part) => {
    const values = fillBrand(translatedValues(part, translation), settings);
    const names = [...textFieldsOf(part).map(({ name }) => name), ...Object.keys(part.follows)];
    return names.some((name) => touched.includes(values[name] as string));
  };
  return [...partsUnder(holder)].find((part) => !part.isHidden && isTouched(part)) ?? holder;
}
