import { invoke } from '@/lib/bridge';
import { savesInFlight } from '@/lib/lead-capture';

/** Waits for a lead that is being saved. If that fails, the visitor must see the error, and nothing is cleared. */
export async function startOver(): Promise<void> {
  if (await savesInFlight()) await invoke('kiosk.reset');
}
