import { ChartColumn, FileInput, ShieldCheck, Users, type LucideIcon } from 'lucide-react';
import { lazy, type ReactNode } from 'react';
import { ImportScreen } from '@/features/leads/import/import-screen';
import { LeadsScreen } from '@/features/leads/list/leads-screen';
import { SafekeepingScreen } from '@/features/leads/safekeeping/safekeeping-screen';

/** The chart library is larger than all the rest of this window. */
const ReportScreen = lazy(async () => ({
  default: (await import('@/features/leads/report/report-screen')).ReportScreen,
}));

export type SectionName = 'Leads' | 'Report' | 'Import' | 'Safekeeping';

interface Section {
  icon: LucideIcon;
  render: (open: (name: SectionName) => void) => ReactNode;
}

/** In the order of the navigation. */
export const sections: Record<SectionName, Section> = {
  Leads: { icon: Users, render: (open) => <LeadsScreen onOpenSafekeeping={() => open('Safekeeping')} /> },
  Report: { icon: ChartColumn, render: () => <ReportScreen /> },
  Import: { icon: FileInput, render: () => <ImportScreen /> },
  Safekeeping: {
    icon: ShieldCheck,
    render: (open) => <SafekeepingScreen onOpenLeads={() => open('Leads')} />,
  },
};
