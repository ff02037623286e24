import { withBadge } from '@shared/leads/capture';
import type { Draft } from '@shared/tours/channels';
import type { Presenter } from '../presenting/presenter';
import type { Caller, Handlers } from './dispatch';

export function stageHandlers(presenter: Presenter): Handlers<'stage' | 'capture'> {
  const { stage } = presenter;
  const isInCharge = ({ role }: Caller) => role !== 'audience' || !stage.hasSpeaker;

  /** In memory only, and for longer than any window or tour. */
  let draft: Draft = {};
  let scans = 0;

  return {
    'stage.view': (_input, caller) =>
      presenter.talk && { ...presenter.talk.state, scans, isInCharge: isInCharge(caller) },
    'stage.notes': () => presenter.talk?.notes ?? {},

    'stage.move'(move) {
      presenter.talk?.move(move);
      // A panel is typed into, whichever window heard the key that opened it.
      if (move.type === 'panel' && move.panel) stage.focus();
    },

    'stage.ink': () => presenter.talk?.ink ?? { strokes: [] },
    'stage.draw': (gesture) => presenter.talk?.draw(gesture),
    'stage.swap': () => stage.swap(),
    'stage.end': () => presenter.end(),

    'capture.draft': (_input, caller) => (isInCharge(caller) ? draft : {}),

    'capture.keep'(typed) {
      draft = typed;
      presenter.talk?.noteActivity();
    },

    'capture.scan'(badge) {
      draft = withBadge(draft, badge);
      scans += 1;
      presenter.talk?.move({ type: 'panel', panel: 'capture' });
      stage.focus();
    },

    // The same colleague is likely to take the next lead too.
    'capture.clear': () => void (draft = { owner: draft.owner ?? '' }),
  };
}
