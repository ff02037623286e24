import type { Presenter } from '../presenting/presenter';
import type { Caller, Handlers } from './dispatch';

export function stageHandlers(presenter: Presenter): Handlers<'stage' | 'capture'> {
  const { stage, drafts } = presenter;
  const isInCharge = ({ role }: Caller) => role !== 'audience' || !stage.hasSpeaker;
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

    'capture.draft': (_input, caller) => (isInCharge(caller) ? drafts.fields : {}),

    'capture.keep'(typed) {
      drafts.keep(typed);
      presenter.talk?.noteActivity();
    },

    'capture.scan'(badge) {
      drafts.scan(badge);
      scans += 1;
      presenter.talk?.move({ type: 'panel', panel: 'capture' });
      stage.focus();
    },

    'capture.clear': () => drafts.clear(),
  };
}
