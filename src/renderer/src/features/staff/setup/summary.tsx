import type { ReactNode } from 'react';
import { useSite } from '@/domain/site';
import { useMain } from '@/platform/ipc/queries';
import { tableClass } from '@/ui/screen';
import styles from './guide.module.css';

const bootText = { on: 'On', off: 'Off', elsewhere: 'Another Vitrine starts' };

/** What is in force, read back from main. */
export function Summary(): ReactNode {
  const settings = useSite((view) => view.settings);
  const boot = useMain('setup.boot').data;
  const pack = useMain('packs.inPlace').data;
  const fleet = useMain('sync.fleet').data;
  const { 'kiosk.display': display } = settings;
  const rows = {
    Brand: settings['brand.name'],
    'Content pack': pack?.name ?? 'None',
    Event: settings['event.name'] || 'Not named',
    Device: settings['device.name'],
    Display: display === 0 ? 'Main display' : `Display ${display}`,
    'Start at boot': boot && bootText[boot.state],
    ...(fleet && { Fleet: fleet.address }),
  };
  return (
    <table className={`${tableClass} ${styles.summary}`}>
      <tbody>
        {Object.entries(rows).map(([name, value]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>
              <bdi>{value}</bdi>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
