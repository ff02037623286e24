import type { Announce } from '@shared/ipc/announcements';
import { fillBrand } from '@shared/brand/fill-brand';
import type { Language } from '@shared/language';
import { languageAfter, visitorLanguage } from '@shared/settings/languages';
import { slidesOf } from '@shared/tours/slides';
import { publicTour, type Tour } from '@shared/tours/tour';
import { translatedTour } from '@shared/tours/tour-translation';
import type { Translations } from '../content/bundled-site';
import type { ContentStore } from '../content/content-store';
import { CaptureQueue } from '../capture/capture-queue';
import { Shift } from '../capture/shift';
import type { SettingsStore } from '../settings/settings-store';
import { RunningTour, type Edition } from './running-tour';
import { spokenNotes } from './spoken-notes';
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
  announce: Announce;
}

interface Stores {
  tours: TourStore;
  content: ContentStore;
  translations: Translations;
  settings: SettingsStore;
}

/** Starts and ends tours, one at a time. */
export class Presenter {
  running?: RunningTour;
  readonly captures = new CaptureQueue(() => this.running);
  readonly shift = new Shift();

  constructor(
    private readonly stores: Stores,
    readonly stage: Stage,
  ) {}

  /** Whoever is at the unit now sees none of the leads that were saved before. */
  startShift(): void {
    this.shift.start();
    this.captures.closeCorrections();
  }

  /** False if there is no such tour, or nothing of it is left in the site. */
  start(tourId: string, stopId?: string, asked?: Language): boolean {
    const { tours, content, settings } = this.stores;
    const tour = tours.get(tourId);
    if (!tour || slidesOf(tour, content.site).length === 0) return false;
    const language = visitorLanguage(settings.values, asked ?? tour.language);

    this.running?.end();
    this.running = new RunningTour(
      this.#editionsOf(tour),
      { language, stopId, idleSeconds: settings.values['presenter.idleSeconds'] },
      {
        onMoved: () => this.stage.announce('stage.moved'),
        onInked: (ink) => this.stage.announce('stage.inked', ink),
        onAbandoned: () => this.end(),
      },
    );
    this.stage.open();
    this.stage.announce('stage.moved');
    // The windows may still hold the marks of the tour that this one replaces.
    this.stage.announce('stage.inked', this.running.ink);
    return true;
  }

  /** With no language, the next one that is enabled. */
  showIn(asked?: Language): void {
    if (!this.running) return;
    const { values } = this.stores.settings;
    this.running.showIn(visitorLanguage(values, asked ?? languageAfter(values, this.running.language)));
  }

  end(): void {
    if (!this.running) return;
    this.running.end();
    this.running = undefined;
    this.stage.close();
  }

  /** Each is made when it is first shown, and then stays as it is for the whole tour. */
  #editionsOf(tour: Tour): (language: Language) => Edition {
    const made: Partial<Record<Language, Edition>> = {};
    return (language) => (made[language] ??= this.#edition(tour, language));
  }

  #edition(english: Tour, language: Language): Edition {
    const { content, translations, settings } = this.stores;
    const translation = translations(language);
    const tour = translatedTour(english, translation);
    const { site } = content.resolved(translation);
    const notes = spokenNotes(tour, site);
    return fillBrand({ tour: publicTour.parse(tour), notes, site }, settings.values, language);
  }
}
