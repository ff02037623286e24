import type { ReactNode } from 'react';
import { MenuItem, Text } from 'react-aria-components';
import { useNavigate } from 'react-router-dom';
import type { MenuItem as Item } from '@shared/content/site';
import { IconTile } from '@/blocks/parts/text';
import { useSite } from '@/domain/site';
import { Dropdown } from '@/ui/dropdown';
import styles from './top-bar.module.css';

interface Props {
  items: Item[];
  className: string;
  children: ReactNode;
}

export function TopMenu({ items, className, children }: Props): ReactNode {
  const navigate = useNavigate();
  const pages = useSite(({ site }) => site.pages);
  return (
    <Dropdown className={className} label={children}>
      {items.map(({ id, to, icon, label, hint }) => (
        <MenuItem key={id} textValue={label} className={styles.item} onAction={() => void navigate(to)}>
          <IconTile name={icon} />
          <Text slot="label">{label}</Text>
          <Text slot="description">{hint ?? pages.find(({ path }) => path === to)?.summary}</Text>
        </MenuItem>
      ))}
    </Dropdown>
  );
}
