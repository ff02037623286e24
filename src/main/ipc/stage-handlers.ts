import type { Presenter } from '../tours/presenter';
import type { Caller, Handlers } from './dispatch';

/** Whether the window has the controls. With a speaker's window, the audience's must hold no lead. */
export const isInCharge = ({ role }: Caller, { stage }: Presenter): boolean =>
  role !== 'audience' || !stage.hasSpeaker;

export function stageHandlers(presenter: Presenter): Handlers<'stage'> {
  const { stage, captures } = presenter;

  return {
    'stage.view': (_input, caller) =>
      presenter.running && {
        ...presenter.running.state,
        slides: presenter.running.slides,
        scans: captures.scans,
        isInCharge: isInCharge(caller, presenter),
      },
    'stage.notes': () => presenter.running?.notes ?? {},

    'stage.move'(move) {
      presenter.running?.move(move);
      // A panel is typed into, whichever window heard the key that opened it.
      if (move.type === 'panel' && move.panel) stage.focus();
    },

    'stage.showIn': ({ language }) => presenter.showIn(language),
    'stage.ink': () => presenter.running?.ink ?? { strokes: [] },
    'stage.draw': (gesture) => presenter.running?.draw(gesture),
    'stage.watching': () => presenter.running?.noteActivity(),
    'stage.swap': () => stage.swap(),
    'stage.end': () => presenter.end(),
  };
}
