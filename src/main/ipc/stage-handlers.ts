import type { Presenter } from '../presenting/presenter';
import type { Caller, Handlers } from './dispatch';

export function stageHandlers(presenter: Presenter): Handlers<'stage'> {
  const { stage } = presenter;
  const isInCharge = ({ role }: Caller) => role === 'speaker' || !stage.hasSpeaker;

  return {
    'stage.view': (_input, caller) =>
      presenter.talk && {
        ...presenter.talk.state,
        scans: presenter.talk.scans,
        isInCharge: isInCharge(caller),
      },
    'stage.notes': () => presenter.talk?.notes ?? {},

    'stage.move'(move) {
      presenter.talk?.move(move);
      // A panel is typed into, whichever window heard the key that opened it.
      if (move.type === 'panel' && move.panel) stage.focus();
    },

    'stage.ink': () => presenter.talk?.ink ?? { strokes: [] },
    'stage.draw': (gesture) => presenter.talk?.draw(gesture),
    'stage.draft': (_input, caller) => (isInCharge(caller) ? (presenter.talk?.draft ?? {}) : {}),
    'stage.keepDraft': (draft) => presenter.talk?.keepDraft(draft),

    'stage.scan'(badge) {
      presenter.talk?.scan(badge);
      stage.focus();
    },

    'stage.swap': () => stage.swap(),
    'stage.end': () => presenter.end(),
  };
}
