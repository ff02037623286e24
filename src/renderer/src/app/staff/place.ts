import { create } from 'zustand';
import type { Level } from '@shared/ipc/rule';
import type { StaffNotes } from '@shared/ipc/staff-notes';
import { call, read } from '@/platform/ipc/call';
import { sections, type SectionName } from './sections';

export interface GuidePlace {
  /** Main opens the window at `#guide` after a kiosk's first PIN. Settings runs it again, and an admin's unlock resumes it. */
  opening: 'first' | 'again' | 'resumed';
  step: string;
}

interface Place {
  level: Level;
  section: SectionName;
  guide?: GuidePlace;
  firstSteps?: StaffNotes['firstSteps'];
}

const address = location.hash.slice(1);
const { level } = await read('staff.access');

/** Outside the components, so that it outlasts an error. The section is in the address too, to outlast a reload. */
export const usePlace = create<Place>(() => ({
  level,
  section: Object.hasOwn(sections, address) ? (address as SectionName) : 'Leads',
  guide: address === 'guide' ? { opening: 'first', step: 'Content' } : undefined,
}));

export const setLevel = (level: Level): void => usePlace.setState({ level });

export const openGuide = (): void => usePlace.setState({ guide: { opening: 'again', step: 'PIN' } });

export const goToGuideStep = (step: string): void =>
  usePlace.setState(({ guide }) => ({ guide: guide && { ...guide, step } }));

export function setFirstSteps(firstSteps: StaffNotes['firstSteps']): void {
  usePlace.setState({ firstSteps });
  void call('notes.set', { firstSteps });
}

export function openSection(section: SectionName): void {
  usePlace.setState({ section, guide: undefined });
  history.replaceState(null, '', `#${section}`);
}
