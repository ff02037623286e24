import { clsx } from 'clsx';
import { ChevronDown, Menu, Siren, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { MenuItem, Text } from 'react-aria-components';
import { NavLink, useLocation, useNavigate } from 'react-router-dom';
import type { MenuEntry } from '@shared/content/site';
import { timings } from '@shared/timings';
import { IconTile } from '@/blocks/parts/text';
import { SearchButton } from '@/features/search/search-button';
import { useBeat, useMotion } from '@/lib/motion';
import { useSite } from '@/lib/site';
import { t } from '@/lib/translate';
import { buttonClass, IconButton } from '@/ui/button';
import { Dropdown } from '@/ui/dropdown';
import { SiteLink } from '@/ui/site-link';
import { Logo } from './logo';
import { MenuSheet, useMenuState } from './menu-sheet';
import styles from './top-bar.module.css';

function Entry({ entry }: { entry: MenuEntry }): ReactNode {
  const { pathname } = useLocation();
  const navigate = useNavigate();
  if (!entry.items) {
    return (
      <NavLink to={entry.to} className={({ isActive }) => clsx(styles.entry, isActive && styles.current)}>
        {entry.label}
      </NavLink>
    );
  }
  return (
    <Dropdown
      className={clsx(styles.entry, entry.items.some(({ to }) => pathname.startsWith(to)) && styles.current)}
      label={
        <>
          {entry.label}
          <ChevronDown />
        </>
      }
    >
      {entry.items.map(({ id, to, icon, label, hint }) => (
        <MenuItem key={id} textValue={label} className={styles.item} onAction={() => void navigate(to)}>
          <IconTile name={icon} />
          <Text slot="label">{label}</Text>
          <Text slot="description">{hint}</Text>
        </MenuItem>
      ))}
    </Dropdown>
  );
}

function UnderAttack(): ReactNode {
  const link = useSite(({ site }) => site.navigation.emergency);
  const isRed = useBeat(timings.alertColour) % 2 === 0;
  const isMoving = useMotion();
  if (!link) return null;
  return (
    <SiteLink
      link={link}
      className={clsx(buttonClass(isRed || !isMoving ? 'danger' : 'primary'), styles.alert)}
    >
      <Siren />
      {link.label}
    </SiteLink>
  );
}

export function TopBar(): ReactNode {
  const entries = useSite(({ site }) => site.navigation.main);
  const [isMenuOpen, setMenuOpen] = useMenuState();
  return (
    <header className={styles.bar}>
      <Logo />
      <nav aria-label={t('shell.mainMenu')} className={styles.entries}>
        {entries.map((entry) => (
          <Entry key={entry.id} entry={entry} />
        ))}
      </nav>
      <SearchButton />
      <UnderAttack />
      <IconButton
        label={t(isMenuOpen ? 'shell.closeMenu' : 'shell.openMenu')}
        aria-expanded={isMenuOpen}
        className={styles.toggle}
        onClick={() => setMenuOpen(!isMenuOpen)}
      >
        {isMenuOpen ? <X /> : <Menu />}
      </IconButton>
      {isMenuOpen && (
        <div className={styles.sheet}>
          <MenuSheet />
        </div>
      )}
    </header>
  );
}
