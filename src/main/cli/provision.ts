import { basename, dirname, resolve } from 'node:path';
import type { Result } from '@shared/result';
import { checkSetting, onlyShowSettings, type Settings } from '@shared/settings/settings';
import { describe, describeProblem, explain } from '@shared/wording/describe';
import type { Message } from '@shared/wording/message';
import { describeBoot } from '@shared/wording/setup';
import { readBundledTours } from '../content/bundled-site';
import { readLogoFile, storeLogo, type Logo } from '../content/logo-file';
import { readFleetFile, type Fleet } from '../fleet/fleet-file';
import { applyPack, warningIfOlder } from '../packs/apply-pack';
import { openImporter } from '../packs/pack-importer';
import { openPack, type OpenedPack } from '../packs/open-pack';
import { checkVideos, stagePack } from '../packs/stage-pack';
import { PinGuard } from '../pin/pin-guard';
import { SettingsStore } from '../settings/settings-store';
import type { DataFolder } from '../storage/data-folder';
import { readOutside } from '../storage/outside-files';
import { TourStore } from '../tours/tour-store';
import { CommandError, refuseExtra, UsageError, type Command, type CommandContext } from './command';
import { checkJoin, joinWith } from './join';
import { withProgress } from './progress';
import { readProvisionFile, type ProvisionFile } from './provision-file';
import { planSealing, provisionSealing, type SealingPlan } from './provision-sealing';

const maxFileBytes = 1_000_000;
const maxFaultsShown = 50;

/** What a file asks for, once all of it has been checked. Its paths are absolute. */
interface Plan extends ProvisionFile {
  picture?: Logo;
  pack?: OpenedPack;
  seal?: SealingPlan;
  toJoin?: Fleet;
}

async function pinFaults({ pin, presenterPin }: ProvisionFile, folder: DataFolder): Promise<string[]> {
  if (pin && presenterPin) return pin === presenterPin ? ['presenterPin must differ from pin.'] : [];
  const guard = await PinGuard.open(folder);
  if (pin && (await guard.holderOf(pin)) === 'presenter')
    return ["pin must differ from this unit's presenter PIN."];
  if (!presenterPin) return [];
  if (guard.status().state !== 'set') return ['presenterPin needs a valid pin too: this unit has none.'];
  return (await guard.holderOf(presenterPin)) === 'admin'
    ? ["presenterPin must differ from this unit's staff PIN."]
    : [];
}

async function tourFaults(
  { settings, pack }: Plan,
  { folder, resources }: CommandContext,
): Promise<string[]> {
  const wanted = settings['kiosk.attractTour'];
  if (!wanted) return [];
  const bundled = readBundledTours(resources);
  const packed = pack?.documents.content.tours;
  const tours = packed
    ? [...bundled.filter(({ id }) => !packed.removed.includes(id)), ...packed.tours]
    : (await TourStore.open(folder, bundled)).all;
  const ids = [...new Set(tours.map(({ id }) => id))];
  return ids.includes(wanted) ? [] : [`kiosk.attractTour must be empty, or one of ${ids.join(', ')}.`];
}

function refusal(file: string, faults: string[]): CommandError {
  const more = faults.length > maxFaultsShown ? [`And ${faults.length - maxFaultsShown} more.`] : [];
  const lines = [`Could not use ${file}. Nothing was changed.`, ...faults.slice(0, maxFaultsShown), ...more];
  return new CommandError(lines.join('\n  '));
}

/** Checks the file and all that it names, and writes nothing. Its error lists every fault. */
async function makePlan(file: string, device: string | undefined, context: CommandContext): Promise<Plan> {
  const { folder } = context;
  const read = await readOutside(file, maxFileBytes);
  if (!read.ok) throw refusal(file, [describe(read.error)]);
  const { requested, faults } = readProvisionFile(read.value);

  // A file that was written on Windows serves a Linux unit too.
  const beside = (path?: string) => path && resolve(dirname(file), path.replaceAll('\\', '/'));
  const plan: Plan = {
    ...requested,
    logo: beside(requested.logo),
    contentPack: beside(requested.contentPack),
    fleet: beside(requested.fleet),
  };
  if (device !== undefined) plan.settings['device.name'] = device;

  if (plan.logo) {
    const logo = await readLogoFile(plan.logo);
    if (logo.ok) plan.picture = logo.value;
    else faults.push(`brand.logo: ${plan.logo} cannot be used. ${describe(logo.error)}`);
  }
  if (plan.contentPack) {
    const pack = await openPack(plan.contentPack);
    if (pack.ok) plan.pack = pack.value;
    else faults.push(`contentPack: ${plan.contentPack} cannot be used. ${describe(pack.error)}`);
  }
  if (plan.fleet) {
    const fleet = await readFleetFile(plan.fleet);
    const checked = fleet.ok ? await checkJoin(fleet.value, folder) : fleet;
    if (fleet.ok) plan.toJoin = fleet.value;
    if (!checked.ok) faults.push(`fleet: ${plan.fleet} cannot be used. ${describe(checked.error)}`);
  }
  const { problems, values } = await SettingsStore.open(folder);
  if (plan.sealing) {
    const passphraseFile = beside(plan.sealing.passphraseFile) ?? '';
    const recoveryKeyFolder = beside(plan.sealing.recoveryKeyFolder) ?? '';
    const mirror = plan.settings['backup.mirror'] ?? values['backup.mirror'];
    plan.seal = await planSealing({ passphraseFile, recoveryKeyFolder }, mirror, context, faults);
  }
  faults.push(
    ...(await pinFaults(plan, folder)),
    ...(await tourFaults(plan, context)),
    ...problems.filter(({ kind }) => kind !== 'damaged').map(describeProblem),
  );
  if (faults.length > 0) throw refusal(file, faults);
  return plan;
}

