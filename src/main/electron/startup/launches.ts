import { unescape } from 'node:querystring';
import { app } from 'electron';
import { fillBrand } from '@shared/brand/fill-brand';
import { lostSlidesOf } from '@shared/tours/lost-slides';
import { slidesOf } from '@shared/tours/slides';
import { describe } from '@shared/wording/describe';
import { CommandError, terminal, UsageError } from '../../cli/command';
import type { Launch } from '../../cli/launch';
import { readBundledContent, readBundledTours } from '../../content/bundled-site';
import { ContentStore } from '../../content/content-store';
import type { Services } from '../../ipc/services';
import { SettingsStore } from '../../settings/settings-store';
import type { DataFolder } from '../../storage/data-folder';
import { TourStore } from '../../tours/tour-store';
import { resources } from '../paths';
import { exitWith } from './main-process';

/**
 * The id of the tour that `--present` names. One that has lost slides, even all, only earns a warning, so a stand still
 * opens. So does a name that may be a sealed tour's, for which there is no id.
 */
export function askedTour(
  name: string,
  { tours, content, settings }: Pick<Services, 'tours' | 'content' | 'settings'>,
): string | undefined {
  const tour = tours.find(name);
  if (!tour && tours.unopened > 0) {
    terminal.warn(describe({ code: 'tour-may-be-sealed', name, count: tours.unopened }));
    return undefined;
  }
  if (!tour) {
    const known = tours.all.map(({ id, name }) => `${id} (${name})`).join(', ');
    throw new UsageError(`There is no tour "${name}". The tours are: ${known}.`);
  }
  const lost = fillBrand(lostSlidesOf(tour, content), settings.values).map((each) => describe(each));
  if (slidesOf(tour, content.site).length === 0)
    terminal.warn(`The tour "${name}" was not started: ${describe({ code: 'no-slides' })}.`);
  else if (lost.length > 0) {
    const summary = `In the tour "${name}", ${describe({ code: 'slides-lost', count: lost.length })}.`;
    terminal.warn([summary, ...lost].join('\n  '));
  }
  return tour.id;
}

/** For a launch that found the folder taken. The Vitrine that has it cannot answer on this terminal. */
export async function giveWay(
  folder: DataFolder,
  { present }: Launch,
  outcome: 'handed-over' | 'busy',
): Promise<void> {
  if (outcome === 'busy') {
    throw new CommandError(
      `A command, or another user's Vitrine, is working on ${folder.root}. Start Vitrine again once that has ended.`,
    );
  }
  if (present !== undefined) {
    askedTour(present, {
      tours: await TourStore.open(folder, readBundledTours(resources)),
      content: await ContentStore.open(folder, readBundledContent(resources)),
      settings: await SettingsStore.open(folder),
    });
  }
  terminal.warn(`Vitrine is already running on ${folder.root}. Its window was brought to the front.`);
  await exitWith(0);
}

/** Hears the launches that `lockOrHandOver` hands over. One that comes before `running` resolves waits for it. */
export function obeyLaterLaunches(running: Promise<{ obey: (launch: Launch) => void }>): void {
  app.on('second-instance', (_event, _argv, _cwd, data) => {
    const launch = (data as { launch?: Launch } | null)?.launch;
    const present = launch?.present && unescape(launch.present);
    if (launch) void running.then(({ obey }) => obey({ ...launch, present }));
  });
}
