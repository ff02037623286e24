import { describe, expect, test } from 'vitest';
import { afterChange, change } from '@shared/content/changes';
import { hasRoom, isLacking, isUnfinished, showing, takesDrafts, waitingUnder } from '@shared/content/drafts';
import { stepOf } from '@shared/content/history';
import { after, filling, hide, page, pageIn, set, siteOf, untouched } from '../../support/editing';

const add = (parent, slot, id, values = {}) => ({
  type: 'add',
  parent,
  slot,
  parts: [{ id, values }],
  isDraft: true,
});
const showDrafts = (ids) => (outline) =>
  showing(
    ids.map((id) => outline.parts.get(id)),
    'Show',
  );
const summary = set('own', { summary: 'Plants and pipelines.' });

describe('a draft', () => {
  test('that is shown unfinished keeps the rest unseen, even once that is filled in', () => {
    const steps = [page('service'), summary, showDrafts(['own']), filling('own')];
    const filled = after(...steps);
    const kinds = (outline) => pageIn(siteOf(outline), 'own').blocks.map(({ kind }) => kind);
    expect(kinds(filled)).toEqual(['hero', 'cta']);

    const waiting = waitingUnder(filled.parts.get('own')).map(({ id }) => id);
    expect(kinds(after(...steps, showDrafts(waiting)))).toEqual(['hero', 'prose', 'cards', 'cta']);
  });

  test('takes what is added to it with no showing of its own', () => {
    expect(takesDrafts(after(page('service')).parts.get('own.blocks-1'))).toBe(false);
    expect(takesDrafts(after(page('service'), summary, showDrafts(['own'])).parts.get('own.blocks-1'))).toBe(
      true,
    );
  });

  test('fills a slot for one, unlike what the admin hid', () => {
    const hasRoomAfter = (...steps) => {
      const hero = after(...steps).parts.get('home.hero');
      return hasRoom(
        hero,
        hero.slots.find(({ name }) => name === 'back'),
      );
    };
    expect(hasRoomAfter()).toBe(true);
    expect(hasRoomAfter(add('home.hero', 'back', 'link'))).toBe(false);
    expect(hasRoomAfter(add('home.hero', 'back', 'link'), hide('link'))).toBe(true);
  });

  test('of a question needs a choice, unless it takes text', () => {
    const question = add('lead-form', 'questions', 'sites', { question: 'How many sites?' });
    const isWaiting = (...steps) => isUnfinished(after(question, ...steps).parts.get('sites'));
    const choice = { ...add('sites', 'choices', 'one'), isDraft: false };
    expect([isWaiting(), isWaiting(choice)]).toEqual([true, true]);
    expect(isWaiting(choice, set('one', { label: 'One' }))).toBe(false);
    expect(isWaiting(set('sites', { type: 'text' }))).toBe(false);
  });

  test('lacks what it borrows from an empty box of its page', () => {
    expect(isLacking(after(page('service')).parts.get('own.card'), 'text')).toBe(true);
    expect(isLacking(after(page('service'), summary).parts.get('own.card'), 'text')).toBe(false);
  });
});

describe('a step of undo', () => {
  function stepAfter(before, given) {
    const parsed = change.parse(typeof given === 'function' ? given(before) : given);
    return stepOf(parsed, before, afterChange(before, parsed).value);
  }

  test('has the language of a text, and none for what all languages share', () => {
    const translating = set('home.hero', { title: 'Bonjour' }, 'fr');
    expect(stepAfter(untouched, translating)).toMatchObject({
      action: 'edit',
      trail: ['home.hero', 'home', 'site'],
      field: 'title',
      language: 'fr',
    });
    const reverting = { type: 'revert', id: 'home.hero', field: 'title@fr' };
    expect(stepAfter(after(translating), reverting)).toMatchObject({ field: 'title', language: 'fr' });
    expect(stepAfter(untouched, set('home.hero', { art: 'workshop' }, 'fr')).language).toBeUndefined();
  });

  test('knows the name and the place of a part that is gone', () => {
    expect(stepAfter(after(page('job')), { type: 'revert', id: 'own' })).toMatchObject({
      action: 'remove',
      name: 'OT Security',
      trail: ['own', 'site'],
    });
  });

  test('of many parts has its label, counts them, and leads to the first', () => {
    const steps = [hide('careers'), hide('blog'), set('blog', { title: 'News' })];
    expect(stepAfter(untouched, { type: 'together', label: 'Tidy up', steps })).toMatchObject({
      label: 'Tidy up',
      trail: ['careers', 'site'],
      others: 1,
    });
  });
});
