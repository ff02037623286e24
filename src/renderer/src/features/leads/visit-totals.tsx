import { useEffect, useState, type ReactNode } from 'react';
import type { HourCounts } from '@shared/visit-counts';
import { invoke } from '@/lib/bridge';
import styles from './leads.module.css';

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0).toLocaleString('en');

export function VisitTotals(): ReactNode {
  const [hours, setHours] = useState<HourCounts[]>([]);
  useEffect(() => void invoke('visits.list').then(setHours), []);
  if (hours.length === 0) return null;
  return (
    <p className={styles.totals}>
      Kiosk visits: {sum(hours.map(({ visits }) => visits))} · Pages viewed:{' '}
      {sum(hours.flatMap(({ pages }) => Object.values(pages)))} · PDFs opened:{' '}
      {sum(hours.flatMap(({ pdfs }) => Object.values(pdfs)))}
    </p>
  );
}
