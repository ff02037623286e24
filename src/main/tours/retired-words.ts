import type { Tour } from '@shared/tours/tour';

/** Earlier releases' tours made claims and counted things. A tour is stored whole, so one that was edited still does. */
const retiredName = ['Security that never clocks off', 'Security, from alert to recovery'] as const;

const retiredNotes = Object.entries({
  'Next: six checks that': 'Next: the checks that',
  'Next: six places to gather': 'Next: where to gather',
  'Next: the three systems involved': 'Next: the systems involved',
  'Nine services on three slides. Stop only at those': 'Stop only at the services',
  'We do three things: detect and respond': 'We detect and respond',
  'Stay on response time: an alert': 'Stay on the figure that matters most to them: an alert',
  'Say that this is a sample case: a logistics group with night shifts and office-hours security.':
    'If the slide is marked as a sample, say so. Then tell whose case it is.',
  'Detection went from 12 days to 45 minutes. Offer it as': 'Offer its results as',
  'reach in your network in 12 days': 'reach in your network before anyone noticed',
  'The first consultation is free, with an engineer': 'Offer a first consultation, with an engineer',
  'Say that this is a sample case, then tell it': 'If the slide is marked as a sample, say so. Tell the case',
});

/** A stored tour with today's words wherever it still has the retired ones. Their translations then fit again. */
export function withoutRetiredWords(tour: Tour): Tour {
  const stops = tour.stops.map((stop) => ({
    ...stop,
    notes: retiredNotes.reduce((notes, [retired, current]) => notes.replace(retired, current), stop.notes),
  }));
  return { ...tour, name: tour.name === retiredName[0] ? retiredName[1] : tour.name, stops };
}
