import type { ReactNode } from 'react';

export function OnScreenKeyboard(): ReactNode {
  return null;
}
