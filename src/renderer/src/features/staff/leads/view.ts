import { create } from 'zustand';
import type { LeadFilter, LeadOrder } from '@shared/desk/search';

interface View {
  filter: LeadFilter;
  order: LeadOrder;
  page: number;
  /** The row that the keyboard is on: its place over all pages, and its person once that is known. */
  cursor?: { place: number; id?: string };
  /** A lead to open as soon as the table shows, which may be after the passphrase. */
  wanted?: string;
}

export const pageSize = 50;

/** Which leads the table shows. It outlasts a visit to another section, and the lock. */
export const useView = create<View>(() => ({
  filter: {},
  order: { by: 'createdAt', isDescending: true },
  page: 0,
}));

export function showOnly(filter: LeadFilter): void {
  useView.setState({ filter, page: 0, cursor: undefined });
}

export function showLead(id: string): void {
  useView.setState({ wanted: id });
}

export function narrow(change: LeadFilter): void {
  showOnly({ ...useView.getState().filter, ...change });
}

export const isNarrowed = (filter: LeadFilter): boolean =>
  Object.values<unknown>(filter).some((part) => part !== undefined);

export function sortBy(by: LeadOrder['by']): void {
  const { order } = useView.getState();
  const isDescending = order.by === by ? !order.isDescending : by === 'createdAt';
  useView.setState({ order: { by, isDescending }, page: 0, cursor: undefined });
}

export function turnTo(page: number): void {
  useView.setState({ page, cursor: undefined });
}

export function goToRow(place: number): void {
  useView.setState({ page: Math.floor(place / pageSize), cursor: { place } });
}
