import { StrictMode, type ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { followBrandColor } from './brand-color';

export function mount(app: ReactNode): void {
  const root = document.getElementById('root');
  if (!root) throw new Error('The page has no #root element');
  followBrandColor();
  createRoot(root).render(<StrictMode>{app}</StrictMode>);
}
