// The network's part in creating and renewing a fleet. It touches no file, and takes and gives only plain data.

import type { RequestOptions } from 'nano';
import { z } from 'zod';
import { fail, ok, type Result } from '@shared/result';
import type { Message } from '@shared/wording/message';
import { connect, type Connection } from './connection';
import { revisionsKept, rules, rulesFor, rulesId } from './database-rules';
import { Refusal, statusOf } from './failures';
import { isFleetLogin, type Fleet, type Login } from './fleet-file';

const maxDatabasesChecked = 200;

const people = z.looseObject({ names: z.array(z.string()).default([]) });
const security = z.looseObject({ members: people.default({ names: [] }) });
const session = z.object({ userCtx: z.object({ roles: z.array(z.string()) }) });

const userId = (name: string) => `org.couchdb.user:${name}`;

/** For `catch`. */
const unless = (status: number) => (error: unknown) => {
  if (statusOf(error) !== status) throw error;
};

async function read<Value>(
  { server }: Connection,
  request: RequestOptions,
  schema: z.ZodType<Value>,
): Promise<Value> {
  const answer = schema.safeParse(await server.request(request));
  if (!answer.success) throw new Refusal({ code: 'fleet-not-couchdb' });
  return answer.data;
}

async function checkAdmin(link: Connection): Promise<void> {
  try {
    const { userCtx } = await read(link, { db: '_session' }, session);
    if (!userCtx.roles.includes('_admin')) throw new Refusal({ code: 'fleet-not-admin' });
  } catch (error) {
    const { code } = link.explain(error);
    if (code === 'fleet-login-refused') throw new Refusal({ code: 'fleet-admin-refused' });
    throw code === 'fleet-no-database' ? new Refusal({ code: 'fleet-not-couchdb' }) : error;
  }
}

async function asAdmin<Value>(
  fleet: Fleet,
  login: Login,
  job: (link: Connection) => Promise<Value>,
): Promise<Result<Value, Message>> {
  const link = connect({ ...fleet, login });
  try {
    await checkAdmin(link);
    return ok(await job(link));
  } catch (error) {
    return fail(link.explain(error));
  } finally {
    await link.close();
  }
}

const storedRules = async ({ db }: Connection) =>
  rules.safeParse(await db.get(rulesId).catch(unless(404))).data;

/** Refuses a database that is not this fleet's to take. */
async function checkDatabase(link: Connection, fleet: Fleet): Promise<void> {
  const found = (await storedRules(link))?.fleet;
  if (found?.id === fleet.id) {
    if (found.issue >= fleet.issue) throw new Refusal({ code: 'fleet-unit-outdated' });
    return;
  }
  const { doc_count: count } = await link.db.info();
  if (found && (found.issue > 0 || count > 1)) throw new Refusal({ code: 'fleet-database-taken' });
  if (!found && count > 0) throw new Refusal({ code: 'fleet-database-in-use' });
}

async function writeRules(link: Connection, owner: Pick<Fleet, 'id' | 'issue'>): Promise<void> {
  await link.db.insert({ ...rulesFor(owner), _rev: (await storedRules(link))?._rev });
}

const securityOf = (link: Connection) => read(link, { db: link.database, path: '_security' }, security);

/** Whoever else the server's admin has let in stays. */
async function changeMembers(link: Connection, change: (names: string[]) => string[]): Promise<void> {
  const { members, ...rest } = await securityOf(link);
  // A database with no members at all would be open to everyone.
  const roles = z.array(z.string()).min(1).catch(['_admin']).parse(members.roles);
  const body = { ...rest, members: { ...members, roles, names: change(members.names) } };
  await link.server.request({ db: link.database, path: '_security', method: 'PUT', body });
}

/** The users go first, since the list of members is the only record of them. */
async function removeLogins(link: Connection, isUnwanted: (name: string) => boolean): Promise<void> {
  const users = link.server.use('_users');
  for (const name of (await securityOf(link)).members.names.filter(isUnwanted)) {
    const user = await users.get(userId(name)).catch(unless(404));
    if (user) await users.destroy(user._id, user._rev);
  }
  await changeMembers(link, (names) => names.filter((name) => !isUnwanted(name)));
}

async function addLogin(link: Connection, { name, password }: Login): Promise<void> {
  await changeMembers(link, (names) => [...names, name]);
  await link.server.db.create('_users').catch(unless(412));
  const user = { _id: userId(name), type: 'user', roles: [], name, password };
  await link.server.use('_users').insert(user);
}

/** Uses the new login as a unit will, and asks which other databases let it in. */
async function tryLogin(admin: Connection, fleet: Fleet): Promise<Message[]> {
  const all = await read(admin, { db: '_all_dbs', qs: { limit: maxDatabasesChecked } }, z.array(z.string()));
  const member = connect(fleet);
  try {
    await member.db.info().catch((error: unknown) => {
      throw member.explain(error).code === 'fleet-login-refused'
        ? new Refusal({ code: 'fleet-login-unusable' })
        : error;
    });
    const names: string[] = [];
    for (const name of all.filter((each) => each !== member.database)) {
      const listed = await member.server
        .use(name)
        .list({ limit: 0 })
        .catch(() => undefined);
      if (listed) names.push(name);
    }
    return names.length > 0 ? [{ code: 'fleet-open-databases', names }] : [];
  } finally {
    await member.close();
  }
}

export interface Admitted {
  isNewDatabase: boolean;
  warnings: Message[];
}

async function takeBack(link: Connection, fleet: Fleet, isNewDatabase: boolean): Promise<void> {
  await removeLogins(link, (name) => name === fleet.login.name);
  if (isNewDatabase) await link.server.db.destroy(link.database);
}

/** Three steps, so that the fleet file can be saved between them. The earlier login works until the last. */
export const serverAdmin = {
  /** Makes the database if it is missing, and lets the fleet's new login in. */
  admit: (fleet: Fleet, admin: Login): Promise<Result<Admitted, Message>> =>
    asAdmin(fleet, admin, async (link) => {
      const isNewDatabase = Boolean(await link.server.db.create(link.database).catch(unless(412)));
      await checkDatabase(link, fleet);
      try {
        await writeRules(link, { id: fleet.id, issue: fleet.issue - 1 });
        await link.server.request({
          db: link.database,
          path: '_revs_limit',
          method: 'PUT',
          body: revisionsKept,
        });
        await addLogin(link, fleet.login);
        const warnings = [...(await tryLogin(link, fleet)), link.clockWarning()];
        return { isNewDatabase, warnings: warnings.filter((warning) => warning !== undefined) };
      } catch (error) {
        // What this cannot clear, the next attempt does.
        await takeBack(link, fleet, isNewDatabase).catch(() => undefined);
        throw error;
      }
    }),

  /** Undoes `admit`. */
  withdraw: (fleet: Fleet, admin: Login, { isNewDatabase }: Admitted): Promise<Result<void, Message>> =>
    asAdmin(fleet, admin, (link) => takeBack(link, fleet, isNewDatabase)),

  /** Deletes every earlier login. */
  settle: (fleet: Fleet, admin: Login): Promise<Result<void, Message>> =>
    asAdmin(fleet, admin, async (link) => {
      await writeRules(link, fleet);
      await removeLogins(link, (name) => isFleetLogin(name) && name !== fleet.login.name);
    }),
};

export type ServerAdmin = typeof serverAdmin;
