import { useLanding } from './landing';
import { useSite } from './site';

/** Whether the visitor came here by the emergency panel, or was heading for it. */
export function useIsEmergency(): boolean {
  const panel = useSite(({ site }) => site.navigation.emergency?.section);
  const { section, isUrgent = false } = useLanding();
  return isUrgent || (section !== undefined && section === panel);
}
