/** The most specific path comes first. */
const greetings = [
  ['/services/socaas', 'socaas'],
  ['/services/vulnerability-management', 'vulnerability'],
  ['/services/secure-telecom', 'telecom'],
  ['/services', 'services'],
  ['/contact', 'contact'],
  ['/about', 'about'],
] as const;

/** A service that has been renamed is greeted like any other. */
export function greetingFor(path: string, isRenamed = false): (typeof greetings)[number][1] | undefined {
  if (isRenamed) return 'services';
  return greetings.find(([start]) => path.startsWith(start))?.[1];
}
