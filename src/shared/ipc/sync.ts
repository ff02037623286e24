import { z } from 'zod';
import { alertId, standAlert, standView } from '../sync/stand';
import { unitId } from '../sync/status';
import { message } from '../wording/message';
import { destination } from './desk';
import { forAdmin, nothing, result, ruleFor } from './rule';

/** Never a window that a visitor or an audience faces. */
const forAlerts = ruleFor(['staff', 'speaker'], 'presenter');

/** A file that `sync.choose` or `sync.onDrives` gave out. */
const token = z.object({ token: z.string().max(64) });
const offered = token.extend({ name: z.string(), drive: z.string().optional() });
export type OfferedFleetFile = z.infer<typeof offered>;

/** The server's admin. The login is used once, and never stored. */
export const adminLogin = z.object({
  user: z.string().min(1).max(200),
  password: z.string().min(1).max(1000),
});
export const databaseAddress = z.string().trim().min(1).max(2000);

const savedFleetFile = result(z.object({ file: z.string(), warnings: z.array(message).optional() }));

const fleetFacts = z.object({
  /** Of the database, with no login in it. */
  address: z.string(),
});

const joinPreview = fleetFacts.extend({
  /**
   * What joining does to this folder: it `seals` a plain one with the fleet's key, `keeps-key` if that is its key
   * already, and `changes-key` if it is sealed with another.
   */
  sealing: z.enum(['seals', 'keeps-key', 'changes-key']),
  /** This unit's leads, which the fleet will receive. */
  leads: z.int(),
  /** The address of the fleet that this unit is in now. */
  replaces: z.string().optional(),
});
export type JoinPreview = z.infer<typeof joinPreview>;

/** The part of the IPC table for the fleet, the Stand screen and its alerts. All of it works while the leads are locked. */
export const syncChannels = {
  /** Nothing while this unit is in no fleet. */
  'stand.view': forAdmin(nothing, standView.optional()),
  /** A window that is left on Stand goes on showing it once it has locked, unless it is a kiosk's. */
  'stand.watch': forAdmin(z.object({ isOn: z.boolean() }), nothing),
  'stand.watched': ruleFor(['staff'], 'anyone')(
    nothing,
    z.object({ view: standView, alerts: z.array(standAlert) }).optional(),
  ),
  /** The most pressing first. */
  'stand.alerts': forAlerts(nothing, z.array(standAlert)),
  /** On this unit only. */
  'stand.dismiss': forAlerts(z.object({ ids: z.array(alertId).max(500) }), nothing),
  /** Takes a unit off this unit's screen, until it is heard from again. */
  'stand.forget': forAdmin(z.object({ unit: unitId }), nothing),

  /** Nothing while this unit is in no fleet. */
  'sync.fleet': forAdmin(nothing, fleetFacts.optional()),
  'sync.create': forAdmin(
    destination.extend({ address: databaseAddress, ...adminLogin.shape }),
    savedFleetFile,
  ),
  /** A new fleet file, which shuts out every unit that does not join with it. */
  'sync.renew': forAdmin(destination.extend(adminLogin.shape), savedFleetFile),
  'sync.saveFile': forAdmin(destination, savedFleetFile),
  'sync.onDrives': forAdmin(nothing, z.array(offered)),
  /** Nothing when the dialog is cancelled. */
  'sync.choose': forAdmin(nothing, offered.optional()),
  /** It makes no request. */
  'sync.preview': forAdmin(token, result(joinPreview)),
  /** Only the file as it was previewed. */
  'sync.join': forAdmin(token, result(nothing)),
  'sync.leave': forAdmin(nothing, result(nothing)),
  /** Resolves once all that waited has been sent and received, or with the reason why not. */
  'sync.now': forAdmin(nothing, result(nothing)),
};
