const moments = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** On this computer's clock. */
export function localMoment(timestamp: string): string {
  const date = new Date(timestamp);
  return Number.isNaN(date.getTime()) ? timestamp : moments.format(date);
}

const times = new Intl.DateTimeFormat('en-GB', { timeStyle: 'short' });

/** Without its date, if that is today. */
export function recentMoment(timestamp: string): string {
  const date = new Date(timestamp);
  return date.toDateString() === new Date().toDateString() ? times.format(date) : localMoment(timestamp);
}
