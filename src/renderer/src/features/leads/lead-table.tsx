import type { ReactNode } from 'react';
import type { Lead } from '@shared/leads/lead';
import styles from './leads.module.css';

const when = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

const sourceNames: Record<Lead['source'], string> = {
  contact: 'Form',
  chat: 'Chat',
  staff: 'Staff',
  import: 'Import',
};

export function LeadTable({ leads }: { leads: Lead[] }): ReactNode {
  return (
    <table className={styles.table} aria-label="Leads">
      <thead>
        <tr>
          {['When', 'Name', 'Contact', 'Source', 'Request'].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {leads.map((lead) => (
          <tr key={lead.id}>
            <td>
              <time dateTime={lead.createdAt}>{when.format(new Date(lead.createdAt))}</time>
              <small>{lead.event}</small>
            </td>
            <td>
              <bdi>{`${lead.firstName} ${lead.lastName}`.trim()}</bdi>
              <small>
                <bdi>{lead.company}</bdi>
              </small>
            </td>
            <td>
              {lead.email}
              <small>{lead.phoneNumber}</small>
            </td>
            <td>
              {sourceNames[lead.source]} {lead.urgent && <mark>Urgent</mark>}
              <small>{lead.department ?? lead.chat?.category}</small>
            </td>
            <td>
              <bdi>{lead.subject ?? lead.chat?.userNeeds.painPoints}</bdi>
              <small dir="auto">{lead.questions ?? lead.chat?.userDetails}</small>
              {lead.shortlist && <small>Send: {lead.shortlist.map(({ title }) => title).join(', ')}</small>}
              {lead.selfCheck && (
                <small>
                  Self-check:{' '}
                  {lead.selfCheck.pillars.map(({ title, score }) => `${title} ${score}%`).join(', ')}
                </small>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
