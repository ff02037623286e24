import { email } from '@shared/leads/drafts';
import { describe } from '@shared/wording/describe';
import { ignoreProgress } from '@shared/wording/message';
import { receiptText } from '@shared/wording/receipt';
import { counted } from '@shared/wording/words';
import { CommandError, refuseExtra, UsageError, type Command } from './command';
import { backUpNow, openDesk } from './open-desk';
import { orFail } from './outcome';
import { personOf, refuseSharedAddress } from './person';

export const eraseCommand: Command = {
  help: `vitrine erase --email ADDRESS [--all] | --id LEAD
    Erase one person from the leads, the tours, the backups and the set-aside files. Close Vitrine first.
      --all                    everyone who gave the address; without it, one that people share is refused
      --id LEAD                the person whom this lead is from, with their other leads
                               (in a sealed folder, without --unlock-file: that lead alone)
      --receipt                also print a receipt, which names nobody`,
  flags: ['email', 'id'],
  switches: ['all', 'receipt'],

  parse(operands, flags) {
    refuseExtra(operands);
    const given = personOf(flags);
    const address = email.safeParse(flags.email).data;
    const person = given && 'email' in given ? address && { ...given, email: address } : given;
    if (!person || flags.id === '')
      throw new UsageError("erase needs --email with an e-mail address, or --id with a lead's id.");

    return async (context) => {
      const desk = await openDesk(context, 'write', { worksLocked: 'id' in person });
      const erased =
        'id' in person && context.folder.codec.access === 'locked'
          ? await desk.rights.eraseUnopened(person.id, ignoreProgress)
          : await desk.rights.erasePerson(person, ignoreProgress);
      await refuseSharedAddress(erased, desk, person, 'erase');
      const receipt = orFail(erased, 'Nothing was erased');
      const { records, leftovers, unsearched } = receipt;
      const nobody = `: none ${unsearched && 'email' in person ? 'that could be opened ' : ''}has that ${'id' in person ? 'id' : 'address'}`;
      context.terminal.print(`Erased ${counted(records, 'lead')}${records === 0 ? nobody : ''}.`);
      if (unsearched !== undefined)
        context.terminal.print(describe({ code: 'sealed-not-searched', count: unsearched }));
      if ('receipt' in flags) context.terminal.print(`\n${receiptText(receipt)}`);
      await backUpNow(desk, context);
      if (leftovers.length === 0) return;
      const withKey = context.folder.codec.access === 'locked' ? ', with --unlock-file' : '';
      const retry = `${describe({ code: 'erasure-retried' })} To try at once, run this command again${withKey}.`;
      throw new CommandError(['The erasure is incomplete.', ...leftovers.map(describe), retry].join('\n'));
    };
  },
};
