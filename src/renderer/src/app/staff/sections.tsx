import {
  ChartColumn,
  ClipboardCheck,
  FileInput,
  FilePen,
  Package,
  Palette,
  Presentation,
  RadioTower,
  Settings,
  ShieldCheck,
  Users,
  type LucideIcon,
} from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import type { StandAlert } from '@shared/sync/stand';
import { OnceUnlocked } from '@/domain/sealing/unlock';
import { goToTab } from '@/features/staff/editor/editing/place';
import { ImportScreen } from '@/features/staff/leads/import/import-screen';
import { LeadsScreen } from '@/features/staff/leads/list/leads-screen';
import { SafekeepingScreen } from '@/features/staff/leads/safekeeping/safekeeping-screen';
import { showLead, showOnly } from '@/features/staff/leads/view';
import { PacksScreen } from '@/features/staff/packs/packs-screen';
import { NewPinButton } from '@/features/staff/pin/pin-buttons';
import { SealingRow } from '@/features/staff/sealing/sealing-row';
import { openTour } from '@/features/staff/tours/actions';
import { Understood } from '@/features/stage/capture/scanner-setup';
import { commandFor } from '@/features/stage/presentation/keys';
import styles from './section-nav.module.css';

/** The chart library is larger than all the rest of this window. */
const ReportScreen = lazy(async () => ({
  default: (await import('@/features/staff/leads/report/report-screen')).ReportScreen,
}));

/** It brings every slide layout, the artwork and the PDF reader. */
const ToursSection = lazy(async () => ({ default: (await import('./tours-section')).ToursSection }));

const ContentSection = lazy(async () => ({ default: (await import('./content-section')).ContentSection }));
const BrandScreen = lazy(async () => ({
  default: (await import('@/features/staff/brand/brand-screen')).BrandScreen,
}));
const OfflineMap = lazy(async () => ({
  default: (await import('@/features/visitor/contact/offline-map')).OfflineMap,
}));
const StandScreen = lazy(async () => ({
  default: (await import('@/features/staff/stand/stand-screen')).StandScreen,
}));
const SettingsScreen = lazy(async () => ({
  default: (await import('@/features/staff/settings/settings-screen')).SettingsScreen,
}));
const ReadyScreen = lazy(async () => ({
  default: (await import('@/features/staff/health/ready-screen')).ReadyScreen,
}));

export type SectionName =
  | 'Leads'
  | 'Stand'
  | 'Report'
  | 'Import'
  | 'Safekeeping'
  | 'Tours'
  | 'Brand'
  | 'Content'
  | 'Packs'
  | 'Settings'
  | 'Ready';

interface Section {
  icon: LucideIcon;
  render: (staff: {
    open: (name: SectionName) => void;
    openGuide: () => void;
    isAdmin: boolean;
  }) => ReactNode;
}

/** Readies the section that tells more of an alert, and names it. */
export function goToAlert(alert: StandAlert): SectionName {
  if (alert.kind === 'quiet' || alert.kind === 'cut-off') return 'Stand';
  if (alert.kind !== 'several') showLead(alert.leadId);
  else showOnly(alert.urgent > 0 ? { onlyUrgent: true } : { rating: 'hot' });
  return 'Leads';
}

/** In the order of the navigation. */
export const sections: Record<SectionName, Section> = {
  Leads: {
    icon: Users,
    render: ({ open }) => (
      <OnceUnlocked>
        <LeadsScreen
          onOpenSafekeeping={() => open('Safekeeping')}
          onOpenTour={(id) => {
            openTour(id);
            open('Tours');
          }}
        />
      </OnceUnlocked>
    ),
  },
  Stand: {
    icon: RadioTower,
    render: ({ open }) => (
      <StandScreen
        onOpenSafekeeping={() => open('Safekeeping')}
        onOpenAlert={(alert) => open(goToAlert(alert))}
      />
    ),
  },
  Report: {
    icon: ChartColumn,
    render: () => (
      <OnceUnlocked>
        <ReportScreen />
      </OnceUnlocked>
    ),
  },
  Import: {
    icon: FileInput,
    render: () => (
      <OnceUnlocked>
        <ImportScreen />
      </OnceUnlocked>
    ),
  },
  Safekeeping: {
    icon: ShieldCheck,
    render: ({ open }) => <SafekeepingScreen sealingRow={<SealingRow />} onOpenLeads={() => open('Leads')} />,
  },
  Tours: { icon: Presentation, render: ({ isAdmin }) => <ToursSection isAdmin={isAdmin} /> },
  Brand: { icon: Palette, render: () => <BrandScreen map={<OfflineMap />} /> },
  Content: { icon: FilePen, render: ({ open }) => <ContentSection onOpenBrand={() => open('Brand')} /> },
  Packs: { icon: Package, render: () => <PacksScreen /> },
  Settings: {
    icon: Settings,
    render: ({ open, openGuide }) => (
      <SettingsScreen
        pinButton={<NewPinButton of="staff">Change the staff PIN…</NewPinButton>}
        onOpen={open}
        onOpenGuide={openGuide}
      />
    ),
  },
  Ready: {
    icon: ClipboardCheck,
    // Its tests use the presenter's own key table, and show a badge as the scanner's set-up does.
    render: ({ open }) => (
      <ReadyScreen
        onOpen={(section, checkId) => {
          if (checkId === 'translations' || checkId === 'samples') goToTab(checkId);
          open(section);
        }}
        commandFor={commandFor}
        ScanView={Understood}
      />
    ),
  },
};

interface Props {
  current: SectionName;
  onOpen: (name: SectionName) => void;
}

export function SectionNav({ current, onOpen }: Props): ReactNode {
  return (
    <nav aria-label="Sections" data-tone="raised" className={styles.nav}>
      {Object.entries(sections).map(([name, { icon: Icon }]) => (
        <button
          key={name}
          type="button"
          aria-current={name === current && 'page'}
          onClick={() => onOpen(name as SectionName)}
        >
          <Icon />
          {name}
        </button>
      ))}
    </nav>
  );
}