function orStop<Value>(outcome: Result<Value, Message>, part: string, inWords = describe): Value {
  if (outcome.ok) return outcome.value;
  throw new CommandError(
    `Stopped at ${part}. ${inWords(outcome.error)} Put that right, then run this again.`,
  );
}

const unsaved = (failure: Message) => explain('It was not saved', failure);

async function loadPack(
  pack: OpenedPack,
  file: string,
  settings: Partial<Settings>,
  { folder, resources, terminal }: CommandContext,
): Promise<void> {
  const { packs } = await openImporter(folder, resources);
  const staged = orStop(
    await withProgress((onProgress) => stagePack(folder, pack, onProgress)),
    'contentPack',
  );
  const older = warningIfOlder(staged, packs);
  if (older) terminal.warn(`Warning: ${describe(older)}`);
  orStop(await applyPack(packs, staged, { file, settings: onlyShowSettings(settings) }), 'contentPack');
  terminal.print(`The content pack ${basename(file)} is applied.`);
}

async function saveSettings(
  settings: Partial<Settings>,
  { folder, terminal }: CommandContext,
): Promise<void> {
  const store = await SettingsStore.open(folder);
  orStop(await store.setAll(settings), 'settings', unsaved);
  for (const [key, value] of Object.entries(settings)) terminal.print(`${key} = ${String(value)}`);
  for (const problem of store.problems) terminal.warn(`Warning: ${describeProblem(problem)}`);
}

async function setPins({ pin, presenterPin }: Plan, { folder, terminal }: CommandContext): Promise<void> {
  const guard = await PinGuard.open(folder);
  if (pin) {
    orStop(await guard.reset(pin), 'pin', unsaved);
    terminal.print('The staff PIN is set.');
  }
  if (presenterPin) {
    orStop(await guard.setPresenter(presenterPin), 'presenterPin', unsaved);
    terminal.print('The presenter PIN is set.');
  }
  if (guard.status().state === 'unset')
    terminal.warn('Warning: This unit has no PIN, so the kiosk will ask whoever comes first to choose one.');
}

/** Start at boot comes last, so that a unit which is half set up does not open by itself. */
async function carryOut(plan: Plan, context: CommandContext): Promise<void> {
  const { folder, terminal, startAtBoot } = context;
  await context.claimFolder();

  const settings = { ...plan.settings };
  if (plan.picture) settings['brand.logo'] = orStop(await storeLogo(folder, plan.picture), 'brand.logo');
  if (plan.pack) await loadPack(plan.pack, plan.contentPack ?? '', settings, context);
  await saveSettings(settings, context);
  await setPins(plan, context);
  if (plan.seal) await provisionSealing(plan.seal, context);
  if (plan.toJoin) orStop(await joinWith(plan.toJoin, context), 'fleet');
  if (plan.startAtBoot !== undefined) {
    orStop(await startAtBoot.set(plan.startAtBoot), 'start at boot');
    terminal.print(describeBoot(await startAtBoot.status()));
  }
  terminal.print(`Set up ${folder.root}`);
}

export const provisionCommand: Command = {
  help: `vitrine provision FILE [--device NAME] [--check]
    Set this unit up from one JSON file: settings, PINs, content pack, logo, sealing or a fleet, and start at boot.
    Close Vitrine first. --device names this unit, and --check only checks the file.`,
  flags: ['device'],
  switches: ['check'],

  parse([file, ...extra], flags) {
    if (!file) throw new UsageError('Use "provision FILE".');
    refuseExtra(extra);
    const { device } = flags;
    const named = device === undefined ? undefined : checkSetting('device.name', device);
    if (named?.ok === false) throw new UsageError(`--device ${named.error.expected}.`);

    return async (context) => {
      const plan = await makePlan(file, named && String(named.value), context);
      if (!('check' in flags)) return carryOut(plan, context);
      // A real run checks the videos as it copies them, before it changes anything that shows.
      const { pack, contentPack } = plan;
      const videos = pack && (await withProgress((onProgress) => checkVideos(pack, onProgress)));
      if (videos?.ok === false)
        throw refusal(file, [`contentPack: ${contentPack} cannot be used. ${describe(videos.error)}`]);
      context.terminal.print(`${file} is in order. Nothing was changed.`);
    };
  },
};
