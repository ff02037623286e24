import { fillBrand } from '@shared/content/fill-brand';
import { slidesOf } from '@shared/tours/slides';
import type { ContentStore } from '../content/content-store';
import type { SettingsStore } from '../settings/settings-store';
import { CaptureDrafts } from './capture-drafts';
import { Talk } from './talk';
import type { TourStore } from './tour-store';

/** The windows that a tour is shown in. */
export interface Stage {
  readonly hasSpeaker: boolean;
  open(): void;
  close(): void;
  /** Gives each window the other's display. */
  swap(): void;
  /** Puts the keyboard's focus in the window that has the controls. */
  focus(): void;
  announce(announcement: 'stage.moved' | 'stage.inked'): void;
}

/** Starts and ends tours, one at a time. */
export class Presenter {
  talk?: Talk;
  readonly drafts = new CaptureDrafts(() => this.talk);

  constructor(
    private readonly stores: { tours: TourStore; content: ContentStore; settings: SettingsStore },
    readonly stage: Stage,
  ) {}

  /** False if there is no such tour, or nothing of it is left in the site. */
  start(tourId: string, stopId?: string): boolean {
    const { tours, content, settings } = this.stores;
    const { tour, site } = fillBrand({ tour: tours.get(tourId), site: content.site }, settings.values);
    if (!tour || slidesOf(tour, site).length === 0) return false;

    this.talk?.end();
    this.talk = new Talk(
      tour,
      site,
      { stopId, idleSeconds: settings.values['presenter.idleSeconds'] },
      {
        onMoved: () => this.stage.announce('stage.moved'),
        onInked: () => this.stage.announce('stage.inked'),
        onAbandoned: () => this.end(),
      },
    );
    this.stage.open();
    this.stage.announce('stage.moved');
    // The windows may still hold the marks of the tour that this one replaces.
    this.stage.announce('stage.inked');
    return true;
  }

  end(): void {
    if (!this.talk) return;
    this.talk.end();
    this.talk = undefined;
    this.stage.close();
  }
}
